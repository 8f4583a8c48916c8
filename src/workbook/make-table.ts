import { sheetText } from '../i18n/sheets';
import type { Language } from '../i18n/text';
import { workbookProblems } from '../i18n/workbook-problems';
import { FIRST_BODY_ROW, newFrame, placeIn } from '../schema/frame';
import { columnOf, type TableSpec } from '../schema/table';
import type { Book } from './book';
import { applyLook } from './looks';
import { writeCells } from './write-cells';

/** Queues an empty table under its title. `siteUrl` adds a line that says where to get the add-in. */
export function addTable(
  sheet: Excel.Worksheet,
  spec: TableSpec,
  name: string,
  language: Language,
  siteUrl?: string,
): Excel.Table {
  const { headers } = newFrame(spec, language);
  const [title, note] = [sheet.getCell(0, 0), sheet.getCell(1, 0)];
  const whereToGet = siteUrl === undefined ? [] : [sheetText.whereToGet(siteUrl)[language]];
  writeCells(title, [[spec.sheet[language]]]);
  writeCells(note, [[[spec.note[language], ...whereToGet].join('  ')]]);
  applyLook(title, 'title');
  applyLook(note, 'note');
  const range = sheet.getRangeByIndexes(FIRST_BODY_ROW - 1, 0, 2, headers.length);
  writeCells(range.getRow(0), [headers]);
  const table = sheet.tables.add(range, true);
  table.set({ name, style: 'TableStyleLight1', showBandedRows: false });
  sheet.freezePanes.freezeRows(FIRST_BODY_ROW);
  return table;
}

/** Puts the columns that a table lacks at its right-hand end, and gives their keys. */
export async function addMissingColumns(book: Book, spec: TableSpec): Promise<string[]> {
  const frame = book.frame(spec);
  const { missing, language } = book.headers(spec);
  if (missing.length === 0) return [];
  if (frame.isProtected) throw workbookProblems.protectedSheet(frame.sheet);
  const width = frame.headers.length;
  const added = book
    .sheet(frame)
    .getRangeByIndexes(frame.top - 1, frame.left + width, frame.rowCount + 1, missing.length);
  const used = added.getUsedRangeOrNullObject(true).load('rowIndex,columnIndex');
  await book.context.sync();
  if (!used.isNullObject)
    throw workbookProblems.cellInTheWay(placeIn(frame, used.rowIndex - frame.top, used.columnIndex - frame.left));
  writeCells(added.getRow(0), [missing.map((key) => columnOf(spec, key).header[language])]);
  const table = book.table(frame);
  table.resize(table.getRange().getBoundingRect(added));
  return missing;
}
