import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

const SET_UP_TIME = 90_000;
let preview;

const field = (name) => preview.pane.getByRole('textbox', { name, exact: true });
const button = (name) => preview.pane.getByRole('button', { name });
const open = (title) => preview.pane.locator('summary', { hasText: title }).click();
const sees = (text) => preview.pane.getByText(text).filter({ visible: true }).first().waitFor();
const rows = async (table) => ((await preview.tableNames()).includes(table) ? preview.records(table) : []);
const logs = (expected) => eventually(async () => expect((await rows('RollLog')).at(-1)).toMatchObject(expected));

async function start(options) {
  preview = await openPreview(options);
}

async function enter(line) {
  await field(/^(Dice command|ダイスコマンド)$/).fill(line);
  await preview.page.keyboard.press('Enter');
}

async function dice(name, faces) {
  const prompt = preview.pane.getByRole('dialog').getByRole('textbox', { name });
  expect(await prompt.inputValue()).toBe('');
  await prompt.fill(faces);
  await preview.page.keyboard.press('Enter');
}

describe('from an empty workbook, in Japanese', () => {
  beforeAll(() => start({ language: 'ja', height: 1000 }));
  afterAll(() => preview.close());

  test('a mistyped comparison rolls nothing, and its correction is one click', async () => {
    await enter('1d100 < = 50 目星');
    await sees('間違いではありませんか');
    expect(await preview.tableNames()).toEqual([]);
    await preview.screenshot('house-correction-ja', { paneOnly: true });
    await button('1d100<=50 目星 を振る').click();
    await logs({ 行動: '1D100<=50', メモ: '目星' });
  });

  test('a pasted table and a selected range are kept, and a date is named until it is mended', async () => {
    await preview.pane.getByLabel('出目を入力').check();
    await open('登録ロールとランダム表');
    await open('BCDice のオリジナル表を貼り付ける');
    await field('オリジナル表のテキスト').fill('財宝\nD66A\n11-36:=銀貨2D6枚\n44-66:宝石');
    await button('表を登録する').click();
    await logs({ 行動: 'ランダム表：財宝' });
    await open('BCDice のオリジナル表を貼り付ける');

    const [sheet] = await preview.sheetNames();
    await preview.type(`${sheet}!A1`, [
      ['1D6', '遭遇'],
      ['1-3', '何もなし'],
      ['4～6', 'ゴブリンと【財宝】'],
    ]);
    await preview.select(`${sheet}!A1:B3`);
    await open('シートの範囲を表にする');
    await button('選択中のセルを使う').click();
    await sees('日付に変換');
    await preview.screenshot('house-range-ja');
    await button('表を登録する').click();
    await logs({ 行動: 'ランダム表：遭遇' });
    await button(/^遭遇/).click();
    await sees('まだ振れません');

    await preview.type(`${sheet}!A2`, '1～3');
    await button(/^遭遇/).click();
    await dice('1D6', '5');
    await dice('2D6', '3 1');
    await dice('2D6', '4 4');
    await logs({ 行動: '遭遇（1D6）', 結果: '5：ゴブリンと【財宝 13：=銀貨8（2D6）枚】', 出目: '5, 3, 1, 4, 4' });
    expect(await preview.violations()).toEqual([]);
    await preview.showSheet('ランダム表');
    await preview.screenshot('house-tables-ja');
  });

  test('a row typed on the Rolls sheet is a button, and a secret one stays secret', async () => {
    await preview.pane.getByLabel('出目を入力').uncheck();
    await open('ロールを登録する');
    await field('ロールの名前').fill('=目星');
    await field('登録するコマンド').fill('S1D100<=60');
    await button(/^登録する/).click();
    await logs({ 行動: 'ロールを1件登録' });
    await preview.type('登録ロール!D5', '="2D6>="&(3+4)');
    await button(/^2D6>=7 .*成功率58%/).waitFor();
    await preview.screenshot('house-rolls-ja');
    await button(/^=目星 S1D100<=60.*成功率60%/).click();
    await logs({ 行動: 'シークレットダイス', 出目: '' });
    await button('公開する').click();
    await logs({ 行動: '=目星 · 1D100<=60' });
  });

  test('a ruling is noted, and found beside ours after a reload', async () => {
    await preview.pane.getByRole('tab', { name: 'ルール' }).click();
    await open('裁定をメモする');
    await field('項目').fill('クリフハンガーの後');
    await field('裁定の内容').fill('<b>1回</b>だけ振り直せる');
    await preview.screenshot('house-note-ja', { paneOnly: true });
    await button('裁定を保存する').dblclick();
    await logs({ 行動: '裁定：クリフハンガーの後' });
    await preview.reload();
    await preview.pane.getByRole('tab', { name: 'ルール' }).click();
    await field('ルールを検索').fill('くりふはんがー');
    const first = preview.pane.getByRole('tabpanel').getByRole('region').first();
    await first.getByText('この卓の裁定').waitFor();
    expect(await first.innerText()).toContain('<b>1回</b>だけ振り直せる');
    expect([await rows('OwnRulings'), await preview.violations()]).toMatchObject([[{ ゲーム: '' }], []]);
    await preview.screenshot('house-rulings-ja', { paneOnly: true });
  });
});

describe('with a Shadowrun party, in English', () => {
  const runner = async () => (await rows('ShadowrunCharacters'))[0];

  beforeAll(async () => {
    await start({ height: 1000 });
    await preview.pane.getByRole('combobox', { name: 'Game', exact: true }).selectOption('shadowrun');
    await button('Set up sheets').click();
    await preview.pane.getByRole('combobox', { name: 'Character', exact: true }).waitFor({ timeout: SET_UP_TIME });
    await preview.inPage(({ host }) => {
      const table = host.workbook.tables.getItem('ShadowrunCharacters');
      const beside = table.getRange().getColumn(0).getOffsetRange(0, table.columns.items.length);
      beside.getCell(0, 0).values = [['Ammo']];
      table.resize(table.getRange().getBoundingRect(beside));
    });
    await preview.typeInTable('ShadowrunCharacters', 0, { Ammo: 2 });
  }, 2 * SET_UP_TIME);
  afterAll(() => preview.close());

  test('the dice box takes figures, and gives the nearest for an unknown one', async () => {
    await enter('1D1+{Bodd}');
    await sees(/has no figure called “Bodd”. Nearest: BOD/);
    const { Name, BOD, Armor, 'Physical limit': limit } = await runner();
    await enter('1D1+{強靱力}+{Armor}+{Physical limit}');
    await logs({ Character: Name, Result: String(1 + BOD + Armor + limit) });
  });

  test('a palette becomes buttons with odds', async () => {
    await open('Saved rolls and random tables');
    await open('Paste a chat palette');
    await field('The chat palette').fill(
      '2d6+{BOD}>=11 【Force a door】\n({REA}+{INT})B6 Dodge it\n4D6KH3 Stats\nHello!\n1D6+{Lucky} Omen',
    );
    await sees('“Hello!”');
    await preview.screenshot('house-palette-en', { paneOnly: true });
    await button(/^Save /).click();
    await open('Paste a chat palette');
    await button(/^Stats 4D6KH3 · 3 to 18, average 12.2/).waitFor();
    expect(await button(/^Omen .*no figure called “Lucky”/).getAttribute('aria-disabled')).toBe('true');
    await button(/^Force a door .*%/).click();
    await logs({ Action: `Force a door · 2D6+${(await runner()).BOD}>=11` });
  });

  test('a cost is written with its roll and undone with it, and stops at nothing', async () => {
    await open('Save a roll');
    await field('Name of the roll').fill('Burst');
    await field('Its command').fill('2D6+{AGI}');
    await field('Its cost, if any').fill('Ammo −2');
    await button(/^Save /).click();
    await open('Saved rolls and random tables');
    await button(/^Burst/).click();
    await logs({ Effects: 'Ammo 2 → 0' });
    await button(/^Burst Ammo is 0/).waitFor();
    expect([(await runner()).Ammo, await preview.violations()]).toEqual([0, []]);
    await preview.showSheet('Rolls');
    await preview.screenshot('house-rolls-en');
    await preview.pane.getByRole('region', { name: 'Last result' }).getByRole('button', { name: 'Undo' }).click();
    await eventually(async () => expect((await runner()).Ammo).toBe(2));
  });

  test('a pool opens in the panel, and pays when it is confirmed, even after a reload', async () => {
    await preview.typeInTable('SavedRolls', 1, { Cost: 'Ammo -1' });
    await preview.pane.getByLabel('Real dice').check();
    await button(/^Dodge it .*Ammo -1/).click();
    const { REA, INT } = await runner();
    await dice(`${REA + INT}D6`, '5'.repeat(REA + INT));
    await button(/^Confirm/).waitFor();
    await preview.reload();
    expect((await runner()).Ammo).toBe(2);
    await button(/^Confirm.*Ammo -1/).click();
    await logs({ Action: expect.stringContaining('Dodge it'), Effects: 'Ammo 2 → 1' });
  });
});
