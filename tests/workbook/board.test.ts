import { splitOnCommas } from '../../src/cells/lists';
import { dotted, joined, verbatim } from '../../src/core/text';
import { join as joinTurns } from '../../src/games/gurps/play/turns';
import { turnsTable } from '../../src/games/gurps/sheets/records';
import { actorKinds } from '../../src/games/gurps/text/words';
import { readBattle as nechronicaBattle } from '../../src/games/nechronica/play/battle';
import { fightersIn } from '../../src/games/nechronica/play/fight';
import { LOCATIONS as BODY } from '../../src/games/nechronica/rules/check';
import { hasLocations, intactParts, isDestroyed, partsOf } from '../../src/games/nechronica/rules/parts';
import { boardText as nechronicaText } from '../../src/games/nechronica/text/board';
import { battleText } from '../../src/games/nechronica/text/pane';
import { areas } from '../../src/games/nechronica/text/terms';
import { rowsOf } from '../../src/games/rulilura/play/stored-battle';
import { units } from '../../src/games/rulilura/sheets/battle';
import { locations, wounds } from '../../src/games/rulilura/sheets/locations';
import { weapons } from '../../src/games/rulilura/sheets/party';
import { settings as ruliluraSettings } from '../../src/games/rulilura/sheets/settings';
import { outlookText } from '../../src/games/rulilura/text/outlook';
import { paneWords } from '../../src/games/rulilura/text/pane';
import { momentOf } from '../../src/games/shadowrun/play/fight/fighters';
import { turnText } from '../../src/games/shadowrun/text/fight';
import { whoIn } from '../../src/play/action';
import { secretAction } from '../../src/play/dice/actions';
import { sendWave } from '../../src/play/fight/muster';
import { actingIn, conditionsOf, noteConditions } from '../../src/play/fight/roster';
import { nextToUndo } from '../../src/play/undo';
import { logTable } from '../../src/schema/log';
import { campaignSettings } from '../../src/schema/settings';
import { boardText } from '../../src/text/board';
import { inspect } from '../../src/workbook/inspect';
import { bringUp } from '../../taskpane/kit/pages';
import { LOCATIONS } from '../games/rulilura/play/support';
import { readBoard } from '../support/board';
import { RandomFight } from '../support/fights';
import { openSession } from '../support/session';

const STEPS = 24;
const fractions = (texts) => texts.join(' ').match(/-?\d+\/\d+/g) ?? [];
const inBrief = ({ mark, rank, name, side, figures, conditions }) =>
  [mark, rank, name, side, figures, conditions].join(' | ');
const withoutFigures = (text) => text.replace(/[\d?]+/g, '?');
const asSet = (conditions) =>
  splitOnCommas(conditions)
    .map((each) => each.trim())
    .filter(Boolean)
    .sort();

/** A card has the first of the items, and counts those that it has no room for. */
function expectListed(words, items) {
  const rest = Number(/ {2}\+(\d+)$/.exec(words)?.[1] ?? 0);
  expect(words).toBe([...items.slice(0, items.length - rest), ...(rest > 0 ? [`+${rest}`] : [])].join('  '));
}

/** What each game's pane says that the shared roster does not, and what makes its fight less plain. */
const GAMES = {
  shadowrun: {
    round(now) {
      const { turn, pass } = momentOf(now);
      return pass > 0 ? turnText.moment(turn, pass) : turnText.before(turn + 1);
    },
  },

  gurps: {
    round: (now) => {
      const turn = now.settings(campaignSettings).values.clock + 1;
      return { en: `Turn ${turn}`, ja: `第${turn}ターン` };
    },
    twist: (now, [first, second]) =>
      joinTurns(now, [
        { name: 'Fire', kind: 'hazard' },
        { name: 'Bees', kind: 'swarm', controller: second },
        { name: 'Rats', kind: 'swarm', controller: 'Rats', move: 6 },
        { name: 'Mirage', kind: 'illusion', controller: first },
      ]),
    conditions(now, { name }, usual) {
      const { kind } = now.table(turnsTable).named(name);
      return kind === 'character' ? usual : [actorKinds.label(kind), ...usual];
    },
  },

  rulilura: {
    round: (now) => paneWords.turn(now.settings(ruliluraSettings).values.turn),
    twist: (now) => ({
      changes: [
        ...LOCATIONS.flatMap((row) => now.table(locations).add(row)),
        ...now.settings(ruliluraSettings).update({ initiative: now.language === 'ja' ? 'team' : 'individual' }),
      ],
    }),
    concealed: (now) => now.table(units).rows.flatMap(({ name, hiddenBy }) => (hiddenBy === undefined ? [] : name)),
    conditions(now, { name }, usual) {
      const isConcealed = now.table(units).named(name).hiddenBy !== undefined;
      return usual.filter(({ en }) => !isConcealed || !(en.startsWith('altitude') || en === outlookText.rough.en));
    },
  },

  nechronica: {
    round: (now) => battleText.now(nechronicaBattle(now).round, nechronicaBattle(now).count),
    fractions(now, { name }, [parts, ...madness]) {
      const battle = nechronicaBattle(now);
      const there = (slot) => partsOf(battle, name).filter((part) => part.slot === slot).length;
      const slots = hasLocations(battle, name) ? BODY.filter(there) : [];
      return [
        parts ?? [],
        slots.map((slot) => `${intactParts(battle, name, slot).length}/${there(slot)}`),
        madness,
      ].flat();
    },
    check(now, { cards }, language) {
      const battle = nechronicaBattle(now);
      const standing = fightersIn(battle).filter(({ name }) => !isDestroyed(battle, name));
      const tokens = (holds) => standing.filter(holds).map(({ name, side }) => (side === 'doll' ? '●' : '▲') + name);
      for (const area of areas.words)
        expectListed(
          cards[areas.label(area)[language]],
          tokens((each) => each.area === area),
        );
      if (battle.round === 0) return;
      const card = (count) => nechronicaText.count(count)[language];
      expectListed(
        cards[`► ${card(battle.count)}`],
        tokens(({ actionPoints }) => actionPoints >= battle.count),
      );
      const coming = new Set(
        standing.map(({ actionPoints }) => actionPoints).filter((points) => points < battle.count),
      );
      for (const count of [...coming].slice(0, 3))
        expectListed(
          cards[card(count)],
          tokens((each) => each.actionPoints === count),
        );
      for (const key of ['open', 'held']) {
        const objects = battle.stack.filter(({ status }) => (status === 'open') === (key === 'open')).reverse();
        const words = cards[nechronicaText[key][language]];
        for (const [nth, told] of words.split('  |  ').filter(Boolean).entries())
          if (objects[nth].kind === 'maneuver')
            expect(told).toContain(battle.maneuvers.find(({ id }) => id === objects[nth].maneuver).name);
        const users = words.replace(/(: |：).*?(?= {2}[|+]|$)/g, '');
        expectListed(
          users.replaceAll('  |  ', '  '),
          objects.map(({ user }) => user),
        );
      }
    },
  },
};

/** What the pane does when it follows a rename. */
function renamed(now, { schema }, old, name) {
  const cells = schema.tables.flatMap((spec) =>
    now
      .table(spec)
      .rows.flatMap((row) =>
        now
          .table(spec)
          .update(
            row.id,
            Object.fromEntries(Object.keys(row).flatMap((key) => (row[key] === old ? [[key, name]] : []))),
          ),
      ),
  );
  const settings = now.settings(schema.settings);
  const active = settings.values.active === old ? settings.update({ active: name }) : [];
  return { game: schema.game, action: verbatim('Rename'), changes: [...cells, ...active] };
}

async function openFight(game, { language = 'en', size = 10, seed = 1 } = {}) {
  const pane = await openSession({ game, sample: true, language });
  const random = new RandomFight(game, seed);
  const { fight } = random;
  const own = GAMES[game];
  const now = () => pane.session.state.campaign;
  const board = () => readBoard(pane.book, fight.board.sheet[language], language);
  const lineOf = (fighter) => {
    const { name, go, isFallen, rank = '', side, vitals } = fighter;
    const [figures, conditions] = [fractions(vitals.map(({ en }) => en)), conditionsOf(now(), fight, fighter)];
    return {
      mark: go === 'acting' ? '►' : isFallen ? '×' : go === 'done' ? '✓' : '',
      rank,
      name,
      side: side?.[language] ?? '',
      figures: own.fractions?.(now(), fighter, figures) ?? figures,
      conditions: asSet(joined(own.conditions?.(now(), fighter, conditions) ?? conditions)[language]),
    };
  };
  const lastResult = () => {
    const entry = pane.session.state.recent.find((each) => each.game === game && !each.isRoutine);
    const line = (...parts) => dotted(...parts.flatMap((part) => part.split('\n')).map(verbatim))[language];
    return [line(whoIn(entry), entry.action), line(entry.result, entry.effects)].filter(Boolean).join('\n');
  };
  const expectAsPane = async ({ withResult = true } = {}) => {
    const shown = await board();
    const lines = shown.lines.map((line) => ({
      ...line,
      side: line.side.slice(2),
      figures: fractions(line.figures),
      conditions: asSet(line.conditions),
    }));
    expect(lines.map(inBrief)).toEqual(fight.roster(now()).slice(0, 30).map(lineOf).map(inBrief));
    const actor = actingIn(now(), fight);
    expect(shown.acting).toBe(actor ? `► ${boardText.acts(actor.name)[language]}` : '');
    expect(shown.round).toBe((fight.hasBegun(now()) ? own.round(now()) : boardText.noFight)[language]);
    own.check?.(now(), shown, language);
    if (!withResult) return;
    const [deed, upshot] = lastResult().split('\n');
    const isHushed = own.concealed?.(now()).some((name) => `${deed} ${upshot}`.includes(name));
    if (isHushed) expect(withoutFigures(shown.result)).toBe(withoutFigures(deed));
    else expect(shown.result).toBe(lastResult());
  };
  await bringUp(pane.session, fight.schema, fight.board);
  await expectAsPane({ withResult: false });
  for (const act of random.muster(size)) await pane.play(act);
  const names = () => fight.roster(now()).map(({ name }) => name);
  if (own.twist) await pane.play({ game, action: verbatim('Twist'), ...own.twist(now(), names()) });
  return { ...pane, random, fight, now, names, board, expectAsPane };
}

let table;
afterEach(() => table.close());

const set = (settings, values) => (now) => ({
  action: verbatim('Set'),
  isRoutine: true,
  changes: now.settings(settings).update(values),
});
const headerOf = (spec, key, language = 'en') => spec.columns[key].header[language];
const rowOf = (spec, name) => table.now().grid(spec).rows.get(table.now().table(spec).named(name).id);
const lineNamed = async (name) => (await table.board()).lines.find((line) => line.name === name);

async function type(spec, name, key, value) {
  await table.book.typeInTable(spec.name, rowOf(spec, name), { [headerOf(spec, key, table.now().language)]: value });
  await table.sync();
}

async function fightOn(steps) {
  const { play, session, random, fight, names, expectAsPane } = table;
  const { die, any } = random.luck;
  for (let step = 0; step < steps; step++) {
    const chance = step < 3 ? 0 : die(15);
    if (chance === 1) await session.undo(nextToUndo(session.state.recent, random.game).id);
    else if (chance === 2) await play((now) => noteConditions(now, fight, any(names()), 'on fire, 毒'));
    else await play(random.step);
    expect(table.trouble()).toBeUndefined();
    await expectAsPane();
  }
}

test.each([
  ['shadowrun', 'en'],
  ['gurps', 'ja'],
  ['rulilura', 'en'],
  ['rulilura', 'ja'],
  ['nechronica', 'ja'],
])('the board of %s, in %s, says what the pane does through a random fight and edits', async (game, language) => {
  table = await openFight(game, { language });
  const { book, play, random, fight, names, expectAsPane } = table;
  await fightOn(STEPS);

  const { characters } = fight.schema.characterSheet;
  const odd = ['*', 'a?~', '007', '7'];
  const olds = names()
    .filter((name) => table.now().table(characters).named(name))
    .slice(-odd.length);
  for (const [nth, old] of olds.entries()) await play((now) => renamed(now, fight, old, odd[nth]));
  await play((now) =>
    fight.leave(
      now,
      names().find((name) => !odd.includes(name)),
      random.luck.die,
    ),
  );
  for (const spec of new Set([fight.table, characters]))
    await book.sort(spec.name, headerOf(spec, 'name', language), false);
  await book.sort('RollLog', headerOf(logTable, 'action', language), true);
  await table.sync();
  expect(names()).toEqual(expect.arrayContaining(odd));
  await expectAsPane();

  await play(set(campaignSettings, { enemiesInWords: true }));
  for (let step = 0; step < 5; step++) {
    await play(random.step);
    const { lines, result } = await table.board();
    const foes = lines.filter(({ side }) => side.startsWith('▲'));
    expect(foes.length).toBeGreaterThan(3);
    // A swarm has no state to tell.
    for (const { name, figures } of foes)
      expect(figures.join('')).toMatch(table.now().table(characters).named(name) ? /^[^\d█░]+$/ : /^$/);
    const [, upshot = ''] = result.split('\n');
    if (foes.some(({ name }) => result.includes(name))) expect(upshot).not.toMatch(/\d/);
    expect(lines.find(({ side }) => side.startsWith('●')).figures[0]).toMatch(/\d+\/\d+/);
  }
  const { findings, rearranged } = await table.session.connection.run((excel) => inspect(excel, fight.schema));
  expect([...findings, ...rearranged]).toEqual([]);
});

test('it holds the first thirty in order, and says how many more there are', async () => {
  table = await openFight('gurps', { size: 22 });
  const wave = (count) => (now) => sendWave(now, table.fight, { template: 'Bandit', count, side: 'Wolves' });
  await table.play(wave(30 - table.names().length));
  expect(await table.board()).toMatchObject({ note: '', lines: { length: 30 } });
  await table.play(wave(3));
  await table.expectAsPane();
  expect((await table.board()).note).toBe(boardText.leftOut(3, 30).en);
});

test('an area has room for ten, and counts those of a crowd that it cannot name', async () => {
  table = await openFight('nechronica');
  const { play, fight, names, board, now } = table;
  const gather = (campaign) => ({
    game: 'nechronica',
    action: verbatim('Gather'),
    changes: names().flatMap((name) =>
      campaign.table(fight.table).update(campaign.table(fight.table).named(name).id, { area: 'Hades' }),
    ),
  });
  const inHades = async () => (await board()).cards[areas.label('Hades').en].split('  ');
  await fightOn(1);
  await play(gather);
  expect((await inHades()).map((token) => token.slice(1))).toEqual(names());
  const template = now()
    .table(fight.table)
    .rows.find(({ side }) => side === 'enemy').name;
  await play((campaign) => sendWave(campaign, fight, { template, count: 8 }));
  await play(gather);
  const crowd = await inHades();
  expect(crowd.at(-1)).toBe(`+${names().length - crowd.length + 1}`);
  await table.expectAsPane();
});

test('the last result passes over secret rolls and other games, and a bad cell spoils only its own figure', async () => {
  table = await openFight('shadowrun');
  const { play, board, fight, now, session } = table;
  await play({ game: 'shadowrun', character: 'Tinsel', action: verbatim('Sneak'), result: verbatim('4 hits') });
  await play(secretAction({ game: 'shadowrun' }, 'rolled'));
  await play({ game: 'gurps', action: verbatim('Elsewhere') });
  expect((await board()).result).toBe('Tinsel · Sneak\n4 hits');

  await play(set(campaignSettings, { enemiesInWords: true }));
  expect((await board()).result).toBe('Tinsel · Sneak\n4 hits');
  const { id } = await play({
    ...noteConditions(now(), fight, 'Ganger 1', 'bleeds 12'),
    effects: verbatim('Physical +3'),
  });
  expect((await board()).result).toBe('Ganger 1 · Conditions\nbleeds ? · Physical +?');
  await session.undo(id);
  expect((await board()).result).toMatch(/^Ganger 1 · Undo/);

  await type(fight.schema.characterSheet.characters, 'Moth', 'physical', 'lots');
  expect((await lineNamed('Moth')).figures[0]).toBe('?');
  expect((await lineNamed('Tinsel')).figures[0]).toBe('░░░░░░░░ 0/11');
  expect(JSON.stringify(await board())).not.toContain('#');
});

test('it tells of damaged locations and broken gear, and not of where the concealed are', async () => {
  table = await openFight('rulilura');
  const { play, now, expectAsPane } = table;
  const { name: mech } = rowsOf(now(), 'Raider').mech;
  const gear = now()
    .table(weapons)
    .rows.find(({ owner }) => owner === 'Raider');
  await play((each) => ({
    game: 'rulilura',
    character: 'Raider',
    action: verbatim('Move'),
    result: verbatim('to the ridge, 0304'),
    changes: [
      ...[...new Set(LOCATIONS.map(({ name }) => name))].flatMap((location, nth) =>
        each.table(wounds).add({ mech, location, damage: 2, destroyed: nth % 2 === 0 }),
      ),
      ...each.table(weapons).update(gear.id, { hp: 3, wear: 3 }),
      ...each.table(units).update(each.table(units).named('Raider').id, { terrain: 'rough', hex: '0304' }),
    ],
  }));
  await expectAsPane();
  expect((await lineNamed('Raider')).conditions).toMatch(/rough.*\d\/\d.*broken/);
  await type(units, 'Raider', 'hiddenBy', 0);
  await play(set(campaignSettings, { enemiesInWords: true }));
  expect((await lineNamed('Raider')).conditions).toMatch(/^\D*concealed\D*$/);
  expect(JSON.stringify(await table.board())).not.toMatch(/rough|ridge|304/);
});
