import { activeSheetOf } from '../support/workbook';
import { copiesOf, failure, open } from './open';
import { contentsOf } from './xlsx/support';

const firstSheet = async (book) => (await contentsOf(book)).sheets[0];

test('several areas take a format, a drop-down and a colouring at once', async () => {
  const book = await open();
  await book.run(async (sheet, _, context) => {
    const areas = sheet.getRanges('A1:B2, Sheet1!D4');
    await context.sync();
    areas.format.set({
      font: { bold: true, name: 'Consolas' },
      fill: { color: '#FFEEDD' },
      horizontalAlignment: 'Left',
      wrapText: true,
    });
    areas.format.set({ indentLevel: 2, shrinkToFit: true });
    areas.format.borders.getItem('EdgeBottom').style = 'Double';
    areas.dataValidation.rule = { list: { source: 'a,b', inCellDropDown: true } };
    areas.dataValidation.prompt = { showPrompt: true, title: '', message: 'Pick' };
    areas.conditionalFormats.add('Custom').custom.rule.formula = '=A1="a"';
  });
  for (const copy of await copiesOf(book)) {
    const { cells, validation, colourings } = await firstSheet(copy);
    expect(cells.map(({ at }) => at)).toEqual(['0,0', '0,1', '1,0', '1,1', '3,3']);
    expect(cells.filter(({ bd }) => bd).map(({ at }) => at)).toEqual(['1,0', '1,1', '3,3']);
    const properties = 'font/bold,font/name,fill/color,horizontalAlignment,wrapText,indentLevel,shrinkToFit';
    expect(await copy.load((sheet) => sheet.getRange('D4').format, properties)).toEqual({
      ...{ font: { bold: true, name: 'Consolas' }, fill: { color: '#FFEEDD' } },
      ...{ horizontalAlignment: 'Left', wrapText: true, indentLevel: 2, shrinkToFit: true },
    });
    const ranges = ['0,0,1,1', '3,3,3,3'];
    expect(validation).toMatchObject([{ ranges, formula1: 'a,b', excel: { prompt: { message: 'Pick' } } }]);
    expect(colourings).toMatchObject([{ ranges, rule: { value: '=A1="a"' } }]);
  }
  const indent = book.run((sheet) => void (sheet.getRange('A1').format.indentLevel = 251));
  await expect(indent).rejects.toEqual(failure('InvalidArgument'));
});

test('rows merge each by itself, and any of its cells unmerges one', async () => {
  const book = await open();
  await book.run((sheet) => {
    sheet.getRange('A1:C3').merge(true);
    sheet.getRange('B2').unmerge();
  });
  for (const copy of await copiesOf(book)) expect((await firstSheet(copy)).merges).toEqual(['0,0,0,2', '2,0,2,2']);
});

test.each([
  ['All', []],
  ['Contents', ['style', 'merge', 'colouring', 'validation']],
  ['Formats', ['value', 'validation']],
  ['Hyperlinks', ['value', 'style', 'merge', 'colouring', 'validation']],
  ['RemoveHyperlinks', ['value', 'colouring', 'validation']],
])('clearing %s leaves %j', async (applyTo, left) => {
  const book = await open();
  await book.type('A1', 'a');
  await book.run((sheet) => {
    const range = sheet.getRange('A1:B1');
    range.merge();
    range.format.font.bold = true;
    range.dataValidation.rule = { list: { source: 'a,b', inCellDropDown: true } };
    range.conditionalFormats.add('Custom');
    sheet.getRange().clear(applyTo);
  });
  const { values = [], cells, merges, colourings, validation } = await firstSheet(book);
  const parts = { value: values, style: cells, merge: merges, colouring: colourings, validation };
  expect(Object.keys(parts).filter((part) => parts[part].length > 0)).toEqual(left);
});

test('a formula that is then given the text format still calculates, and what is typed over it is text', async () => {
  const book = await open();
  await book.type('A1', [[1, '=A1*2', '=ISNUMBER(B1)', '=SUM(B1:B2)', '=B1']]);
  await book.run((sheet) => void (sheet.getRange('B1').numberFormat = [['@']]));
  for (const copy of await copiesOf(book)) {
    await copy.type('A1', 4);
    expect(await copy.values('B1:E1')).toEqual([[8, true, 8, 8]]);
    expect(activeSheetOf(copy.host.grid).numberFormat(0, 4)).toBe('General');
    for (const typed of ['007', '1/2', '=A1']) {
      await copy.type('B1', typed);
      expect(await copy.values('B1:E1')).toEqual([[typed, false, 0, typed]]);
    }
  }
});

test('rows take their heights and hiding in one call, which must cover them all', async () => {
  const book = await open();
  const properties = [{ format: { rowHeight: 30 } }, {}, { rowHidden: true }];
  await book.run((sheet) => sheet.getRange('B2:B4').setRowProperties(properties));
  const rowAt = (address) => book.load((sheet) => sheet.getRange(address), 'rowHidden,format/rowHeight');
  expect(await rowAt('A2')).toMatchObject({ rowHidden: false, format: { rowHeight: 30 } });
  expect(await rowAt('A3')).toEqual(await rowAt('A9'));
  expect(await rowAt('A4')).toMatchObject({ rowHidden: true });
  const tooFew = book.run((sheet) => sheet.getRange('B2:B5').setRowProperties(properties));
  await expect(tooFew).rejects.toEqual(failure('InvalidArgument'));
});

test('cells take a format each in one call, and keep what it does not name', async () => {
  const book = await open();
  const paint = (address, properties) => book.run((sheet) => sheet.getRange(address).setCellProperties(properties));
  const formatAt = (address) =>
    book.load((sheet) => sheet.getRange(address).format, 'wrapText,font/bold,font/size,fill/color');
  await book.run((sheet) => sheet.getRange('B2:C2').format.font.set({ bold: true }));
  await paint('B2:C2', [[{ format: { font: { size: 8 }, fill: { color: 'red' }, wrapText: true } }, {}]]);
  expect(await formatAt('B2')).toMatchObject({
    font: { bold: true, size: 8 },
    fill: { color: '#FF0000' },
    wrapText: true,
  });
  expect(await formatAt('C2')).toMatchObject({
    font: { bold: true, size: 11 },
    fill: { color: '#FFFFFF' },
    wrapText: false,
  });
  await expect(paint('B2:C2', [[{}]])).rejects.toEqual(failure('InvalidArgument'));
  await expect(paint('B2', [[{ format: { fill: { color: 'bleu' } } }]])).rejects.toEqual(failure('InvalidArgument'));
  await expect(paint('B2', [[{ style: 'Good' }]])).rejects.toEqual(failure('NotImplemented'));
});

test('columns take their widths and hiding in one call, which must cover them all', async () => {
  const book = await open();
  const properties = [{ format: { columnWidth: 30 } }, { columnHidden: true }];
  await book.run((sheet) => sheet.getRange('B3:C3').setColumnProperties(properties));
  const columnAt = (address) => book.load((sheet) => sheet.getRange(address), 'columnHidden,format/columnWidth');
  expect(await columnAt('B1')).toMatchObject({ columnHidden: false, format: { columnWidth: 30 } });
  expect(await columnAt('C1')).toMatchObject({ columnHidden: true });
  const tooFew = book.run((sheet) => sheet.getRange('B3:D3').setColumnProperties(properties));
  await expect(tooFew).rejects.toEqual(failure('InvalidArgument'));
});
