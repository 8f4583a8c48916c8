import { failure, open, openGear } from './open';

const write = (address, value) => (sheet) => void (sheet.getRange(address).values = [[value]]);

test('office.js sees Excel, in the chosen language and theme, with the sets of the manifest', async () => {
  const { Office } = await open({ locale: 'ja-JP', theme: 'dark' });
  expect(Office.context).toMatchObject({ host: 'Excel', displayLanguage: 'ja-JP' });
  expect(Office.context.officeTheme.bodyBackgroundColor).toBe('#262626');
  const supports = (version) => Office.context.requirements.isSetSupported('ExcelApi', version);
  expect([supports('1.13'), supports('1.14')]).toEqual([true, false]);
});

test.each([
  ['an API above the manifest', 'ApiNotFound', (sheet) => sheet.getRange('A1').getPrecedents()],
  ['an API that the preview lacks', 'NotImplemented', (sheet) => sheet.charts.getCount()],
  ['a property that the preview lacks', 'NotImplemented', (sheet) => (sheet.standardWidth = 9)],
  ['a missing sheet', 'ItemNotFound', (_, { worksheets }) => worksheets.getItem('Nope').activate()],
  ['a sheet name in use', 'ItemAlreadyExists', (_, { worksheets }) => worksheets.add('sheet1')],
  ['a bad sheet name', 'InvalidArgument', (_, { worksheets }) => worksheets.add('Ru/Li')],
  ['reading before loading', 'PropertyNotLoaded', (sheet) => sheet.name],
])('%s fails', async (_, code, batch) => {
  const book = await open();
  await expect(book.run(async (...args) => void batch(...args))).rejects.toEqual(failure(code));
});

test('a batch runs in order, and a range stays where it was made', async () => {
  const book = await openGear();
  await book.run(async (sheet, _, context) => {
    const body = sheet.tables.getItem('Gear').getDataBodyRange();
    const before = sheet.getRange('C2').load('values');
    sheet.getRange('B2').values = [[4]];
    const after = sheet.getRange('C2').load('values');
    body.getRowsBelow(1).values = [['Helmet', 5, null]];
    await context.sync();
    body.load('address');
    await context.sync();
    expect([before.values, after.values, body.address]).toEqual([[[7]], [[2]], 'Sheet1!A2:C3']);
  });
  expect(book.batches).toHaveLength(3);
});

test('a missing item is a null object', async () => {
  const book = await open();
  await book.run(async (sheet, { worksheets, tables, names, settings }, context) => {
    const missing = [worksheets, tables, names, settings].map((items) => items.getItemOrNullObject('Nope'));
    missing.push(sheet.getUsedRangeOrNullObject(true).load('address'));
    await context.sync();
    expect(missing.map((item) => item.isNullObject)).toEqual([true, true, true, true, true]);
  });
});

test('while a cell is being edited a batch fails, or waits if it asked to', async () => {
  const book = await open();
  book.startEditing();
  const waiting = book.Excel.run({ delayForCellEdit: true }, async ({ workbook }) =>
    write('A1', 'late')(workbook.worksheets.getActiveWorksheet()),
  );
  await expect(book.run(write('A1', 'now'))).rejects.toEqual(failure('InvalidOperationInCellEditMode'));
  expect(await book.value('A1')).toBe('');
  book.stopEditing();
  await waiting;
  expect(await book.value('A1')).toBe('late');
});

test('a request or a response over 5 MB is refused', async () => {
  const book = await open();
  const long = 'x'.repeat(30_000);
  const rows = Array.from({ length: 200 }, () => [long]);
  await expect(book.run((sheet) => void (sheet.getRange('A1:A200').values = rows))).rejects.toEqual(
    failure('RequestPayloadSizeLimitExceeded'),
  );
  await book.type('A1', rows);
  await expect(book.load((sheet) => sheet.getRange('A1:A200'), 'values')).rejects.toEqual(
    failure('ResponsePayloadSizeLimitExceeded'),
  );
});

test('events say what changed and who changed it, unless they are turned off', async () => {
  const book = await open();
  await book.addSheet('Log');
  const seen = [];
  await book.run(async (_, { worksheets }) => {
    for (const event of [worksheets.onChanged, worksheets.onDeleted, worksheets.onCalculated]) {
      event.add(async ({ type, source, address }) => void seen.push([type, source, address].filter(Boolean).join(' ')));
    }
  });
  await book.type('A1', '=1+1');
  await book.asCoauthor(() => book.type('B2', [[1, 2]]));
  await book.deleteSheet('Log');
  await book.run(async (sheet, _, { runtime }) => {
    runtime.enableEvents = false;
    write('C3', 1)(sheet);
  });
  await book.settle();
  expect(seen).toEqual([
    'WorksheetChanged Local A1',
    'WorksheetCalculated A1',
    'WorksheetChanged Remote B2:C2',
    'WorksheetDeleted Local',
  ]);
});

test('a saved workbook reopens with its tables, names, settings, protection and active sheet', async () => {
  const first = await openGear();
  await first.run((_, { worksheets, names, settings }) => {
    names.add('Ratings', '=Gear[Rating]');
    settings.add('format', { version: 1 });
    const notes = worksheets.add('Notes');
    notes.getRange('A1').formulas = [['=SUM(Ratings)']];
    notes.protection.protect();
    notes.activate();
  });
  const book = await open({ snapshot: await first.save() });
  await book.type('Sheet1!A4', [['Helmet', 5]]);
  expect([await book.value('Sheet1!C4'), await book.value('A1'), await first.value('A1')]).toEqual([3, 26, 21]);
  expect((await book.load((_, { settings }) => settings, 'items/key,items/value')).items).toEqual([
    { key: 'format', value: { version: 1 } },
  ]);
  await expect(book.run(write('B1', 1))).rejects.toEqual(failure('AccessDenied'));
});

describe('the harness', () => {
  const writeTwo = (sheet) => ['A1', 'A2'].forEach((address) => write(address, 1)(sheet));

  test('fails an action and keeps those before it', async () => {
    const book = await open();
    await book.run(writeTwo);
    await book.type('A1', [[''], ['']]);
    const fault = book.failAction(book.batches[0].actions.lastIndexOf('Values'));
    await expect(book.run(writeTwo)).rejects.toEqual(failure('GeneralException'));
    expect([fault.happened, await book.values('A1:A2')]).toEqual([true, [[1], ['']]]);
  });

  test('loses the reply to a batch that was applied', async () => {
    const book = await open();
    book.loseReply({ when: ({ writes }) => writes });
    await book.load((sheet) => sheet.getRange('A1'), 'values');
    await expect(book.run(writeTwo)).rejects.toEqual(failure('GeneralException'));
    expect(await book.values('A1:A2')).toEqual([[1], [1]]);
  });

  test('acts between two batches', async () => {
    const book = await open();
    book.beforeBatch(() => book.type('A1', 'theirs'), { skip: 1 });
    const read = async () => (await book.load((sheet) => sheet.getRange('A1'), 'values')).values[0][0];
    expect([await read(), await read()]).toEqual(['', 'theirs']);
  });

  test('holds function results', async () => {
    const book = await openGear();
    await book.type('E2', '=C2+1');
    book.holdFunctions();
    await book.type('B2', 4);
    expect(await book.values('C2:C3')).toEqual([['#BUSY!'], [10]]);
    expect(await book.value('E2')).toBe('#BUSY!');
    await book.releaseFunctions();
    expect(await book.values('C2:C3')).toEqual([[2], [10]]);
  });
});
