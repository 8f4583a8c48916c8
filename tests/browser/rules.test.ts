import { openPreview } from '../support/browser';

let preview;
afterEach(() => preview.close());

test('a rule is found, and its example goes into the selected cell only if that is empty', async () => {
  preview = await openPreview();
  const { pane } = preview;
  await pane.getByRole('tab', { name: 'Rules' }).click();
  await pane.getByRole('heading', { name: 'Nechronica' }).waitFor();
  await preview.screenshot('rules-contents', { paneOnly: true });

  await pane.getByLabel('Search rules').fill('DEATHCHECKS');
  const formula = await pane.locator('code').first().textContent();
  const insert = pane.getByRole('button', { name: 'Put in selected cell' }).first();
  await preview.type('M1', 'mine');
  await preview.select('M1');
  await insert.click();
  await pane.getByText('The selected cell is not empty').waitFor();
  expect(await preview.value('M1')).toBe('mine');

  await preview.select('M2');
  await insert.click();
  await pane.getByText('Entered in M2.').waitFor();
  expect(await preview.formula('M2')).toBe(formula);
  expect(await preview.value('M2')).toBeLessThan(0);
  expect(await preview.violations()).toEqual([]);
  await preview.screenshot('rules-found', { paneOnly: true });
});

test('the Japanese pane is searched in either language', async () => {
  preview = await openPreview({ language: 'ja', theme: 'dark' });
  const { pane } = preview;
  await pane.getByRole('tab', { name: 'ルール' }).click();
  const search = pane.getByLabel('ルールを検索');
  for (const query of ['cliffhanger', 'くりふはんがー']) {
    await search.fill(query);
    expect(await pane.getByRole('heading', { level: 2 }).first().textContent()).toContain('クリフハンガー');
  }
  expect(await preview.violations()).toEqual([]);
  await preview.screenshot('rules-ja-dark', { paneOnly: true });

  await search.fill('zzz');
  await pane.getByText('すべての語を含むルールはありません').waitFor();
});
