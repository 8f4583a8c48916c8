import { openRollText } from '../../src/games/shadowrun/text/pane';
import { sampleNames } from '../../src/games/shadowrun/text/sample';
import { charactersText, gearText } from '../../src/games/shadowrun/text/sheets';
import { chartText } from '../../src/text/charts';
import { editText } from '../../src/text/edits';
import { journalText, luckText, summaryText } from '../../src/text/journal';
import { paneText } from '../../src/text/pane';
import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';
import { gridOf } from '../support/grid';

describe.each([
  ['en', 'light'],
  ['ja', 'dark'],
])('the journal (%s, %s)', (language, theme) => {
  let preview;
  const t = (text) => text[language] ?? text;
  const button = (label) => preview.buttons(t(label)).first();
  const tab = (name) => preview.pane.getByRole('tab', { name: t(paneText.tabs[name]) }).click();
  const journal = () => preview.pane.getByRole('region', { name: t(journalText.title) });
  const reads = (text) => journal().getByText(t(text)).first().waitFor();
  const unfold = (title) =>
    preview.pane.locator('summary').getByText(t(title), { exact: true }).filter({ visible: true }).first().click();
  const edits = async () =>
    (await preview.records('RollLog')).filter((row) => Object.values(row).includes(t(editText.typed)));

  async function type(table, header, text) {
    const [grid, before] = [gridOf(preview), (await edits()).length];
    await grid.click(await preview.addressIn(table, 0, t(header)));
    await grid.type(`${text}\n`);
    await eventually(async () => expect(await edits()).toHaveLength(before + 1));
  }

  async function look(name) {
    await preview.screenshot(`journal-${name}-${language}`, { paneOnly: true });
    expect(await preview.violations()).toEqual([]);
  }

  beforeAll(async () => {
    preview = await openPreview({ language, theme, height: 1300 });
    await tab('night');
    await reads(journalText.nothing);
    await preview.pane.getByRole('textbox', { name: t(paneText.night.player) }).fill('Mina');
    await tab('play');
    await preview.pane.getByRole('combobox', { name: t(paneText.game), exact: true }).selectOption('shadowrun');
    await button(paneText.setUp.button).click();
    await button(paneText.setUp.button).waitFor({ state: 'detached', timeout: 90_000 });
  });
  afterAll(() => preview.close());

  test('the odds on a button have a picture, and its figures a table', async () => {
    await unfold(paneText.oddsPicture);
    await preview.pane.getByRole('combobox', { name: t(chartText.roll) }).selectOption({ label: t(sampleNames.dodge) });
    await unfold(chartText.figures);
    // No hit on ten dice is (2/3)^10.
    expect(await preview.pane.getByRole('table').getByRole('cell').first().innerText()).toBe('2%');
    await preview.pane.getByRole('figure').last().scrollIntoViewIfNeeded();
    await look('odds');
    await button(sampleNames.dodge).click();
    await button(openRollText.confirm).click();
  });

  test('a night’s summary tells what was typed, and is there after a reload', async () => {
    await type('ShadowrunGear', gearText.wear, 3);
    await type('ShadowrunCharacters', charactersText.nuyen, 4000);
    await tab('night');
    await button(paneText.night.end).dblclick();
    await reads(summaryText.of(1));
    await type('ShadowrunGear', gearText.wear, 12);
    await preview.reload();
    await tab('night');
    await unfold(summaryText.soFar);
    await reads(summaryText.broke);
    await button(journalText.night(1)).click();
    await reads(summaryText.spent);
    expect(await journal().innerText()).not.toContain(t(sampleNames.mage));
    await unfold(luckText.heading);
    await reads(luckText.key);
    expect(await journal().getByRole('figure').innerText()).toMatch(/^Mina.*10/);
    await look('night');
  });

  test('a character and an item have their stories', async () => {
    await button(journalText.views.characters).click();
    await reads(sampleNames.dodge);
    await look('character');
    await button(journalText.views.items).click();
    await unfold(chartText.figures);
    const ratings = async () => (await journal().getByRole('cell').allInnerTexts()).map(parseFloat);
    await eventually(async () => expect(await ratings()).toEqual([12, 9, 0]));
    await look('item');
  });
});
