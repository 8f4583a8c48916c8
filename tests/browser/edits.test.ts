import { openRollText, panelText, upkeepPaneText } from '../../src/games/shadowrun/text/pane';
import { upkeepText } from '../../src/games/shadowrun/text/play';
import { sampleNames } from '../../src/games/shadowrun/text/sample';
import { charactersText, gearText } from '../../src/games/shadowrun/text/sheets';
import { editText } from '../../src/text/edits';
import { paneText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';
import { gridOf } from '../support/grid';

const [CHARACTERS, GEAR] = ['ShadowrunCharacters', 'ShadowrunGear'];

describe.each([
  ['en', 'light'],
  ['ja', 'dark'],
])('edits in the grid (%s, %s)', (language, theme) => {
  let preview, grid;
  const t = (text) => text[language] ?? text;
  const button = (label) => preview.buttons(t(label)).first();
  const list = (label) => preview.pane.getByRole('combobox', { name: t(label), exact: true });
  const sees = (text) => preview.pane.getByText(t(text)).first().waitFor();
  const column = async (table, header) => (await preview.records(table)).map((record) => record[t(header)]);
  const cell = (table, row, header) => preview.addressIn(table, row, t(header));
  const owners = (name) => column(GEAR, gearText.owner).then((all) => all.filter((owner) => owner === t(name)).length);
  const chosen = () => list(panelText.character).locator('option:checked').textContent();

  async function type(table, row, header, text) {
    await grid.click(await cell(table, row, header));
    await grid.type(`${text}\n`);
  }

  async function look(name) {
    await preview.screenshot(`edits-${name}-${language}`);
    expect(await preview.violations()).toEqual([]);
  }

  beforeAll(async () => {
    preview = await openPreview({ language, theme });
    grid = gridOf(preview);
    await list(paneText.game).selectOption('shadowrun');
    await button(paneText.setUp.button).click();
    await button(paneText.setUp.button).waitFor({ state: 'detached', timeout: 90_000 });
  });
  afterAll(() => preview.close());

  test('a rename takes gear, an open roll, the picker and her tab along, and Undo takes it back', async () => {
    await list(panelText.character).selectOption({ label: t(sampleNames.mage) });
    await button(sampleNames.sword).click();
    await button(openRollText.confirm).waitFor();
    const owned = await owners(sampleNames.mage);

    await type(CHARACTERS, 1, charactersText.name, 'Wasp');
    await eventually(async () => expect(await owners('Wasp')).toBe(owned));
    await eventually(async () => expect(await preview.sheetNames()).toContain('Wasp'));
    expect(await chosen()).toBe(t(panelText.rolling({ en: 'Wasp', ja: 'Wasp' })));
    await look('renamed');

    await button(paneText.log.undo).click();
    await eventually(async () => expect(await preview.sheetNames()).toContain(t(sampleNames.mage)));
    expect([(await column(CHARACTERS, charactersText.name))[1], await owners(sampleNames.mage)]).toEqual([
      t(sampleNames.mage),
      owned,
    ]);
    await button(openRollText.discard).click();
  });

  test('a counter that is typed back gets a note, not an alarm', async () => {
    await preview.pane.locator('summary', { hasText: t(upkeepPaneText.title) }).click();
    await button(upkeepText.spendEdge).click();
    await eventually(async () => expect((await column(CHARACTERS, charactersText.edgeSpent))[1]).toBe(1));
    await preview.written();
    await grid.click(await cell(CHARACTERS, 1, charactersText.edgeSpent));
    await grid.press('Delete');
    await sees(paneText.lost.typedOver(upkeepText.spendEdge));
    await look('typed-back');
    await button(upkeepText.spendEdge).click();
    await button(paneText.lost.restore).waitFor({ state: 'detached' });
  });

  test('a copied row that is sorted first does not take the original’s undo', async () => {
    const { length } = await preview.records(CHARACTERS);
    const [first, last] = [
      await cell(CHARACTERS, 1, charactersText.name),
      await cell(CHARACTERS, length - 1, charactersText.name),
    ];
    await eventually(async () => expect((await column(CHARACTERS, charactersText.edgeSpent))[1]).toBe(1));
    await preview.written();
    await grid.click(first, { heading: 'row' });
    await grid.press('Control+c');
    await grid.click(last);
    await grid.press('ArrowDown', 'Control+v');
    await sees(editText.badCells);
    await type(CHARACTERS, length, charactersText.name, 'Aaron');
    await preview.inPage(
      ({ host }, name) => host.workbook.tables.getItem(name).sort.apply([{ key: 0, ascending: true }]),
      CHARACTERS,
    );
    await button(paneText.log.undo).click();
    const spent = async (name) =>
      (await preview.records(CHARACTERS)).find((row) => row[t(charactersText.name)] === t(name))[
        t(charactersText.edgeSpent)
      ];
    await eventually(async () => expect([await spent('Aaron'), await spent(sampleNames.mage)]).toEqual([1, '']));
  });

  test('a bad cell is named, and stops only the runner who needs it', async () => {
    const address = await cell(GEAR, 0, gearText.rating);
    const rating = await preview.value(address);
    await type(GEAR, 0, gearText.rating, 'x');
    await sees(editText.badCells);
    await button(sampleNames.sword).waitFor();
    await list(panelText.character).selectOption({ label: t(sampleNames.samurai) });
    await look('bad-cell');
    await preview.showSheet(t(charactersText.sheet));
    await button(paneText.goToCell).click();
    await eventually(async () =>
      expect(await preview.inPage(({ host }) => host.workbook.worksheets.getActiveWorksheet().name)).toBe(
        t(gearText.sheet),
      ),
    );
    await type(GEAR, 0, gearText.rating, rating);
    await button(sampleNames.shoot).waitFor();
  });

  test('a deleted runner’s rows can be left for good, or removed in one click', async () => {
    const remove = async (name) => {
      const row = (await column(CHARACTERS, charactersText.name)).indexOf(t(name));
      await grid.click(await cell(CHARACTERS, row, charactersText.name));
      await grid.press('Delete');
    };
    await remove(sampleNames.guard);
    await button(editText.orphans.leave).click();
    await preview.reload();
    await remove(sampleNames.decker);
    await button(editText.orphans.remove).waitFor();
    expect(await list(editText.orphans.giveTo).inputValue()).toBe('');
    await look('orphans');
    await button(editText.orphans.remove).click();
    await eventually(async () => expect(await owners(sampleNames.decker)).toBe(0));
    await button(editText.orphans.remove).waitFor({ state: 'detached' });
    expect(await owners(sampleNames.guard)).toBeGreaterThan(0);
  });

  test('a table that has lost a header is named, and the tabs and the dice box stay', async () => {
    await type(CHARACTERS, -1, charactersText.name, 'Who');
    await sees(`${t(charactersText.sheet)}!A3`);
    await look('no-header');
    await preview.pane.getByRole('textbox', { name: /Dice command|ダイスコマンド/ }).fill('2D6');
    await preview.page.keyboard.press('Enter');
    await eventually(async () => expect((await preview.records('RollLog')).flatMap(Object.values)).toContain('2D6'));
    await preview.pane.getByRole('tab', { name: t(paneText.tabs.sheets) }).click();
    await button(paneText.setUp.button).waitFor();
  });
});
