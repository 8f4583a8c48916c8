import { attackText, waitingText } from '../../src/games/shadowrun/text/attack';
import { chummerText } from '../../src/games/shadowrun/text/chummer';
import { hitText, openRollText, panelText, setUpText, upkeepPaneText } from '../../src/games/shadowrun/text/pane';
import { repairText } from '../../src/games/shadowrun/text/repair';
import { importText } from '../../src/text/exchange/pane';
import { RUNNER } from '../exchange/support';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

let preview;
beforeAll(async () => {
  preview = await openPreview({ height: 1300 });
});
afterAll(() => preview.close());

const say = (text) => text.en ?? text;
const control = (role, text) => preview.pane.getByRole(role, { name: say(text), exact: true }).first();
const click = (text) => preview.buttons(say(text)).first().click();
const pick = (list, option) => control('combobox', list).selectOption({ label: option });
const shows = (text, timeout) => preview.pane.getByText(say(text)).first().waitFor({ timeout });
const character = async (name) => (await preview.records('ShadowrunCharacters')).find(({ Name }) => Name === name);
const pistol = async () => (await preview.records('ShadowrunGear'))[5];

/** So many dice, of which so many are hits and none is a 1. */
const roll = (dice, hits) => Array.from({ length: dice }, (_, index) => (index < hits ? 5 : 2));

function loadDice(...rolls) {
  return preview.pane.evaluate((script) => {
    const random = crypto.getRandomValues.bind(crypto);
    // Only the dice ask for this many words.
    crypto.getRandomValues = (words) =>
      words.length === 256 ? (words.set(script.splice(0, 256).map((face) => face - 1)), words) : random(words);
  }, rolls.flat());
}

function choose(save) {
  const file = { name: 'runner.chum5', mimeType: 'application/octet-stream', buffer: Buffer.from(save) };
  return preview.pane.getByLabel('Import file').setInputFiles(file);
}

async function confirm(title, label = openRollText.confirm) {
  await control('heading', title).waitFor();
  await click(label);
}

async function look(name) {
  await preview.screenshot(`chummer-${name}`, { paneOnly: true });
  expect(await preview.violations()).toEqual([]);
}

test('a skill is named once, in the preview, for every runner', async () => {
  const label = 'Physical skill 3 #12345e67';
  await control('tab', 'Sheets').click();
  await choose(RUNNER);
  await shows(chummerText.unnamed);
  await pick(label, 'Perception');
  await shows('Perception+INT');
  await look('naming');
  await click(importText.import);
  await shows('Imported: 21 rows added', 100_000);
  await eventually(async () => expect(await character('Lantern')).toMatchObject({ Armor: 10 }));

  await choose(RUNNER.replace('Lantern', 'Wick'));
  expect(await control('combobox', label).inputValue()).toBe('Perception');
  await click(importText.import);
  await eventually(async () =>
    expect(await preview.records('ShadowrunSkills')).toContainEqual(
      expect.objectContaining({ Owner: 'Wick', Skill: 'Perception', Rating: 3 }),
    ),
  );
});

test('one imported runner shoots the other, with nothing typed', async () => {
  await control('tab', 'Play').click();
  await loadDice(roll(9, 4), roll(10, 1), roll(13, 4), [1, 1, 1, 1, 1, 2, 2, 2, 5], roll(2, 2));
  await pick(panelText.character, 'Lantern');
  await click(setUpText.views.attack);
  await control('combobox', attackText.means).waitFor();
  await click('Wick');
  await confirm('Pocket Pistol 9 [8]');
  await click(hitText.defend);
  await confirm('Defense 10', waitingText.confirmAndResist);
  // 7 and 3 net hits, against Body 4 and armor 10 - 1. She came with 2 boxes.
  await confirm('Damage resistance 13');
  await eventually(async () => expect(await character('Wick')).toMatchObject({ Physical: 8 }));
  expect(await pistol()).toMatchObject({ Item: 'Pocket Pistol', Fired: 1 });
});

test('a cliffhanger sets off the pistol’s glitch effect, and its repair is rolled and paid for', async () => {
  await preview.typeInTable('ShadowrunGear', 5, { 'Glitch effect': 'The rounds explode' });
  await pick(panelText.character, 'Lantern');
  await click(setUpText.views.saved);
  await click('Pocket Pistol');
  await shows('Pocket Pistol sets off its glitch effect: The rounds explode');
  await pick(openRollText.itemLost, 'Pocket Pistol 8/8');
  await look('glitch');
  await click(openRollText.confirm);

  await preview.pane.locator('summary', { hasText: say(upkeepPaneText.title) }).click();
  await pick(repairText.item, 'Pocket Pistol 0/8');
  await shows('Lantern is 72¥ short');
  await preview.pane.getByText(say(repairText.typed), { exact: true }).scrollIntoViewIfNeeded();
  await look('repair');
  await click(repairText.roll);
  await confirm('Armorer 2 [5]');
  await eventually(async () => expect(await character('Lantern')).toMatchObject({ Nuyen: -72, 'Repairs paid': 72 }));
  expect(await pistol()).toMatchObject({ 'Rating now': 2 });
  await shows('an hour passes');

  await click('Undo');
  await eventually(async () => expect(await pistol()).toMatchObject({ 'Rating now': 0 }));
  expect(Number((await character('Lantern')).Nuyen)).toBe(0);
});
