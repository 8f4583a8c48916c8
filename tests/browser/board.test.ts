import { fight } from '../../src/games/gurps/play/fight';
import { screenNames } from '../../src/games/gurps/text/places';
import { sampleNames } from '../../src/games/gurps/text/sample';
import { turnLog } from '../../src/games/gurps/text/log';
import { boardText } from '../../src/text/board';
import { fightText } from '../../src/text/fight';
import { paneText } from '../../src/text/pane';
import { sheetText } from '../../src/text/sheets';
import { readBoard } from '../support/board';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

const SHEET = fight.board.sheet.en;

let preview;
const button = ({ en }) => preview.pane.getByRole('button', { name: new RegExp(`^${en}`) }).first();
const tickBox = ({ en }) => preview.pane.getByRole('checkbox', { name: en });
const activeSheet = () => preview.inPage(({ host }) => host.workbook.worksheets.getActiveWorksheet().name);
const marks = async () => (await readBoard(preview, SHEET)).lines.map(({ mark }) => mark);

afterEach(() => preview.close());

test('starting a fight brings the board up, loses no click, and can be told not to', async () => {
  preview = await openPreview({ height: 720 });
  await preview.pane.getByRole('combobox', { name: paneText.game.en, exact: true }).selectOption('gurps');
  await button(paneText.setUp.button).click();
  await button(screenNames.strike).click({ timeout: 110_000 });
  await button(turnLog.next).waitFor();
  expect(await preview.sheetNames()).not.toContain(SHEET);

  await button(turnLog.next).focus();
  for (let press = 0; press < 3; press++) await preview.page.keyboard.press('Enter', { delay: 150 });
  await eventually(async () => expect((await marks()).slice(0, 4)).toEqual(['✓', '✓', '►', '']));
  await eventually(async () => expect(await activeSheet()).toBe(SHEET));
  // The keyboard stays in the pane.
  await preview.page.keyboard.press('Enter');
  await eventually(async () => expect((await marks())[3]).toBe('►'));
  const drawn = await preview.page.evaluate(() =>
    globalThis.univerAPI.getActiveWorkbook().getActiveSheet().getRange('A4:A8').getDisplayValues().flat(),
  );
  expect(drawn.join()).toBe('✓,✓,✓,►,');

  await preview.pane.locator('summary').getByText(boardText.title.en, { exact: true }).click();
  await tickBox(sheetText.settings.enemiesInWords).click();
  await eventually(async () => {
    const { lines } = await readBoard(preview, SHEET);
    expect(lines.find(({ name }) => name === sampleNames.bandit.en).figures).toEqual([boardText.unhurt.en]);
  });
  await preview.screenshot('board-gurps-en');
  expect(await preview.violations()).toEqual([]);

  await tickBox(boardText.comesUp).uncheck();
  await preview.inPage(({ host }, name) => host.workbook.worksheets.getItem(name).delete(), SHEET);
  await button(fightText.end).click();
  await preview.written();
  await preview.pane.locator('[aria-describedby=undo-target]').click();
  await button(fightText.end).waitFor();
  await preview.written();
  expect(await preview.sheetNames()).not.toContain(SHEET);

  await button(boardText.show).click();
  await eventually(async () => expect((await marks())[3]).toBe('►'));
  expect((await preview.sheetNames()).filter((name) => name.includes('Board'))).toEqual([SHEET]);
});
