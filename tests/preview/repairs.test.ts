import fc from 'fast-check';
import { eventually } from '../support/eventually';
import { activeSheetOf } from '../support/workbook';
import { open, openGear } from './open';

const { LexerTreeBuilder } = globalThis.nodeRequire('@univerjs/engine-formula');
const { InsertDefinedNameCommand } = globalThis.nodeRequire('@univerjs/sheets');
const { SheetsDataValidationValidatorService } = globalThis.nodeRequire('@univerjs/sheets-data-validation');
const { AddConditionalRuleMutation, ConditionalFormattingService } = globalThis.nodeRequire(
  '@univerjs/sheets-conditional-formatting',
);

test('a total keeps counting an appended row after the next edit', async () => {
  const book = await openGear();
  await book.run((_, { names }) => void names.add('Ratings', '=Gear[Rating]'));
  await book.type('E1', [['=SUM(Gear[Rating])', '=SUM(Ratings)']]);
  await book.type('A4', [['Helmet', 10]]);
  await book.type('B2', 1);
  expect(await book.values('E1:F1')).toEqual([[23, 23]]);
});

test('formulas on two sheets stay right through any run of edits, and Univer has no complaint', async () => {
  const complaints = jest.spyOn(globalThis.nodeRequire('node:console'), 'error');
  const edit = fc.record({ row: fc.nat(6), rating: fc.nat(20), asFormula: fc.boolean(), sorts: fc.boolean() });
  const staysRight = async (edits) => {
    const book = await openGear();
    await book.addSheet('Totals');
    await book.type('Totals!A1', [[0, '=SUM(Gear[Now])', '=B1+MAX(Gear[Rating])']]);
    const ratings = [9, 12];
    for (const { row, rating, asFormula, sorts } of edits) {
      const at = Math.min(row, ratings.length);
      await book.typeInTable('Gear', at, { Rating: asFormula ? `=Totals!$A$1+${rating}` : rating });
      ratings[at] = rating;
      if (sorts) await book.sort('Gear', 'Rating');
      if (sorts) ratings.sort((a, b) => a - b);
      const total = ratings.reduce((sum, each) => sum + Math.max(each - 2, 0), 0);
      expect(await book.values('Totals!B1:C1')).toEqual([[total, total + Math.max(...ratings)]]);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 8 }), staysRight), { numRuns: 5 });
  expect(complaints).not.toHaveBeenCalled();
});

test('a half-typed table reference does not break the next formula', async () => {
  const book = await openGear();
  book.host.grid.injector.get(LexerTreeBuilder).sequenceNodesBuilder('=SUM(Gear[Rat');
  await book.type('E1', '=B2+40');
  expect(await book.value('E1')).toBe(49);
});

test('a table may share its name with a sheet', async () => {
  const book = await openGear();
  await book.renameSheet('Sheet1', 'Kit');
  await book.renameTable('Gear', 'Kit');
  await book.type('E1', '=SUM(Kit[Now])+Kit!B2');
  expect(await book.value('E1')).toBe(26);
});

test('a name can be defined through Univer once a table exists', async () => {
  const book = await openGear();
  book.host.grid.execute(InsertDefinedNameCommand, { id: 'first', name: 'First', formulaOrRefString: 'Sheet1!$B$2' });
  await book.type('E1', '=First');
  expect(await book.value('E1')).toBe(9);
});

test('a list may follow an operator, but not a value', async () => {
  const book = await open();
  await book.type('A1', [[3, '=A1*{1;2}', '=A1{1;2}']]);
  expect(await book.values('B1:B2')).toEqual([[3], [6]]);
  expect(await book.value('C1')).toMatch(/^#/);
});

test('a restored workbook calculates with our functions', async () => {
  const first = await open();
  first.holdFunctions();
  await first.type('A1', '=GURPS.DEATHCHECKS(15,6)');
  const book = await open({ snapshot: await first.save() });
  expect(await book.values('A1:A2')).toEqual([[-15], [-23]]);
});

test('a cell-value rule colours every cell of a spill, as it changes', async () => {
  const book = await open();
  const { grid } = book.host;
  await book.type('A1', [[1, '=SEQUENCE(3,1,A1)']]);
  const style = { bg: { rgb: '#FF0000' } };
  activeSheetOf(grid).execute(AddConditionalRuleMutation, {
    rule: {
      cfId: 'high',
      ranges: [{ startRow: 0, endRow: 2, startColumn: 1, endColumn: 1 }],
      rule: { type: 'highlightCell', subType: 'number', operator: 'greaterThan', value: 2, style },
    },
  });
  const formats = grid.injector.get(ConditionalFormattingService);
  const coloured = () =>
    [0, 1, 2].map((row) => Boolean(formats.composeStyle(grid.unitId, activeSheetOf(grid).id, row, 1)?.style?.bg));
  await eventually(() => expect(coloured()).toEqual([false, false, true]));
  await book.type('A1', 2);
  await eventually(() => expect(coloured()).toEqual([false, true, true]));
  await book.type('B1', '');
  await eventually(() => expect(coloured()).toEqual([false, false, false]));
});

test('a formula rule is worked out once its cells are drawn, and then follows them', async () => {
  const book = await open();
  const { grid } = book.host;
  await book.type('A1', [[1], [5]]);
  const { rule, format } = book.host.workbook.worksheets
    .getActiveWorksheet()
    .getRange('A1:A2')
    .conditionalFormats.add('Custom').custom;
  rule.formula = '=A1>2';
  format.fill.color = '#FF0000';
  const reopened = await open({ snapshot: await book.save() });
  const { injector, unitId } = reopened.host.grid;
  const formats = injector.get(ConditionalFormattingService);
  const coloured = () =>
    [0, 1].map((row) => Boolean(formats.composeStyle(unitId, activeSheetOf(grid).id, row, 0)?.style?.bg));
  expect(coloured()).toEqual([false, false]);
  await eventually(() => expect(coloured()).toEqual([false, true]));
  await reopened.type('A1', 3);
  await eventually(() => expect(coloured()).toEqual([true, true]));
});

test('a sheet that changed out of sight has the right colours when it is shown', async () => {
  const book = await open();
  const { grid } = book.host;
  const sheet = activeSheetOf(grid);
  await book.type('A1', 1);
  const style = { bg: { rgb: '#FF0000' } };
  sheet.execute(AddConditionalRuleMutation, {
    rule: {
      cfId: 'high',
      ranges: [{ startRow: 0, endRow: 0, startColumn: 0, endColumn: 0 }],
      rule: { type: 'highlightCell', subType: 'number', operator: 'greaterThan', value: 2, style },
    },
  });
  const isColoured = () =>
    Boolean(grid.injector.get(ConditionalFormattingService).composeStyle(grid.unitId, sheet.id, 0, 0)?.style?.bg);
  expect(isColoured()).toBe(false);
  await book.addSheet('Other');
  await book.select('Other!A1');
  await book.type('Sheet1!A1', 3);
  await book.select('Sheet1!A1');
  await eventually(() => expect(isColoured()).toBe(true));
});

test('LET and LAMBDA give the same when they are calculated again', async () => {
  const book = await open();
  await book.type('A1', [['=LET(x,2,y,x,x*y)', '=LAMBDA(x,x+1)(2)']]);
  book.host.grid.calculation.recalculateAll();
  expect(await book.values('A1:B1')).toEqual([[4, 3]]);
});

test('Gear[@x] is read, and kept as written', async () => {
  const book = await openGear();
  await book.type('C2', '=Gear[@Rating]+Gear[@[Rating]]&"[@x]"');
  expect(await book.values('C2:C3')).toEqual([['18[@x]'], ['24[@x]']]);
  expect(await book.formula('C3')).toBe('=Gear[@Rating]+Gear[@[Rating]]&"[@x]"');
});

test('A1# follows a spill that grows and shrinks', async () => {
  const book = await open();
  await book.type('A1', [[3, '=SEQUENCE(A1)', '=SUM(B1#)', '=SUM(Sheet1!$B$1#)&" B1#"']]);
  for (const [length, sum] of [
    [3, 6],
    [5, 15],
    [2, 3],
  ]) {
    await book.type('A1', length);
    expect(await book.values('C1:D1')).toEqual([[sum, `${sum} B1#`]]);
  }
});

test("INDEX reads another sheet's table", async () => {
  const book = await openGear();
  await book.addSheet('Card');
  await book.type('Card!E1', '=INDEX(Gear[Rating],MATCH("Coat",Gear[Name],0))');
  expect(await book.value('Card!E1')).toBe(12);
});

test('a 0 is not empty text, however often it is compared', async () => {
  const book = await openGear();
  await book.type('E1', [[0, '=E1=""', '=E1=""', '=E1=0']]);
  expect(await book.values('F1:H1')).toEqual([[false, false, true]]);
});

test('MAXIFS and XMATCH from the end do not take a calculated TRUE for 1', async () => {
  const book = await open();
  await book.type('A1', [
    [0.5, 'x', '=MAXIFS(A1:A2,B1:B2,"x")', '=ISNA(XMATCH(1,A1:A2,0,-1))'],
    ['=1=1', 'x', '', ''],
  ]);
  expect(await book.values('C1:D1')).toEqual([[0.5, true]]);
});

test('MAXIFS and MINIFS give 0 when nothing matches', async () => {
  const book = await openGear();
  await book.type('E1', [['=MAXIFS(Gear[Rating],Gear[Name],"Hat")+1', '=MINIFS(Gear[Rating],Gear[Name],"Coat")+1']]);
  expect(await book.values('E1:F1')).toEqual([[1, 13]]);
});

test('validation that comes after its sheet was deleted does nothing', async () => {
  const book = await open();
  const { grid, workbook } = book.host;
  const { id } = workbook.worksheets.add('Scratch');
  await book.deleteSheet('Scratch');
  const validator = grid.injector.get(SheetsDataValidationValidatorService);
  expect(await validator.validatorRanges(grid.unitId, id, [workbook.getActiveCell().area])).toHaveLength(0);
});

test('CHOOSE with an array of indexes sets whole columns side by side', async () => {
  const book = await openGear();
  await book.type('E1', '=CHOOSE({1,2},Gear[Rating],Gear[Name])');
  const rows = await book.values('A2:B3');
  expect(await book.values('E1:F2')).toEqual(rows.map((row) => row.toReversed()));
});

test('FILTER keeps or drops a single row', async () => {
  const book = await openGear();
  await book.type('E1', [['=FILTER(A2:B2,A2="Vest","none")'], ['=FILTER(A2:B2,A2="Coat","none")']]);
  expect(await book.values('E1:F2')).toEqual([
    ['Vest', 9],
    ['none', ''],
  ]);
});

test('an error that is looked up is the result', async () => {
  const book = await openGear();
  await book.type('E1', [['=NOSUCH()', '=XLOOKUP(E1,Gear[Name],Gear[Rating],"none")', '=XMATCH(E1,Gear[Name])']]);
  expect(await book.values('E1:G1')).toEqual([['#NAME?', '#NAME?', '#NAME?']]);
});

test('* and ? are wildcards only where Excel takes them so', async () => {
  const book = await openGear();
  await book.type('E1', [['*', 'V?st']]);
  const expected = {
    '=A2=E1': false,
    '=A2=F1': false,
    '=E1="*"': true,
    '=A2<>E1': true,
    '="!">E1': false,
    '="!">=E1': false,
    '="!"<E1': true,
    '=E1<=E1': true,
    '=SUM(IF(Gear[Name]=E1,Gear[Rating],0))': 0,
    '=SWITCH(A2,E1,"wild","plain")': 'plain',
    '=XLOOKUP(F1,Gear[Name],Gear[Rating],"none")': 'none',
    '=IFNA(XMATCH(F1,Gear[Name]),"none")': 'none',
    '=XLOOKUP(F1,Gear[Name],Gear[Rating],"none",2)': 9,
    '=MATCH(F1,Gear[Name],0)': 1,
    '=COUNTIF(Gear[Name],E1)': 2,
  };
  const formulas = Object.keys(expected);
  await book.type('A10', [formulas]);
  const [results] = await book.values('A10:O10');
  expect(Object.fromEntries(formulas.map((formula, index) => [formula, results[index]]))).toEqual(expected);
});

test("a table's name may have an underscore or a full stop, in a cell or a defined name", async () => {
  const book = await openGear();
  await book.run((_, { names }) => void names.add('Current', '=Gear[Now]'));
  await book.type('E1', [['=SUM(Gear[Now])+ROWS(Gear)', '=SUM(Current)']]);
  for (const name of ['My_Gear', 'My.Gear', '装備_1']) {
    await book.renameTable('Gear', name);
    expect([await book.formula('E1'), await book.value('E1')]).toEqual([`=SUM(${name}[Now])+ROWS(${name})`, 19]);
    expect(await book.value('F1')).toBe(17);
    await book.renameTable(name, 'Gear');
  }
});
