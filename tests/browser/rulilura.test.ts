import { schema } from '../../src/games/rulilura/sheets';
import { purposeNames } from '../../src/games/rulilura/text/events';
import { actionNames, orderNames, playProblems } from '../../src/games/rulilura/text/log';
import { outlookText } from '../../src/games/rulilura/text/outlook';
import { paneWords as words } from '../../src/games/rulilura/text/pane';
import { sampleText as sample } from '../../src/games/rulilura/text/sample';
import { headers } from '../../src/games/rulilura/text/sheets';
import { paneText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

/** The pane, driven by its words in one language. */
async function openTable(language, theme, withSample) {
  const preview = await openPreview({ language, theme, height: 1000 });
  const say = (text) => text[language] ?? text;
  const control = (role, name) => preview.pane.getByRole(role, { name: new RegExp(`^${say(name)}`) }).first();
  const violations = [];
  const table = {
    preview,
    violations,
    click: (name) => control('button', name).click(),
    tick: (name) => control('checkbox', name).click(),
    fill: (name, text) =>
      preview.pane
        .getByRole('textbox', { name: say(name), exact: true })
        .first()
        .fill(text),
    choose: (name, value) => control('combobox', name).selectOption(say(value)),
    unfold: (title) => preview.pane.locator('summary', { hasText: say(title) }).click(),
    sees: (text) => preview.pane.getByText(say(text)).first().waitFor(),
    async rolls(name, dice) {
      await table.click(name);
      await preview.pane.getByRole('dialog').getByRole('textbox').fill(dice);
      await table.click(paneText.typedDice.use);
    },
    async cell(spec, row, header, expected) {
      const read = async () => (await preview.records(spec))[row]?.[say(header)];
      await eventually(async () => expect(await read()).toBe(expected));
    },
    async inspect(screen) {
      await preview.screenshot(`rulilura-${screen}-${language}`, { paneOnly: true });
      violations.push(...(await preview.violations()));
    },
  };
  await table.choose(paneText.game, 'rulilura');
  if (withSample) {
    await table.click(paneText.setUp.button);
    await control('button', paneText.setUp.button).waitFor({ state: 'detached', timeout: 90_000 });
  }
  await preview.pane.getByLabel(say(paneText.realDice)).click();
  return table;
}

describe.each([
  ['en', 'light'],
  ['ja', 'dark'],
])('the sample party (%s, %s)', (language, theme) => {
  let table;
  beforeAll(async () => (table = await openTable(language, theme, true)));
  afterAll(() => table?.preview.close());

  test('its sheets calculate', async () => {
    const { preview } = table;
    await table.cell('RuliluraMechs', 2, headers.mechs.moveInMode, '2/1');
    await table.cell('RuliluraWeapons', 1, headers.weapons.autoloaderPrice, 6450);
    await table.cell('RuliluraPurse', 1, headers.purse.bill, 6000);
    for (const { name, sheet } of schema.tables.slice(0, 5)) {
      expect(JSON.stringify(await preview.records(name))).not.toContain('"#');
      await preview.showSheet(sheet[language]);
      await preview.screenshot(`rulilura-${name}-${language}`);
    }
  });

  test('a battle is mustered, and played as far as an unsettled hit and a half-sung song', async () => {
    const { click, tick, fill, rolls, sees, inspect, cell } = table;
    await sees(words.rangesOff(Object.values(words.ranges)));
    for (const name of [sample.haruto, sample.liese]) await tick(name);
    await fill(headers.units.team, 'A');
    await click(actionNames.join);
    await tick(sample.raider);
    await click(actionNames.join);
    await rolls(actionNames.initiative, '80 20');
    await inspect('muster');
    await click(words.muster.begin);
    await inspect('go');
    await rolls(sample.cannon, '99');
    await click(orderNames.endGo);
    await inspect('songs');
    await click(sample.tailwind);
    await click(orderNames.endGo);
    await rolls(sample.axe, '10 99');
    await inspect('hit');
    await cell('RuliluraHits', 0, headers.hits.target, sample.haruto[language]);
  });

  test('it goes on after the page is reloaded', async () => {
    const { click, rolls, sees, inspect, cell } = table;
    await table.preview.reload();
    await sees(outlookText.songStarts(sample.tailwind[language], 2));
    await rolls(purposeNames.dodge, '90');
    await rolls(orderNames.damage, '5 6');
    await cell('RuliluraMechs', 0, headers.mechs.damage, 8);
    await click(orderNames.endGo);
    await click(orderNames.nextTurn);
    await sees(words.go.move('4/2', 4));
    await sees(outlookText.reloads(sample.haruto[language], sample.cannon[language], 1, false));
    await table.unfold(words.go.moreActions);
    await table.choose(words.go.action, 'restart');
    await inspect('turn-2');
    await click(orderNames.restart);
    await cell('RuliluraBattle', 0, headers.units.restartTurn, 3);
    await table.preview.showSheet(headers.units.sheet[language]);
    await table.preview.screenshot(`rulilura-battle-sheet-${language}`);
  });

  test('the GM overrules the order of play, and undoes it', async () => {
    const { click, tick, sees, inspect } = table;
    await table.unfold(words.gm.title);
    await tick(words.gm.overrule);
    await inspect('gm');
    await click(orderNames.nextTurn);
    await sees(words.question.restart(sample.haruto[language]));
    await inspect('restart');
    await click(paneText.log.undo);
    await sees(words.turn(2));
  });

  test('checks and the purse', async () => {
    const { click, fill, rolls, sees, inspect, cell } = table;
    await click(words.views.check);
    await fill(words.check.chance, '６０');
    await fill(words.check.opponentChance, '80');
    await rolls(actionNames.opposed, '50 70');
    await sees({ en: 'A tie', ja: '引き分け' });
    await inspect('check');
    await click(words.views.purse);
    await table.choose(headers.purse.faction, sample.council);
    await fill(words.purse.amount, '2');
    await table.unfold(words.purse.workshop);
    await click(actionNames.cashFp);
    await inspect('purse');
    await cell('RuliluraPurse', 1, headers.purse.golt, 40_000);
  });

  test('the next battle leaves a wreck behind, and a songstress’s hero does not stick', async () => {
    const { preview, click, tick, fill, choose, unfold, rolls, sees, inspect, cell } = table;
    await click(words.views.battle);
    await unfold(words.gm.title);
    await click(actionNames.endBattle);
    await cell('RuliluraBattle', 0, headers.units.name, '');
    await preview.typeInTable('RuliluraMechs', 2, { [headers.mechs.damage[language]]: 55 });
    await tick(sample.haruto);
    await click(actionNames.join);
    await fill(words.muster.names, 'Mia');
    await choose(words.muster.songstressOf, sample.haruto);
    await fill(words.muster.names, '');
    await tick(sample.raider);
    await preview.pane
      .getByRole('option', { name: playProblems.wreck[language], disabled: true })
      .waitFor({ state: 'attached' });
    await inspect('wreck');
    await click(actionNames.join);
    await cell('RuliluraBattle', 1, headers.units.name, sample.raider[language]);
    await cell('RuliluraBattle', 1, headers.units.hero, '');
    await cell('RuliluraBattle', 1, headers.units.mech, '');

    await click(words.muster.begin);
    await unfold(words.go.moreActions);
    await choose(words.go.action, 'inspect');
    await choose(words.go.skill, 'deduction');
    await inspect('skill');
    await rolls(sample.sword, '10');
    // The GM means the raider not to dodge, and turns down the dice that are asked for.
    await preview.pane.getByRole('dialog').getByRole('button', { name: paneText.cancel[language] }).click();
    await sees(words.question.onInfantry);
    await inspect('infantry');
    await rolls(orderNames.damage, '1 1 2 2 2');
    await cell('RuliluraCharacters', 4, headers.characters.damage, 14);
  });

  test('axe finds nothing on those screens', () => expect(table.violations).toEqual([]));
});

test('a battle starts from names alone, with no set-up, and asks for what it needs', async () => {
  const table = await openTable('en', 'dark', false);
  const { click, fill, cell } = table;
  try {
    await fill(words.muster.names, 'Aki, Ogre');
    await table.preview.page.keyboard.press('Enter');
    await click(words.muster.begin);
    await click(words.go.addWeapon);
    await fill('Name', 'Lance');
    await click(words.save);
    await click(words.go.step.normal);
    await fill('Aki’s mech: Move', '3/1');
    await table.inspect('asking');
    await click(words.saveAndGo);
    await table.sees(words.go.move('3/1', 2));
    await click('Lance');
    await fill('Lance: To hit', '60');
    await fill('Lance: Rate of fire', '1/2');
    await table.rolls(words.saveAndGo, '12');
    await click(orderNames.damage);
    await fill('Lance: Damage', '2d10 + 3');
    await table.rolls(words.saveAndGo, '4 5');
    await cell('RuliluraMechs', 1, 'Damage', 12);
    await cell('RuliluraMechs', 0, 'Move', '3/1');
    await cell('RuliluraWeapons', 0, 'Rate of fire', '1/2');
    expect(table.violations).toEqual([]);
  } finally {
    await table.preview.close();
  }
});
