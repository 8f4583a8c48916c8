import { verbatim, type Language } from '../../core/text';
import { flagColumn, formulaColumn, numberColumn, textColumn } from '../../schema/column';
import { defineTable, type TableSpec } from '../../schema/table';
import { selfCheckText } from '../../text/self-check';
import { sheetText } from '../../text/sheets';
import type { Book } from '../book';
import { dressColumns } from '../dress-table';
import { colours } from '../looks';
import { addTable } from '../make-table';
import { newRowsPatch, writePatches } from '../patch';
import { loadNumber } from '../read-cells';
import { finder } from '../read-log';
import { writeCells, writeFrom } from '../write-cells';
import { comparedDown, type Comparison, type Probe } from './probe';

const { probes: names } = selfCheckText;
/** The last is longer than a formula may be. */
const TEXTS = [
  '=1+1',
  '+2',
  '-3',
  '@a',
  "'a",
  '1/2',
  '1-2',
  '007',
  '1e3',
  'TRUE',
  '５０％',
  'a\nb',
  'long '.repeat(2000),
];
/** Entry ids have 15 digits, the most that Excel keeps. Neighbours must not be taken for each other. */
const FIRST_ID = 179_999_999_999_901;
const LAST_ROW = TEXTS.length - 1;

type TableCheck = (book: Book, spec: TableSpec, sheet: Excel.Worksheet) => Promise<Comparison[]>;

function scratchTable(name: string): TableSpec {
  return defineTable({
    name,
    sheet: selfCheckText.sheet,
    note: selfCheckText.sheetNote,
    naming: ['id'],
    columns: {
      id: numberColumn(sheetText.id),
      text: textColumn(verbatim('Text')),
      flag: flagColumn(verbatim('Flag')),
      isText: formulaColumn(verbatim('IsText'), ({ cell }) => `ISTEXT(${cell('text')})`),
    },
    highlights: [{ when: (cell) => `${cell('flag')}=""`, tone: 'muted' }],
  });
}

/** Writes rows as a commit does. */
async function append(book: Book, spec: TableSpec, first: number, texts: readonly string[]): Promise<void> {
  const rows = texts.map((text, offset) => ({ id: FIRST_ID + first + offset, text }));
  writePatches(book, newRowsPatch(book.headers(spec), first, rows), book.headersIn([spec]));
  await book.context.sync();
}

async function rowCount(book: Book, spec: TableSpec): Promise<number> {
  const extent = book.loadExtent(book.extent(spec).id);
  await book.context.sync();
  return extent().rowCount;
}

async function holds(book: Book, cells: Excel.Range, expected: readonly (string | boolean)[]): Promise<Comparison[]> {
  cells.load('values');
  await book.context.sync();
  return comparedDown(expected, cells);
}

const addRows: TableCheck = async (book, spec) => {
  await append(book, spec, 0, TEXTS);
  return [[TEXTS.length, await rowCount(book, spec)]];
};

const text: TableCheck = async (book, spec) => [
  ...(await holds(book, book.column(spec, 'text'), TEXTS)),
  ...(await holds(
    book,
    book.column(spec, 'isText'),
    TEXTS.map(() => true),
  )),
];

const formats: TableCheck = async (book, spec) => {
  const lastCell = (key: string): Excel.Range => book.column(spec, key).getCell(LAST_ROW, 0);
  const fill = lastCell('isText').format.fill.load('color');
  const validation = lastCell('flag').dataValidation.load('rule');
  const highlights = lastCell('text').conditionalFormats.load('items/priority');
  await book.context.sync();
  return [
    [colours.calculated, fill.color],
    ['list', validation.rule.list ? 'list' : 'none'],
    [1, highlights.items.length],
  ];
};

const lookUp: TableCheck = async (book, spec) => {
  const { functions } = book.workbook;
  const ids = book.column(spec, 'id');
  const find = finder(book, spec, 'id');
  const lookUps = [
    [1, find(FIRST_ID + 1)],
    ['none', find(FIRST_ID - 1)],
    [FIRST_ID + LAST_ROW - 1, loadNumber(functions.large(ids, 2))],
    ['none', loadNumber(functions.large(ids, TEXTS.length + 1))],
    [1, loadNumber(functions.countIf(ids, FIRST_ID + 1))],
  ] as const;
  await book.context.sync();
  return lookUps.map(([expected, found]) => [expected, found() ?? 'none']);
};

const filtered: TableCheck = async (book, spec) => {
  const { filter } = book.table(book.extent(spec)).columns.getItem('Text');
  filter.applyValuesFilter(['007']);
  writeCells(book.column(spec, 'text').getCell(0, 0), [['hidden']]);
  await append(book, spec, TEXTS.length, ['new']);
  filter.clear();
  return [
    [TEXTS.length + 1, await rowCount(book, spec)],
    ...(await holds(book, book.column(spec, 'text').getCell(0, 0), ['hidden'])),
    ...(await holds(book, book.column(spec, 'text').getLastRow(), ['new'])),
  ];
};

const growth: TableCheck = async (book, spec) => {
  const before = await rowCount(book, spec);
  writeFrom(book.table(book.extent(spec)).getRange().getRowsBelow(1), [[1, 'typed']]);
  return [[before + 1, await rowCount(book, spec)]];
};

const formulas: TableCheck = (book, spec) =>
  holds(book, book.column(spec, 'isText').getCell(TEXTS.length + 1, 0), [true]);

/** A table called `name` is made and written to by the routines that a campaign's tables go through. */
export function tableProbes(name: string, language: Language): Probe[] {
  const makeTable: TableCheck = async (book, spec, sheet) => {
    addTable(sheet, spec, name, language);
    await book.survey();
    dressColumns(book, spec, Object.keys(spec.columns));
    return [[1, await rowCount(book, spec)]];
  };
  const spec = scratchTable(name);
  const probe = (key: keyof typeof names, check: TableCheck): Probe => ({
    name: names[key],
    run: (book, sheet) => check(book, spec, sheet),
  });
  return [
    probe('makeTable', makeTable),
    probe('addRows', addRows),
    probe('text', text),
    probe('formats', formats),
    probe('lookUp', lookUp),
    probe('filtered', filtered),
    // These two follow the user's AutoCorrect options, so a commit resizes and fills in by itself.
    { ...probe('growth', growth), isHandled: true },
    { ...probe('formulas', formulas), isHandled: true },
  ];
}
