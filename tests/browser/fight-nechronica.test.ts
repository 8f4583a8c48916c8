import * as labels from '../../src/games/nechronica/text/pane';
import { sampleText as names } from '../../src/games/nechronica/text/sample';
import { characterText, fetterText, maneuverText } from '../../src/games/nechronica/text/sheets';
import { fightText, templateText } from '../../src/text/fight';
import { paneText } from '../../src/text/pane';
import { sheetText } from '../../src/text/sheets';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

const { battleText, correctionText, declareText, newFetterText, roundText } = labels;

let preview, language, clicks;
const say = (text) => text[language] ?? text;
const control = (role, text) => preview.pane.getByRole(role, { name: say(text), exact: true }).first();
const button = (text, within) => preview.buttons(say(text), within).first();
const press = (target) => target.click().then(() => clicks++);
const click = (text) => press(button(text));
const unfold = (text) => press(preview.pane.locator('summary').getByText(say(text), { exact: true }));
const shows = (text) => preview.pane.getByText(say(text)).first().waitFor();
const attack = (maneuver, target) => press(button(declareText.at(say(target)), control('group', maneuver)));
const noAnswers = () => click(battleText.noAnswers);
const broken = async () =>
  (await preview.records('NechronicaManeuvers'))
    .filter((row) => row[say(maneuverText.damaged)] === say(sheetText.yes))
    .map((row) => row[say(maneuverText.name)]);
const expectBroken = (...parts) => eventually(async () => expect(await broken()).toEqual(parts.map(say)));

async function look(name) {
  await preview.screenshot(`fight-nechronica-${name}-${language}`, { paneOnly: true });
  expect(await preview.violations()).toEqual([]);
}

/** The sample party, with d10s that fall as listed. */
async function openTable(inLanguage, faces) {
  language = inLanguage;
  preview = await openPreview({ language, height: 1100 });
  await control('combobox', paneText.game).selectOption('nechronica');
  await click(paneText.setUp.button);
  await button(paneText.setUp.button).waitFor({ state: 'detached', timeout: 110_000 });
  await preview.pane.evaluate((script) => {
    const random = crypto.getRandomValues.bind(crypto);
    // Only the dice ask for this many words.
    crypto.getRandomValues = (words) =>
      words.length === 256 ? (words.set(script.map((face) => face - 1)), words) : random(words);
  }, faces);
}

afterEach(() => preview.close());

test('a plain hit takes at most 4 clicks, and a round of three at most 40 and under 250 rows of Changes', async () => {
  const { wren, matron, saw, shears, rifle } = names;
  await openTable('en', [8, 3, 6, 4, 7, 8, 2, 3, 7, 5, 2, 9, 9]);
  for (const name of ['Pip', 'Orderlies']) await preview.pane.getByRole('checkbox', { name }).uncheck();
  clicks = 0;
  await click(roundText.start);
  await look('turn');

  // Count 10: the Matron's 8 takes Wren's torso, and Wren's 3 misses.
  await attack(saw, wren);
  await noAnswers();
  await attack(shears, matron);
  await noAnswers();
  await look('card');
  await noAnswers();
  await noAnswers();
  await expectBroken(names.ribs, names.stuffing);

  // Count 9: 6 + 1 takes the Matron's legs. It is declared the longer way, by maneuver and then target.
  const before = clicks;
  await click(rifle);
  await click(matron);
  await noAnswers();
  await noAnswers();
  expect(clicks - before).toBeLessThanOrEqual(4);
  await expectBroken(names.ribs, names.stuffing, names.wheels);

  // Count 7: a miss; Wren's 7 finds no legs, so she picks the arms; Odile's 8 + 1 is the arms too.
  for (const [maneuver, target] of [
    [saw, wren],
    [shears, matron],
    [rifle, matron],
  ]) {
    await attack(maneuver, target);
    await noAnswers();
  }
  await noAnswers();
  await look('location');
  await noAnswers();
  await noAnswers();
  await expectBroken(names.ribs, names.stuffing, saw, names.needle, names.wheels);

  // Count 5 misses. At 4 the Matron has no weapon left, and Wren misses. At 3, Odile's 7 + 1 meets the apron.
  const shoot = async (maneuver) => {
    await attack(maneuver, matron);
    await noAnswers();
    await noAnswers();
  };
  await shoot(rifle);
  await click(battleText.wait);
  await shoot(shears);
  await click(battleText.wait);
  await shoot(rifle);
  await click(battleText.wait);
  // Count 1: two more misses.
  await click(battleText.wait);
  for (const maneuver of [shears, rifle]) {
    await attack(maneuver, matron);
    await noAnswers();
  }
  await noAnswers();
  await noAnswers();
  await shows(battleText.now(1, 0));
  await preview.written();
  expect(clicks).toBeLessThanOrEqual(40);
  expect((await preview.records('Changes')).length).toBeLessThan(250);
  expect(await preview.records('RollLog')).toContainEqual(
    expect.objectContaining({ Character: 'Odile', Target: 'The Matron', Dice: '6', Result: '7, success, legs' }),
  );

  // Two presses go back two clicks, the second of which rolled Odile's die.
  await click(paneText.log.undo);
  await shows('3, failure');
  await click(paneText.log.undo);
  await shows('Wren → The Matron · Garden shears');
  await button(battleText.reroll).waitFor();
  await expectBroken(names.ribs, names.stuffing, saw, names.needle, names.wheels);
}, 300_000);

test('copies join in mid-battle, a keyword is played, the GM redirects a hit, and a fetter is added', async () => {
  const { wren, pip, matron, orderlies } = names;
  await openTable('ja', [10]);
  await unfold(declareText.describe);
  await control('combobox', maneuverText.owner).selectOption(say(matron));
  await control('combobox', declareText.maneuver).selectOption({ label: say(names.saw) });
  await control('textbox', maneuverText.keywords).fill('切断＋転倒');
  await control('textbox', maneuverText.text).fill('刃がうなる。');
  await click(declareText.save);
  await unfold(declareText.describe);
  await unfold(templateText.title);
  await control('checkbox', orderlies).click();
  await click(roundText.start);
  await click('2');
  await click(templateText.times(say(orderlies), 2));
  await control('button', fightText.about(`${say(orderlies)} 2`)).click();
  await click(fightText.leave);
  await unfold(templateText.title);

  await attack(names.saw, wren);
  await shows(battleText.note(say(names.saw), '刃がうなる。'));
  await noAnswers();
  await click(battleText.wait);
  await unfold(correctionText.redirect);
  expect(await button(correctionText.redirectNow).isDisabled()).toBe(true);
  await control('combobox', correctionText.victim).selectOption(say(pip));
  await control('combobox', correctionText.location).selectOption('legs');
  await look('redirect');
  await click(correctionText.redirectNow);
  await noAnswers();
  await expectBroken(names.kick, names.legs);
  const victim = async () => (await preview.records('NechronicaCharacters'))[2];
  await eventually(async () => expect((await victim())[say(characterText.actionPoints)]).toBe(7));

  await unfold(newFetterText.title);
  await control('textbox', fetterText.name).fill('婦長の帽子');
  await click(newFetterText.add);
  await eventually(async () =>
    expect((await preview.records('NechronicaFetters')).at(-1)).toMatchObject({ 対象: '婦長の帽子', 狂気点: 3 }),
  );
  await look('roster');
  await unfold(paneText.more);
  await click(roundText.end);
  await click(templateText.clear);
  await eventually(async () =>
    expect((await preview.records('NechronicaCharacters')).filter((row) => row.名前)).toHaveLength(5),
  );
}, 300_000);
