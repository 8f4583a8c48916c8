import { readFileSync } from 'node:fs';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';
import { gridOf } from '../support/grid';

// Each test makes many edits and reloads the page.
jest.setTimeout(300_000);

const GEAR = 'ShadowrunGear';
const CHARACTERS = 'ShadowrunCharacters';
const ROW = { heading: 'row' };
const COLUMN = { heading: 'column' };

let preview, grid, page;
let table = GEAR;

const at = (row, header) => preview.addressIn(table, row, header);
/** Without the ids, which the pane gives in its own time to the rows that tabs show. */
const gear = async () => (await preview.records(table)).map((record) => ({ ...record, ID: '' }));
const column = async (header) => (await gear()).map((record) => record[header]);
const headers = async () => Object.keys((await gear())[0]);
const tinsel = async () => (await preview.records(CHARACTERS)).find(({ Name }) => Name === 'Tinsel');
const chooseGame = () => preview.pane.getByRole('combobox', { name: 'Game', exact: true }).selectOption('shadowrun');

/** Her jacket's 12, and accessories up to her Strength of 4. */
const WITH_SHIELD = 16;
const WORN_WITH_SHIELD = WITH_SHIELD - 1;

async function start(options) {
  preview = await openPreview({ height: 900, ...options });
  page = preview.page;
  grid = gridOf(preview);
  table = GEAR;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await chooseGame();
}

/** The sheet and the pane agree on Tinsel's armor, and a roll reaches the log. */
async function playOn(armor) {
  expect((await tinsel()).Armor).toBe(armor);
  await preview.pane.getByText(`Armor ${armor}`, { exact: true }).waitFor();
  const entries = async () => (await preview.records('RollLog')).filter(({ ID }) => ID).length;
  const before = await entries();
  const dice = preview.pane.getByRole('textbox', { name: 'Dice command' });
  await dice.fill('2D6');
  await dice.press('Enter');
  await eventually(async () => expect(await entries()).not.toBe(before));
  await preview.written();
}

async function reloadAndPlayOn(armor) {
  await playOnAfter(() => preview.reload(), armor);
}

async function playOnAfter(reopen, armor) {
  const before = await gear();
  await reopen();
  // Writing them ends the grid's undo, so it must be over before the next edit.
  const sheets = await preview.sheetNames();
  const isWaiting = ({ Owner, Item, ID }) => sheets.includes(Owner) && Item && !ID;
  await eventually(async () => expect((await preview.records(table)).filter(isWaiting)).toEqual([]));
  await preview.pane.getByText(`Armor ${armor}`, { exact: true }).waitFor();
  await preview.quiet();
  expect(JSON.stringify(await gear())).toBe(JSON.stringify(before));
  await playOn(armor);
}

/** Ctrl+Z takes `edit` back in one step, and Ctrl+Y makes it again. */
async function undoable(edit) {
  const state = async () =>
    [await headers(), ...(await gear()), await tinsel()].map((row) => Object.values(row).join()).join('\n');
  const before = await state();
  await edit();
  const after = await state();
  expect(after).not.toBe(before);
  await grid.press('Control+z');
  expect(await state()).toBe(before);
  await grid.press('Control+y');
  expect(await state()).toBe(after);
}

describe('a GM edits the sample party', () => {
  beforeAll(async () => {
    await start();
    await preview.pane.getByRole('checkbox', { name: /sample/i }).check();
    await preview.pane
      .getByRole('button', { name: /^Set up/ })
      .first()
      .click();
    await preview.pane.getByRole('combobox', { name: 'Character', exact: true }).waitFor({ timeout: 90_000 });
  });
  afterAll(() => preview.close());

  test('typing goes through drop-down cells at any speed and with an IME, and a click opens the list', async () => {
    const { length } = await gear();
    await grid.click(await at(length, 'Owner'));
    await grid.type('Kestrel\tKnife\tweapon\n', 250);
    await grid.type('Moth\tAxe\tweapon\n');
    const ime = await page.context().newCDPSession(page);
    for (const [reading, text] of [
      ['はやぶさ', '隼'],
      ['かたな', '刀'],
      ['ぶき', '武器'],
    ]) {
      for (let end = 1; end <= reading.length; end++) {
        await ime.send('Input.imeSetComposition', {
          text: reading.slice(0, end),
          selectionStart: end,
          selectionEnd: end,
        });
        await page.waitForTimeout(50);
      }
      await ime.send('Input.insertText', { text });
      await grid.type('\t');
    }
    await grid.arrow(await at(length, 'Use'));
    await page.locator('[data-u-comp=sheets-dropdown-list]').getByText('held').click();
    await grid.arrow(await at(length + 1, 'Use'));
    await grid.type('stowed\n');
    expect((await gear()).slice(length)).toMatchObject([
      { Owner: 'Kestrel', Item: 'Knife', Kind: 'weapon', Use: 'held' },
      { Owner: 'Moth', Item: 'Axe', Kind: 'weapon', Use: 'stowed' },
      { Owner: '隼', Item: '刀', Kind: '武器' },
    ]);
    expect(await page.locator('[data-u-comp=sheets-dropdown-list]').count()).toBe(0);
    await undoable(async () => {
      await grid.click(await at(length + 3, 'Item'));
      await grid.type('Rope\n');
    });
    await grid.menu(await at(length, 'Item'), { ...ROW, to: await at(length + 3, 'Item') }, /^Delete Selected/);
    await reloadAndPlayOn(14);
  });

  test('what is being typed outlasts a change at the same address on another sheet', async () => {
    await grid.click("'SR Gear'!B40");
    await grid.type('Kes');
    await preview.inPage(({ range }) => void (range('Examples!B40').values = [[1]]));
    await grid.type('trel\n');
    expect(await preview.value("'SR Gear'!B40")).toBe('Kestrel');
    await grid.press('Control+z');
    await reloadAndPlayOn(14);
  });

  test('a column is inserted and named', async () => {
    await undoable(async () => grid.menu(await at(0, 'Use'), COLUMN, /cols left/));
    await grid.click(await at(-1, 'Column1'));
    await grid.type('Colour\nred\n');
    await reloadAndPlayOn(14);
    expect((await gear())[0]).toMatchObject({ Kind: 'armor', Colour: 'red', Use: 'equipped', Rating: 12 });
  });

  test('columns are dragged and deleted', async () => {
    await undoable(async () => {
      const from = await grid.click(await at(0, 'Rating'), COLUMN);
      // Or the press that starts the drag would be a double click.
      await page.waitForTimeout(600);
      await grid.drag(from, await grid.point(await at(0, 'Kind'), COLUMN));
    });
    expect((await headers()).slice(2, 6)).toEqual(['Rating', 'Kind', 'Colour', 'Use']);
    await undoable(async () => grid.menu(await at(0, 'Colour'), COLUMN, /^Delete Selected/));
    await undoable(async () => grid.menu(await at(0, 'Wear'), COLUMN, /^Delete Selected/));
    await grid.press('Control+z');
    await reloadAndPlayOn(14);
  });

  test('a column is moved by making room, cutting and pasting', async () => {
    await grid.menu(await at(0, 'Wear'), {}, 'Insert Table', 'Insert Table Column');
    await grid.click(await at(0, 'Rating'), COLUMN);
    await grid.press('Control+x');
    await grid.click(await at(0, 'Column1'), COLUMN);
    await grid.press('Control+v');
    await grid.menu(await at(0, 'Column1'), {}, 'Remove Table', 'Remove Table Column');
    expect((await headers()).slice(2, 6)).toEqual(['Kind', 'Use', 'Rating', 'Wear']);
    await grid.click(await at(0, 'Wear'));
    await grid.type('1\n');
    await reloadAndPlayOn(13);
  });

  test('cells are cut, copied, filled down and pasted from elsewhere, and the table grows', async () => {
    // The pane logs an edit of Wear, which ends the grid's undo. It leaves prices alone.
    await grid.click(await at(0, 'Price'));
    await grid.press('Control+x', 'ArrowDown', 'ArrowDown');
    await undoable(() => grid.press('Control+v'));
    expect((await column('Price')).slice(0, 3)).toEqual(['', 750, 1000]);

    await grid.click(await at(2, 'Price'), { to: await at(4, 'Price') });
    await undoable(() => grid.press('Control+d'));
    expect((await column('Price')).slice(2, 6)).toEqual([1000, 1000, 1000, 2000]);

    const { length } = await gear();
    await page.evaluate(() =>
      navigator.clipboard.writeText('Tinsel\tShield\taccessory\theld\t6\nMoth\tHat\tother\tworn\t1'),
    );
    await grid.click(await at(length, 'Owner'));
    await undoable(() => grid.press('Control+v'));

    await grid.click(await at(length + 1, 'Owner'), ROW);
    await grid.press('Control+c');
    await grid.click(await at(length + 2, 'Owner'), ROW);
    await undoable(() => grid.press('Control+v'));

    await grid.click(await at(length + 2, 'Owner'), { to: await at(length + 2, 'Rating now') });
    const { x, y, width, height } = await grid.box(await at(length + 2, 'Rating now'));
    await undoable(() => grid.drag([x + width - 1, y + height - 1], [x + width - 5, y + height * 2 - 5]));
    expect((await gear()).slice(length)).toMatchObject([
      { Item: 'Shield', 'Rating now': 6, Status: 'intact' },
      { Item: 'Hat', 'Rating now': 1, Status: 'intact' },
      { Item: 'Hat', 'Rating now': 1, Status: 'intact' },
      { Item: 'Hat', Status: 'intact' },
    ]);
    const alignment = ({ range }, address) => range(address).format.horizontalAlignment;
    expect(await preview.inPage(alignment, await at(length, 'Rating'))).toBe('Center');
    await reloadAndPlayOn(WORN_WITH_SHIELD);
  });

  test('a table is sorted from its header, and renamed', async () => {
    const ratingOf = async () =>
      Object.fromEntries((await gear()).map((row) => [row.Item + row.Owner, row['Rating now']]));
    const [items, ratings] = [await column('Item'), await ratingOf()];
    await undoable(async () => {
      await grid.arrow(await at(-1, 'Item'));
      await grid.choose('Descending');
    });
    expect(await column('Item')).toEqual(items.toSorted((a, b) => b.localeCompare(a)));
    expect(await ratingOf()).toEqual(ratings);

    await grid.menu(await at(0, 'Item'), {}, 'Rename table');
    const name = page.getByRole('dialog').getByRole('textbox');
    await name.fill('Our_Gear');
    await name.press('Enter');
    table = 'Our_Gear';
    expect(await preview.formula(await preview.addressIn(CHARACTERS, 0, 'Armor'))).toContain('Our_Gear[');
    await reloadAndPlayOn(WORN_WITH_SHIELD);
  });

  test('rows are deleted under a filter, and on a sheet that is not active', async () => {
    const { Armor } = await tinsel();
    const owners = await column('Owner');
    const [first, last] = [owners.indexOf('Dock guard'), owners.lastIndexOf('Dock guard')];
    const others = (await gear()).filter(({ Owner }) => Owner !== 'Dock guard');
    await grid.arrow(await at(-1, 'Owner'));
    await page.getByText('Select All').click();
    await page.getByText('Dock guard', { exact: true }).click();
    await grid.choose('Confirm');
    await undoable(async () =>
      grid.menu(await at(first, 'Item'), { ...ROW, to: await at(last, 'Item') }, /^Delete Selected/),
    );
    await grid.arrow(await at(-1, 'Owner'));
    await grid.choose('Clear Filter');
    expect(await gear()).toEqual(others);

    // No menu reaches another sheet, but Univer's own API does.
    const tests = await preview.records('ShadowrunTests');
    await page.evaluate('univerAPI.getActiveWorkbook().getSheetByName("SR Tests").deleteRows(4, 2) && true');
    expect(await preview.records('ShadowrunTests')).toEqual(tests.toSpliced(1, 2));
    expect(await gear()).toEqual(others);
    await reloadAndPlayOn(Armor);
  });

  test.each([0, 2])('all rows and %i more are deleted, which leaves one blank row', async (more) => {
    const { length } = await gear();
    await undoable(async () =>
      grid.menu(await at(0, 'Item'), { ...ROW, to: await at(length - 1 + more, 'Item') }, /^Delete Selected/),
    );
    expect(await gear()).toMatchObject([{ Owner: '', Item: '', Rating: '', 'Rating now': '' }]);
    await preview.pane.getByText('Armor 0', { exact: true }).waitFor();
    await grid.click(await at(0, 'Owner'));
    await grid.type('Tinsel\tVest\tarmor\tworn\t9\nTinsel\tHelmet\taccessory\tworn\t2\n');
    const look = ({ range }, address) => [range(address).format.fill.color, range(address).format.font.bold];
    expect(await preview.inPage(look, await at(1, 'Item'))).toEqual(['#FFFFFF', false]);
    await reloadAndPlayOn(11);
  });

  test('a header shows its hint, a missing argument is explained, and * is no wildcard', async () => {
    await grid.click(await at(-1, 'Kind'));
    await page
      .getByRole('tooltip')
      .getByText(/accessory/)
      .waitFor();
    await preview.screenshot('edits-hint');
    await grid.click(await at(0, 'Item'));
    await page.getByRole('tooltip').waitFor({ state: 'detached' });

    await grid.click('B10');
    await grid.type('=SR.WEAR(3)\n');
    await grid.click('B10');
    await page.locator('#message', { hasText: 'Missing: wear' }).waitFor();

    await grid.click(await preview.addressIn(CHARACTERS, 1, 'Name'));
    await grid.type('T*\n');
    await reloadAndPlayOn(11);
    expect((await preview.records(CHARACTERS))[1]).toMatchObject({ Name: 'T*', Armor: 0 });
  });

  test('a protected sheet lets only its unlocked cells change, and a sheet hides and unhides', async () => {
    await grid.menu(await at(0, 'Wear'), {}, 'Unlock cells');
    await grid.tabMenu('SR Gear', 'Protect sheet');
    await grid.tabMenu('SR Tests', 'Hide');
    await preview.reload();
    const before = await gear();
    await grid.click(await at(0, 'Rating'));
    await grid.type('1');
    await page.getByText('This sheet is protected').first().waitFor();
    await preview.screenshot('edits-protected');
    await grid.press('Delete', 'Control+b');
    await grid.click(await at(0, 'Wear'), { to: await at(1, 'Wear') });
    await grid.press('Control+d');
    await grid.menu(await at(1, 'Item'), ROW, /^Delete Selected/);
    expect(await gear()).toEqual(before);
    await grid.click(await at(0, 'Wear'));
    await grid.type('2\n');
    await grid.tabMenu('SR Gear', 'Unprotect sheet');

    const tab = page.getByRole('tab', { name: 'SR Tests' });
    expect(await tab.count()).toBe(0);
    await grid.tabMenu('SR Gear', 'Unhide');
    await page.getByRole('menuitem', { name: 'SR Tests' }).click();
    await tab.waitFor();
    await reloadAndPlayOn(9);
  });

  test('in a window 700 px wide the sheet tabs can be used', async () => {
    await page.setViewportSize({ width: 700, height: 700 });
    await reloadAndPlayOn(9);
    await page.getByRole('tab', { name: 'SR Gear' }).click();
    await grid.click(await at(0, 'Owner'), { to: await at(1, 'Item') });
    await preview.screenshot('edits-narrow');
    expect((await page.getByRole('tablist', { name: 'Sheet tabs' }).boundingBox()).width).toBeGreaterThan(150);
    await page.setViewportSize({ width: 1280, height: 900 });
  });

  test('a second tab waits until the first is closed, and then has its work', async () => {
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.getByRole('alert').getByText('open in another tab').waitFor();
    await page.bringToFront();
    await grid.click(await at(0, 'Wear'));
    await grid.type('3\n');
    await playOnAfter(async () => {
      await preview.inPage(({ save }) => save());
      await page.goto('about:blank');
      await second.waitForSelector('body[data-ready]');
      expect(await second.evaluate(`preview.records('${table}')[0].Wear`)).toBe(3);
      await page.goto(second.url());
      await page.getByRole('alert').getByText('open in another tab').waitFor();
      await second.close();
      await preview.ready();
    }, 8);
  });
});

// It was stored after a roll, with a sheet protected, a column inserted in the gear, and every test and two rows deleted.
describe('a workbook that version 1.0 stored in the browser', () => {
  beforeAll(() => start({ snapshot: JSON.parse(readFileSync('tests/fixtures/preview-v1.json', 'utf8')) }));
  afterAll(() => preview.close());

  test('opens whole, mended of what those edits did to it', async () => {
    await preview.pane.getByRole('combobox', { name: 'Character', exact: true }).waitFor({ timeout: 90_000 });
    expect(await preview.records('RollLog')).toMatchObject([
      { Action: expect.stringContaining('2D6+1') },
      { Action: 'Upgrade the workbook to format version 2' },
    ]);
    expect(await preview.inPage(({ host }) => host.workbook.worksheets.getItem('Examples').protection.protected)).toBe(
      true,
    );
    expect(await preview.records('ShadowrunTests')).toMatchObject([{ Test: '' }]);
    const { length } = await gear();
    await grid.click(await at(length, 'Owner'));
    await grid.type('Tinsel\tShield\taccessory\t\theld\t6\n');
    expect((await gear())[length]).toMatchObject({ Use: 'held', 'Rating now': 6, Status: 'intact', Price: '' });
    await reloadAndPlayOn(WITH_SHIELD);
  });
});
