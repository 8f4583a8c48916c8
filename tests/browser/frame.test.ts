import { sampleNames } from '../../src/games/shadowrun/text/sample';
import { charactersText, gearText } from '../../src/games/shadowrun/text/sheets';
import { paneText } from '../../src/text/pane';
import { sheetText } from '../../src/text/sheets';
import { upkeepText } from '../../src/text/upkeep';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

describe.each([
  ['en', 'light'],
  ['ja', 'dark'],
])('what every game shares (%s, %s)', (language, theme) => {
  let preview;
  const t = (text) => text[language];
  const button = (label) => preview.pane.getByRole('button', { name: t(label) }).first();
  const tab = (name) => preview.pane.getByRole('tab', { name: t(paneText.tabs[name]) });
  const says = (text) => preview.pane.getByText(t(text)).first().waitFor();
  const clock = async () => (await preview.records('Settings'))[1][t(sheetText.settings.value)];
  const setClock = (seconds) => preview.typeInTable('Settings', 1, { [t(sheetText.settings.value)]: seconds });

  async function look(name) {
    await preview.screenshot(`frame-${name}-${language}`);
    expect(await preview.violations()).toEqual([]);
  }

  const becomes = (read, expected) => eventually(async () => expect(await read()).toBe(expected));

  beforeAll(async () => {
    preview = await openPreview({ language, theme });
    await preview.pane.getByRole('combobox', { name: t(paneText.game), exact: true }).selectOption('shadowrun');
    await button(paneText.setUp.button).click();
    await button(paneText.setUp.button).waitFor({ state: 'detached', timeout: 90_000 });
  });
  afterAll(() => preview.close());

  test('set-up opens the first character’s tab', async () => {
    const active = await preview.inPage(({ host }) => host.workbook.worksheets.getActiveWorksheet().name);
    expect(active).toBe(t(sampleNames.samurai));
  });

  test('the tabs work by keyboard', async () => {
    await tab('play').press('ArrowRight');
    await preview.page.keyboard.press('Enter');
    expect(await tab('night').getAttribute('aria-selected')).toBe('true');
  });

  test('a cell that was put back is noticed and restored', async () => {
    await button({ en: '+10 min', ja: '+10分' }).click();
    await becomes(clock, 600);
    await preview.written();
    await setClock(0);
    await button(paneText.lost.restore).waitFor();
    await preview.showSheet(t(sheetText.settings.sheet));
    await look('lost');
    await button(paneText.lost.restore).click();
    await becomes(clock, 600);
    await preview.written();
  });

  test('an undo that no longer fits asks what to do', async () => {
    await tab('play').click();
    await setClock(100);
    await button(paneText.log.undo).click();
    await button(paneText.unwritten.keep).waitFor();
    await preview.showSheet(t(sheetText.log.sheet));
    await look('conflict');
    await button(paneText.unwritten.overwrite).click();
    await becomes(clock, 0);
  });

  test('a renamed character gets their rows back', async () => {
    await preview.typeInTable('ShadowrunCharacters', 0, { [t(charactersText.name)]: "'=Zed" });
    await becomes(async () => (await preview.records('ShadowrunGear'))[0][t(gearText.owner)], '=Zed');
  });

  test('a character is shared, and the formulas need no repair', async () => {
    await tab('sheets').click();
    await preview.pane.getByRole('combobox', { name: t(paneText.sheets.share) }).selectOption(t(sampleNames.mage));
    await button(paneText.sheets.shareButton).click();
    await button(upkeepText.repair).click();
    await says(upkeepText.repaired(0));
    expect(await preview.value('A1')).toBe(t(sampleNames.mage));
    await look('shared');
  });
});
