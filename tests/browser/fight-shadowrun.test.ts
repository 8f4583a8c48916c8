import { attackText, waitingText } from '../../src/games/shadowrun/text/attack';
import { stanceText, turnText } from '../../src/games/shadowrun/text/fight';
import { interrupts } from '../../src/games/shadowrun/text/fight-words';
import { hitText, openRollText, panelText, setUpText } from '../../src/games/shadowrun/text/pane';
import { sampleNames as names } from '../../src/games/shadowrun/text/sample';
import { charactersText } from '../../src/games/shadowrun/text/sheets';
import { fightText, templateText } from '../../src/text/fight';
import { paneText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

let preview, language, clicks;
const say = (text) => text[language] ?? text;
const control = (role, text) => preview.pane.getByRole(role, { name: say(text), exact: true }).first();
const button = (text) => preview.buttons(say(text)).first();
const press = (target) => target.click().then(() => clicks++);
const click = (text) => press(button(text));
const unfold = (text) => press(preview.pane.locator('summary').getByText(say(text), { exact: true }));
const pick = (list, option) => control('combobox', list).selectOption({ label: say(option) });
const shows = (text) => preview.pane.getByText(say(text)).first().waitFor();

/** So many dice, of which so many are hits and none is a 1. */
const roll = (dice, hits) => Array.from({ length: dice }, (_, index) => (index < hits ? 5 : 2));

/** By name, the Physical and Stun damage of whoever has any. */
async function damage() {
  const [name, physical, stun] = ['name', 'physical', 'stun'].map((key) => say(charactersText[key]));
  const hurt = (await preview.records('ShadowrunCharacters')).filter((row) => row[physical] || row[stun]);
  return Object.fromEntries(hurt.map((row) => [row[name], [row[physical] || 0, row[stun] || 0]]));
}

async function look(name) {
  await preview.screenshot(`fight-shadowrun-${name}-${language}`, { paneOnly: true });
  expect(await preview.violations()).toEqual([]);
}

function loadDice(...rolls) {
  return preview.pane.evaluate((script) => {
    const random = crypto.getRandomValues.bind(crypto);
    // Only the dice ask for this many words.
    crypto.getRandomValues = (words) =>
      words.length === 256 ? (words.set(script.splice(0, 256).map((face) => face - 1)), words) : random(words);
  }, rolls.flat());
}

async function openTable(inLanguage) {
  [language, clicks] = [inLanguage, 0];
  preview = await openPreview({ language, height: 1100 });
  await control('combobox', paneText.game).selectOption('shadowrun');
  await click(paneText.setUp.button);
  await button(paneText.setUp.button).waitFor({ state: 'detached', timeout: 110_000 });
}

/** Confirms the open roll, which must have this title. */
async function confirm(title, label = openRollText.confirm) {
  await control('heading', title).waitFor();
  await click(label);
}

afterEach(() => preview.close());

test('five gangers take 3 clicks, an attack at most 5, and a turn of 12 attacks at most 75, with nothing typed', async () => {
  await openTable('en');
  const gun = (pool) => `Pistol ${pool} [4]`;
  // Target; the attack's title and hits; the defense's dice and hits; the resistance's, if it lands.
  const attacks = [
    // Pass 1. 9 + 3 net hits - 6 = 6 boxes, over a Physical limit of 4.
    ['Ganger 1', 'Assault rifle 12 [7]', 4, [6, 1], [7, 6]],
    // 7 + 2 - 6 = 3.
    ['Ganger 2', 'Machine pistol 7 [5]', 3, [6, 1], [9, 6]],
    // The katana's reach costs a die. Strength 2 + 3 + 2 - 5 = 2.
    ['Ganger 3', 'Katana 9 [7]', 3, [5, 1], [7, 5]],
    // Gangers 3, 4 and 5 are still at 10. 7 + 2 is below armor 14 - 1, so 9 - 6 = 3 is Stun.
    ['Tinsel', gun(7), 3, [10, 1], [18, 6]],
    // A wound and an earlier defense.
    ['Tinsel', gun(7), 2, [8, 3]],
    ['Dial Tone', gun(7), 4, [9, 2], [11, 7]],
    // Ganger 2 has fallen to 9 and Ganger 1 to 8, by their wounds.
    ['Moth', gun(6), 2, [7, 1], [9, 6]],
    ['Dial Tone', gun(5), 2, [8, 2]],
    // Pass 2: Tinsel 11, Dial Tone 4, Moth 3. The gangers have acted, so their earlier defenses are gone.
    ['Ganger 1', 'Assault rifle 11 [7]', 3, [4, 0], [7, 4]],
    ['Ganger 2', 'Machine pistol 7 [5]', 4, [5, 0], [9, 3]],
    ['Ganger 3', 'Katana 9 [7]', 5, [5, 0], [7, 2]],
    // Pass 3: Tinsel 1.
    ['Ganger 4', 'Assault rifle 11 [7]', 5, [6, 1], [7, 3]],
  ];
  await loadDice(
    [4, 4, 4, 6, 5, 4],
    ...attacks.flatMap(([, title, hits, ...answers]) => [
      roll(Number(/\d+/.exec(title)), hits),
      ...answers.map((answer) => roll(...answer)),
    ]),
    [1, 1, 1, 6, 1, 1],
    ...[roll(14, 6), roll(6, 0), roll(3, 1), roll(10, 4)],
  );
  await unfold(turnText.start);
  await click(fightText.join);

  clicks = 0;
  await unfold(templateText.title);
  await click('5');
  await click('Ganger × 5');
  expect(clicks).toBe(3);
  await look('before');

  clicks = 0;
  await click(turnText.roll);
  await shows('Tinsel (22), Dial Tone (14), Moth (13), Ganger 1 (10)');
  await look('attack');
  const costs = [];
  for (const [target, title, , defense, resistance] of attacks) {
    const before = clicks;
    await click(target);
    await confirm(title);
    const isRunner = !target.startsWith('Ganger');
    if (costs.length === 4) await look('defense');
    if (isRunner) await click(hitText.defend);
    if (costs.length === 3) await look('open');
    await confirm(`Defense ${defense[0]}`, isRunner && resistance ? waitingText.confirmAndResist : undefined);
    if (resistance) await confirm(`Damage resistance ${resistance[0]}`);
    costs.push(clicks - before);
    await click(turnText.next);
  }
  await shows(turnText.before(2));
  expect([Math.max(...costs), clicks]).toEqual([5, 64]);
  const gangers = { 'Ganger 1': [14, 0], 'Ganger 2': [11, 0], 'Ganger 3': [10, 0], 'Ganger 4': [10, 0] };
  const runners = { Tinsel: [0, 3], Moth: [2, 0], 'Dial Tone': [2, 0] };
  await eventually(async () => expect(await damage()).toEqual({ ...runners, ...gangers }));

  // Force 6 + 6 net hits - 1, with no armor left; then Drain 6 - 1 - 4.
  await click(turnText.roll);
  await pick(attackText.means, 'Cinder lance');
  await look('spell');
  await click('Ganger 5');
  for (const title of ['Cinder lance, Force 6 14 [6]', 'Defense 6', 'Damage resistance 3']) await confirm(title);
  await click(waitingText.resistDrain);
  await confirm('Drain 10');
  await shows('Only one side is left: party.');
  await preview.written();
  const scores = (await preview.records('ShadowrunFight')).slice(0, 3).map(({ Name, Score, Go }) => [Name, Score, Go]);
  expect(scores).toEqual([
    ['Tinsel', 12, 'waiting'],
    ['Moth', 13, 'acting'],
    ['Dial Tone', 10, 'waiting'],
  ]);
  expect(await preview.records('RollLog')).toContainEqual(
    expect.objectContaining({
      Character: 'Ganger 4',
      Target: 'Tinsel',
      Action: 'Defense 8 (wounds -1, earlier defenses -1)',
    }),
  );
  await look('over');
  await click(fightText.end);
  await click(templateText.clear);
  await eventually(async () => expect(await damage()).toEqual({ ...runners, Moth: [2, 1] }));
});

test('in Japanese, an NPC rolls unasked, Undo takes the click back, and a waiting attack outlives the pane', async () => {
  await openTable('ja');
  // With no fight: 9 + 2 - 4 = 7 boxes on the guard, who has no Edge and so no choice.
  await loadDice(roll(12, 3), roll(6, 1), roll(11, 4), [6, 6, 6, 1, 1, 1], roll(7, 4));
  await click(setUpText.views.attack);
  await click(names.guard);
  await click(openRollText.confirm);
  await eventually(async () => expect(await damage()).toEqual({ [say(names.guard)]: [7, 0] }));
  await look('unasked');
  await click(paneText.log.undo);
  await eventually(async () => expect(await damage()).toEqual({}));

  await unfold(turnText.start);
  await control('checkbox', names.guard).check();
  await click(fightText.join);
  await click(turnText.roll);
  await unfold(stanceText.title);
  await click(stanceText.cover.good);
  await look('attack');
  await pick(panelText.character, names.guard);
  await click(names.samurai);
  await preview.written();
  await preview.reload();

  // 10 dice, 4 for cover and 3 for Willpower.
  await loadDice(roll(17, 5));
  await click(interrupts.label('Full Defense'));
  await look('defense');
  await click(hitText.defend);
  await confirm('防御 17');
  await shows('攻撃は外れ');
  await eventually(async () => expect((await preview.records('ShadowrunFight'))[0]['現在値']).toBe(18));
});
