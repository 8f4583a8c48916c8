import { turnLog } from '../../src/games/gurps/text/log';
import { blastText, mapPane } from '../../src/games/gurps/text/map';
import { paneText } from '../../src/games/gurps/text/pane';
import { screenNames, sheetNames } from '../../src/games/gurps/text/places';
import { sampleNames } from '../../src/games/gurps/text/sample';
import { addressOf } from '../../src/schema/extent';
import { templateText } from '../../src/text/fight';
import { mapText } from '../../src/text/map';
import { paneText as frameText } from '../../src/text/pane';
import { sideWords } from '../../src/text/sides';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';
import { gridOf } from '../support/grid';

const SET_UP_TIME = 240_000;
const language = 'en';
const t = (text) => text[language] ?? text;
const [DOG, BANDIT, SCOUT] = ['dog', 'bandit', 'scout'].map((key) => t(sampleNames[key]));

let preview, grid;
const square = (column, row) => addressOf(row + 3, column);
const shown = (column, row) => preview.value(`'${t(sheetNames.map)}'!${square(column, row)}`);
const select = (column, row) => grid.click(square(column, row));
const button = (name) => preview.pane.getByRole('button', { name: t(name) }).first();
const picker = (name) => preview.pane.getByRole('combobox', { name: t(name), exact: true });
const unfold = (title) =>
  preview.pane
    .locator('summary', { hasText: t(title) })
    .first()
    .click();
const offers = (name, pattern) => eventually(async () => expect(await button(name).innerText()).toMatch(pattern));
const shows = (column, row, pattern) => eventually(async () => expect(await shown(column, row)).toMatch(pattern));

async function press(name) {
  await button(name).click();
  // Two clicks on one spot in quick succession count as one.
  await preview.page.waitForTimeout(260);
}

async function look(name) {
  await preview.screenshot(`map-gurps-${name}-${language}`);
  expect(await preview.violations()).toEqual([]);
}

beforeAll(async () => {
  preview = await openPreview({ language, height: 1000 });
  grid = gridOf(preview);
  await picker(frameText.game).selectOption('gurps');
  await press(frameText.setUp.button);
  await picker(paneText.character).waitFor({ timeout: SET_UP_TIME });
  await picker(frameText.more).selectOption('scene');
  await press(mapText.isOn);
  await button(mapText.show).waitFor({ timeout: SET_UP_TIME });
  await press(screenNames.strike);
}, SET_UP_TIME * 2);
afterAll(() => preview.close());

test('the dog sees the cost of a square, and goes there', async () => {
  await press(turnLog.next);
  await shows(8, 11, `●${DOG}\n→`);
  // The fight's board is being made, and no selection is heard meanwhile.
  await preview.quiet();
  await select(8, 2);
  await offers(mapPane.move, /10\.5.*9/);
  await select(8, 7);
  await offers(mapPane.move, /5\.5.*3\.5/);
  await look('move');
  await press(mapPane.move);
  await shows(8, 7, `●${DOG}\n↑`);
  expect(await shown(8, 11)).toEqual(expect.any(Number));
});

test('copies come on with one press, and a token is targeted by its square', async () => {
  await unfold(templateText.title);
  await preview.pane
    .getByRole('group', { name: t(templateText.howMany) })
    .getByText('2', { exact: true })
    .click();
  await press(templateText.times(BANDIT, 2));
  await select(8, 6);
  await press(mapPane.deploy(sideWords.label('foes')));
  await shows(8, 6, `▲${BANDIT}\n1 ↓`);
  await select(8, 5);
  await offers(mapPane.target(`${BANDIT} 2`), /2 ?m/);
  await press(mapPane.target(`${BANDIT} 2`));
  await offers(/^(punch|パンチ)/, /2 ?m/);
  await look('target');
});

test('a blast hurts those around the selected square', async () => {
  await unfold(blastText.title);
  await preview.pane.getByRole('textbox', { name: t(blastText.harm), exact: true }).fill('６');
  await preview.pane.getByRole('textbox', { name: t(blastText.fallOff) }).fill('1');
  await look('blast');
  await press(blastText.resolve);
  await eventually(async () => {
    const options = await picker(paneText.character).innerText();
    for (const hp of ['8/11', '9/11', '4/8']) expect(options).toContain(hp);
  });
});

test('a square typed off the map is warned about, and an unreadable one leaves the other tokens', async () => {
  const column = t({ en: 'Column', ja: '列' });
  await preview.typeInTable('GurpsCharacters', 1, { [column]: 30 });
  await preview.pane.getByRole('status').filter({ hasText: SCOUT }).filter({ hasText: '22 × 18' }).waitFor();
  await preview.typeInTable('GurpsCharacters', 1, { [column]: 'here' });
  await eventually(async () => expect(await shown(12, 9)).toBe(-3));
  await shows(8, 7, DOG);
});
