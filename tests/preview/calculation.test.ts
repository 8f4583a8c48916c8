import fc from 'fast-check';
import { copiesOf, open, openGear } from './open';
import { partsOf, readFile, saveFile, zipOf } from './xlsx/support';

/** The cells, such as `C2`, that call one of our functions while `change` is made. */
async function callsDuring(book, change) {
  const call = jest.spyOn(book.host.functions, 'call');
  await change();
  const cells = call.mock.calls.map(([, , [, row, column]]) => `${'ABCDEFGH'[column]}${row + 1}`);
  call.mockRestore();
  return cells.sort();
}

test('an edit or a new row calculates what depends on it, once, and nothing else', async () => {
  const book = await openGear();
  await book.type('E1', [['=SR.WEAR(SUM(Gear[Now])+B2,1)', '=SR.WEAR(H1,1)']]);
  expect(await callsDuring(book, () => book.type('B2', 5))).toEqual(['C2', 'E1']);
  expect(await callsDuring(book, () => book.type('A4', [['Helmet', 4]]))).toEqual(['C4', 'E1']);
  expect(await callsDuring(book, () => book.addSheet('Notes'))).toEqual([]);
  expect(await book.value('E1')).toBe(3 + 10 + 2 + 5 - 1);
});

test('a reader follows the cell of a spill that it reads, and a list written in a formula stays as written', async () => {
  const book = await open();
  await book.type('A1', [[1, '={0;1}*A1', '=B1+5', '=B2+5', '=SUM(SORT({3;1;2})*{1;10;100})+A1', '=SUM(B1#)']]);
  expect(await book.value('F1')).toBe(1);
  await book.type('A1', 2);
  expect(await book.values('C1:F1')).toEqual([[5, 7, 323, 2]]);
});

test.each([
  ['=SUM(Gear[Rating])', 25],
  ['=SUM(-Gear[Rating])', -25],
  ['=IF(TRUE,ROWS(Gear),0)', 3],
  ['=SUM(INDEX(Gear[Rating],1):INDEX(Gear[Rating],ROWS(Gear)))', 25],
  ['=LET(all,Gear[Rating],SUM(all))', 25],
  ['=SUM(Ratings)', 25],
])('%s takes in a new row of the table', async (formula, expected) => {
  const book = await openGear();
  await book.run((_, { names }) => void names.add('Ratings', '=Gear[Rating]'));
  await book.type('E1', formula);
  expect(await book.value('E1')).not.toBe(expected);
  await book.type('A4', [['Helmet', 4]]);
  expect(await book.value('E1')).toBe(expected);
});

test('IF works out only the branch that it takes', async () => {
  const book = await open();
  const formulas = [['=IF(A1="","",SR.WEAR(9,A1))', '=IF(A1="",SR.WEAR(9,1),0)']];
  expect(await callsDuring(book, () => book.type('B1', formulas))).toEqual(['C1']);
  expect(await callsDuring(book, () => book.type('A1', 2))).toEqual(['B1']);
  expect(await book.values('B1:C1')).toEqual([[7, 0]]);
});

test('formulas follow names, tables and sheets that come, change and go', async () => {
  const book = await open();
  await book.type('A1', [['=Twice', '=SUM(Loot[Worth])', '=Later!A1', 4, 7]]);
  const define = (name, formula) => book.run((_, { names }) => void names.add(name, formula));
  await define('Twice', '=Once*2');
  await define('Once', '=Sheet1!$D$1');
  await book.addSheet('Later');
  await book.type('Later!A1', [['Worth'], [3], [5]]);
  await book.run((_, { worksheets }) => void (worksheets.getItem('Later').tables.add('A1:A3', true).name = 'Loot'));
  expect(await book.values('A1:C1')).toEqual([[8, 8, 'Worth']]);
  await book.run((_, { names }) => void (names.getItem('Once').formula = '=Sheet1!$E$1'));
  expect(await book.value('A1')).toBe(14);
  await book.type('E1', 1);
  expect(await book.value('A1')).toBe(2);
  await book.run((_, { names }) => names.getItem('Once').delete());
  await book.deleteSheet('Later');
  expect(await book.values('A1:C1')).toEqual([Array(3).fill(expect.stringMatching(/^#/))]);
});

test('a long chain is calculated in order, and a circle comes to an end', async () => {
  const book = await open();
  await book.type(
    'A1',
    Array.from({ length: 5000 }, (_, row) => [`=A${row + 2}+1`]),
  );
  await book.type('C1', [['=D1+1', '=C1+1']]);
  await book.type('A5001', 10);
  expect(await book.value('A1')).toBe(5010);
});

test('SUBTOTAL leaves out the rows that a filter hides', async () => {
  const book = await openGear();
  await book.filter('Gear', 'Name', ['Coat']);
  await book.type('E1', '=SUBTOTAL(109,Gear[Rating])');
  expect(await book.value('E1')).toBe(12);
});

test('after any run of edits, every cell holds what a workbook calculated afresh does', async () => {
  // A cell reads only rows above its own, so that there is no circle.
  const formulasIn = (row) => [
    `=A${row - 1}+1`,
    `=SUM(A1:H${row - 1})`,
    `=SUM(B${row - 1}#)`,
    `=SEQUENCE(1,MOD(N(A${row - 1}),3)+1)`,
    `=INDIRECT("C${row - 1}")+1`,
    `=SUM(OFFSET(A1,${row - 2},1,1,3))`,
    `=SUM(A1:INDEX(D1:D${row - 1},${row - 1}))`,
    '=SUM(Data!A:A)+Total',
  ];
  const edit = fc.record({ row: fc.integer({ min: 2, max: 5 }), column: fc.constantFrom(...'ABC'), pick: fc.nat(13) });
  const staysRight = async (edits) => {
    const book = await open();
    await book.addSheet('Data');
    await book.run((_, { names }) => void names.add('Total', '=SUM(Data!$A$1:$A$3)'));
    for (const { row, column, pick } of edits) {
      if (pick === 13) await book.type(`Data!A${row}`, row);
      else await book.type(`${column}${row}`, [...formulasIn(row), '', '', 1, 2, 5][pick]);
    }
    const afresh = await open({ snapshot: { ...(await book.save()), results: undefined } });
    expect(await book.values('A1:H5')).toEqual(await afresh.values('A1:H5'));
  };
  await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 15, maxLength: 40 }), staysRight), { numRuns: 8 });
});

test('a spill keeps its size when SUMIF takes only a part of it', async () => {
  const book = await open();
  await book.type('A1', [[3, '=SEQUENCE(A1)', '=SUMIF(A1,">0",B1#)', '=SUM(B1#)']]);
  expect(await book.values('C1:D1')).toEqual([[1, 6]]);
  await book.type('A1', 2);
  expect(await book.values('B1:D3')).toEqual([
    [1, 1, 3],
    [2, '', ''],
    ['', '', ''],
  ]);
});

test('a blocked spill that is calculated again leaves the spill in its way as it is', async () => {
  const book = await open();
  await book.type('A1', [[1], ['=SEQUENCE(1,3,A1)'], ['=B2+C2+A1']]);
  await book.type('B2', '=SEQUENCE(1,2,10)');
  for (const start of [2, 3]) {
    await book.type('A1', start);
    expect(await book.values('A2:C3')).toEqual([
      ['#SPILL!', 10, 11],
      [21 + start, '', ''],
    ]);
  }
});

test('a batch that reads between its writes calculates the sheets that it does not read once, afterwards', async () => {
  const book = await open();
  await book.addSheet('Board');
  await book.type('B1', '=SR.WEAR(A1,1)');
  await book.type('Board!C1', '=SR.WEAR(Sheet1!B1,1)');
  const calls = await callsDuring(book, async () => {
    const seen = await book.run(async (_, { worksheets }, context) => {
      const sheet = worksheets.getItem('Sheet1');
      const reads = [5, 6, 7].map((rating) => {
        sheet.getRange('A1').values = [[rating]];
        return sheet.getRange('B1').load('values');
      });
      await context.sync();
      return reads.map(({ values }) => values[0][0]);
    });
    expect([...seen, await book.value('Board!C1')]).toEqual([4, 5, 6, 5]);
  });
  expect(calls).toEqual(['B1', 'B1', 'B1', 'C1']);
});

test('a read of one sheet in a batch sees what a workbook calculated afresh has there', async () => {
  const sheets = ['Sheet1', 'Two', 'Three'];
  const entries = (from, row) => [
    `=${from}!B${row - 1}+1`,
    `=SUM(${from}!A1:E${row - 1})`,
    `=SEQUENCE(1,MOD(N(${from}!A${row - 1}),3)+1)`,
    `=SUM(INDIRECT("${from}!A1:C${row - 1}"))`,
    '',
    row,
    7,
  ];
  const sheet = fc.constantFrom(...sheets);
  const cell = { row: fc.integer({ min: 2, max: 4 }), column: fc.constantFrom(...'AB'), pick: fc.nat(6) };
  const edit = fc.record({ ...cell, on: sheet, from: sheet, read: sheet });
  const seesRight = async (edits) => {
    const book = await open();
    for (const name of sheets.slice(1)) await book.addSheet(name);
    const seen = await book.run(async (_, { worksheets }, context) => {
      const reads = edits.map(({ row, column, pick, on, from, read }) => {
        worksheets.getItem(on).getRange(`${column}${row}`).formulas = [[entries(from, row)[pick]]];
        return worksheets.getItem(read).getRange('A1:E4').load('values');
      });
      await context.sync();
      return reads.at(-1).values;
    });
    const afresh = await open({ snapshot: { ...(await book.save()), results: undefined } });
    expect(seen).toEqual(await afresh.values(`${edits.at(-1).read}!A1:E4`));
    for (const name of sheets) expect(await book.values(`${name}!A1:E4`)).toEqual(await afresh.values(`${name}!A1:E4`));
  };
  await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 15, maxLength: 40 }), seesRight), { numRuns: 20 });
});

describe('opening a calculated workbook', () => {
  /** E1 spills, F1 reads what it spills, and G1 fails. */
  async function openSpill() {
    const book = await openGear();
    await book.type('E1', [['=SEQUENCE(C2-4)', '=SUM(E2:E9)', '=SR.WEAR("x",1)', '=RAND()']]);
    return book;
  }

  test('shows the stored results, calculates only errors and volatile cells, and follows the first edit', async () => {
    const book = await openSpill();
    const [random, message] = [await book.value('H1'), await book.errorMessage('G1')];
    for (const copy of (await copiesOf(book)).slice(1)) {
      expect(await copy.values('E1:F4')).toEqual([
        [1, 5],
        [2, ''],
        [3, ''],
        ['', ''],
      ]);
      expect(await copy.value('H1')).not.toBe(random);
      expect(await copy.errorMessage('G1')).toBe(message);
      await copy.type('B2', 8);
      expect(await copy.values('E1:F3')).toEqual([
        [1, 2],
        [2, ''],
        ['', ''],
      ]);
    }
  });

  test('believes a stored result, unless it is missing or another build of the functions gave it', async () => {
    const snapshot = await (await openSpill()).save();
    const { cellData } = snapshot.workbook.sheets[snapshot.activeSheetId];
    cellData[1][2].v = 99;
    delete cellData[2][2].v;
    expect(await (await open({ snapshot })).values('C2:C3')).toEqual([[99], [10]]);
    snapshot.results.build = 'another';
    expect(await (await open({ snapshot })).values('C2:C3')).toEqual([[7], [10]]);
  });

  test('does not believe what was saved while the functions did not answer', async () => {
    const book = await openGear();
    book.holdFunctions();
    await book.type('E1', '=IFERROR(SR.WEAR(9,2),0)');
    expect(await (await open({ snapshot: await book.save() })).value('E1')).toBe(7);
  });

  test.each([
    ['<calcPr calcId="191029"/>', 99],
    ['<calcPr calcId="191029" fullCalcOnLoad="1"/>', 7],
    ['<calcPr calcId="191029" calcMode="manual"/>', 7],
    ['<calcPr calcId="124519"/>', 7],
    ['', 7],
  ])('a file with %j and a false result gives %d', async (calculation, expected) => {
    const book = await openGear();
    const parts = partsOf((await saveFile(book)).bytes);
    parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace(/<calcPr[^>]*>/, calculation);
    parts['xl/worksheets/sheet1.xml'] = parts['xl/worksheets/sheet1.xml'].replace('<v>7</v>', '<v>99</v>');
    expect(await (await open({ snapshot: readFile(book, zipOf(parts)).snapshot })).value('C2')).toBe(expected);
  });
});
