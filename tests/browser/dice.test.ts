import { openPreview } from '../support/browser';
import { eventually } from '../support/eventually';

const LOG_SHEET = 'Roll log';
let preview;

const box = () => preview.pane.getByRole('textbox', { name: /^(Dice command|ダイスコマンド)$/ });
const button = (name) => preview.pane.getByRole('button', { name, exact: true });
const onLogSheet = (action) =>
  preview.inPage(`({ host }, name) => (${action})(host.workbook.worksheets.getItem(name))`, LOG_SHEET);
const onLogTable = (action) => preview.inPage(`({ host }) => (${action})(host.workbook.tables.getItem('RollLog'))`);

async function enter(line) {
  await box().fill(line);
  await box().press('Enter');
}

async function log(table = 'RollLog') {
  const rows = (await preview.tableNames()).includes(table) ? await preview.records(table) : [];
  return rows.filter((row) => Object.values(row).some((cell) => cell !== '' && cell !== null));
}

/** The rows that the log gains from `action`, once there are `count` of them and the pane has nothing left to write. */
async function logged(count, action, table = 'RollLog') {
  const before = new Set((await log(table)).map((row) => JSON.stringify(row)));
  await action();
  return eventually(async () => {
    await preview.written();
    const added = (await log(table)).filter((row) => !before.has(JSON.stringify(row)));
    expect(added).toHaveLength(count);
    return added;
  });
}

const facesOf = ({ Dice }) => Dice.split(', ').map(Number);
const total = (row) => facesOf(row).reduce((sum, face) => sum + face);

describe('in English', () => {
  beforeAll(async () => (preview = await openPreview()));
  afterAll(() => preview.close());

  test('a fault is pointed at and selected, and nothing is logged', async () => {
    await enter('2D6+201D6');
    await preview.pane.getByRole('alert').getByText('“201” at character 5').waitFor();
    expect(
      await box().evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
    ).toBe('201');
    expect(await preview.tableNames()).not.toContain('RollLog');
    await preview.screenshot('dice-fault', { paneOnly: true });
  });

  test('the first roll makes the log, and shows the same dice', async () => {
    const [row] = await logged(1, () => enter('３ｄ６＜＝１２　jump the gap'));
    expect(row).toMatchObject({
      Action: '3D6<=12',
      Result: `${total(row)}: ${total(row) <= 12 ? 'success' : 'failure'}`,
      'Rolled or typed': 'rolled',
      Note: 'jump the gap',
    });
    expect(await preview.pane.getByRole('img').first().getAttribute('aria-label')).toContain(row.Dice);
    expect(await box().inputValue()).toBe('');
    await preview.pane.getByText('How to write a command').click();
    expect(await preview.violations()).toEqual([]);
    await preview.screenshot('dice-roll', { paneOnly: true });
    await preview.pane.getByText('How to write a command').click();
  });

  test('text stays text', async () => {
    const notes = ['=1+1', '+2', '@a', '1/2', '007', "'a", '<b>bold</b>'];
    const rows = await logged(notes.length, async () => {
      for (const note of notes) await enter(`-1D1 ${note}`);
    });
    expect(rows).toMatchObject(notes.map((Note) => ({ Action: '-1D1', Dice: '1', Result: '-1', Note })));
  });

  test('arrows walk through earlier commands and back to the draft', async () => {
    await logged(2, () => enter('1D4').then(() => enter('1D8')));
    await box().fill('2D');
    const shown = [];
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown']) {
      await box().press(key);
      shown.push(await box().inputValue());
    }
    expect(shown).toEqual(['1D8', '1D4', '1D8', '2D']);
  });

  test('twenty quick commands give twenty rows, in order', async () => {
    const notes = Array.from({ length: 20 }, (_, index) => `n${index}`);
    await box().clear();
    const rows = await logged(20, () => box().pressSequentially(notes.map((note) => `1D6 ${note}\n`).join('')));
    expect(rows.map(({ Note }) => Note)).toEqual(notes);
  });

  test('twenty quick presses of Roll again give twenty rows', async () => {
    await button('Roll again').focus();
    const rows = await logged(20, () => preview.page.keyboard.type('\n'.repeat(20)));
    expect(new Set(rows.map(({ ID }) => ID)).size).toBe(20);
  });

  test('a repeat gives a row for each roll', async () => {
    const rows = await logged(3, () => enter('x3 2NA+1'));
    expect(rows).toMatchObject([1, 2, 3].map((repeat) => ({ Game: 'Nechronica', Action: `2NA+1 #${repeat}` })));
  });

  test('a secret roll shows only in the pane, outlasts a reload, and is logged when revealed', async () => {
    const [hidden] = await logged(1, () => enter('S5D100 the traitor'));
    expect(hidden).toMatchObject({ Action: 'Secret roll', Dice: '', Result: '', Note: '' });
    await preview.reload();
    const shown = await preview.pane.getByRole('img').first().getAttribute('aria-label');
    const [revealed] = await logged(1, () => button('Reveal').click());
    expect(revealed).toMatchObject({ Action: '5D100', Note: 'the traitor' });
    expect(revealed.Effects).toContain(String(hidden.ID));
    expect(shown).toContain(revealed.Dice);
    expect(await button('Reveal').count()).toBe(0);
  });

  test('real dice are asked for, and cancelling keeps the command', async () => {
    const faces = preview.pane.getByLabel('Your dice (2D6)');
    await preview.pane.getByLabel('Real dice').check();
    await enter('2D6+1');
    await faces.press('Escape');
    await faces.waitFor({ state: 'detached' });
    expect(await box().inputValue()).toBe('2D6+1');
    const [row] = await logged(1, async () => {
      await button('Roll').click();
      await faces.fill('3 4');
      await faces.press('Enter');
    });
    expect(row).toMatchObject({ Dice: '3, 4', Result: '8', 'Rolled or typed': 'typed' });
    await preview.pane.getByLabel('Real dice').uncheck();
  });

  test('a roll made while a cell is being edited is logged when the edit ends', async () => {
    const [row] = await logged(1, async () => {
      await preview.inPage(({ host }) => host.editing.next(true));
      await enter('1D6 while editing');
      await preview.pane.getByText('Waiting for Excel').waitFor();
      await preview.inPage(({ host }) => host.editing.next(false));
    });
    expect(row.Note).toBe('while editing');
  });

  test('a protected log keeps the roll in the pane, and a retry logs the same dice', async () => {
    let shown;
    const [row] = await logged(1, async () => {
      await onLogSheet((sheet) => sheet.protection.protect());
      await enter('5D100');
      await preview.pane.getByText('is protected').waitFor();
      shown = await preview.pane.getByRole('img').first().getAttribute('aria-label');
      await preview.screenshot('dice-protected', { paneOnly: true });
      await onLogSheet((sheet) => sheet.protection.unprotect());
      await button('Try again').click();
    });
    expect(shown).toContain(row.Dice);
  });

  test('a sorted and filtered log takes the roll once', async () => {
    await onLogTable((table) => table.sort.apply([{ key: 0, ascending: false }]));
    await onLogTable((table) => table.columns.getItem('Action').filter.applyValuesFilter(['1D4']));
    expect(await logged(1, () => enter('1D6 filtered'))).toMatchObject([{ Note: 'filtered' }]);
  });

  test('a renamed log is still found', async () => {
    await onLogTable((table) => (table.name = 'Chronicle'));
    await onLogSheet((sheet) => (sheet.name = 'Our story'));
    expect(await logged(1, () => enter('1D6 renamed'), 'Chronicle')).toMatchObject([{ Note: 'renamed' }]);
    expect(await preview.tableNames()).not.toContain('RollLog');
  });

  test('a deleted log is made again', async () => {
    await preview.inPage(({ host }) => host.workbook.worksheets.getItem('Our story').delete());
    expect(await logged(1, () => enter('1D6 afresh'))).toMatchObject([{ Note: 'afresh' }]);
  });

  test.each([
    ['GURPS', '(3D6<=12) ＞ 4[1,1,2] ＞ 4 ＞ 成功', '4: critical, margin 8'],
    ['Ru/Li/Lu/Ra', '(1D100<=60) ＞ 45 ＞ 成功', '45: success, margin 15'],
  ])('%s judges a pasted result', async (Game, line, Result) => {
    await preview.pane.getByRole('combobox', { name: 'Game', exact: true }).selectOption({ label: Game });
    expect(await logged(1, () => enter(line))).toMatchObject([{ Game, Result, 'Rolled or typed': 'typed' }]);
  });

  test('a pool during another game is rolled where it is typed', async () => {
    const game = preview.pane.getByRole('combobox', { name: 'Game' });
    await game.selectOption('GURPS');
    const [row] = await logged(1, () => enter('5B6'));
    await preview.pane.getByText('Choose Shadowrun as the game').waitFor();
    expect([row.Game, await game.inputValue()]).toEqual(['Shadowrun', 'gurps']);
  });
});

describe('in Japanese, in the dark theme', () => {
  beforeAll(async () => (preview = await openPreview({ language: 'ja', theme: 'dark' })));
  afterAll(() => preview.close());

  test('the Enter that confirms a conversion does not roll', async () => {
    const keyboard = await preview.page.context().newCDPSession(preview.page);
    const rows = await logged(1, async () => {
      await box().fill('2D6 ');
      await keyboard.send('Input.imeSetComposition', { text: 'こうげき', selectionStart: 4, selectionEnd: 4 });
      await keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
      await keyboard.send('Input.insertText', { text: '攻撃' });
      expect(await box().inputValue()).toBe('2D6 攻撃');
      await box().press('Enter');
    });
    expect(rows).toMatchObject([{ 行動: '2D6', メモ: '攻撃', 入力方法: '自動' }]);
  });

  test('secret and repeated rolls are legible', async () => {
    await logged(8, async () => {
      await enter('S12B6@5 知覚');
      await enter('x7 2NA+1 +2');
    });
    await preview.pane.getByText('計算には入れていません').waitFor();
    expect(await preview.violations()).toEqual([]);
    await preview.screenshot('dice-ja-dark', { paneOnly: true });
  });
});
