import { LANGUAGES, type Language } from '../core/text';
import { loosen } from '../core/vocabulary';
import { isInput } from '../schema/column';
import { addressOfArea, FIRST_BODY_ROW, newExtent, placeIn } from '../schema/extent';
import { columnOf, type TableSpec } from '../schema/table';
import { fonts, tableColumnWidth, textWidth } from '../schema/widths';
import { sheetText } from '../text/sheets';
import { workbookProblems } from '../text/workbook-problems';
import { OutdatedSurvey, type Book, type Loading } from './book';
import { paintCells, paints, setHeights, TITLE_HEIGHT, type Paint } from './looks';
import { constant } from './markers';
import { writeCells } from './write-cells';

const MOST_FROZEN_COLUMNS = 2;

function columnAfterTitle({ sheet, columns }: TableSpec, language: Language): number {
  let uncovered = textWidth(sheet[language], fonts.title);
  const covered = Object.values(columns).filter((column) => {
    const isUnderTitle = uncovered > 0;
    uncovered -= tableColumnWidth(column, language);
    return isUnderTitle;
  });
  return covered.length;
}

/**
 * Queues an empty table under its title. `siteUrl` adds a line that says where to get the add-in, if a column needs it, and `begun` is a
 * table that a failed attempt left there.
 */
export function addTable(
  sheet: Excel.Worksheet,
  spec: TableSpec,
  name: string,
  language: Language,
  { siteUrl, begun }: { readonly siteUrl?: string; readonly begun?: Excel.Table } = {},
): Excel.Table {
  const { headers } = newExtent(spec, language);
  const calculates = Object.values(spec.columns).some((column) => !isInput(column) && !column.isHidden);
  const link = siteUrl !== undefined && calculates ? sheetText.whereToGet(siteUrl)[language] : null;
  const linkAt = columnAfterTitle(spec, language);
  const width = Math.max(headers.length, linkAt + 1);
  const line = <T>(cells: Readonly<Record<number, T>>): (T | null)[] =>
    Array.from({ length: width }, (_, column) => cells[column] ?? null);
  const top = sheet.getRangeByIndexes(0, 0, FIRST_BODY_ROW, width);
  writeCells(top, [line({ 0: spec.sheet[language], [linkAt]: link }), line({ 0: spec.note[language] }), line(headers)]);
  paintCells(top, [
    line({ 0: paints.title, [linkAt]: link ? paints.note : null }),
    line({ 0: paints.note }),
    line<Paint>({}),
  ]);
  setHeights(top, [TITLE_HEIGHT, undefined, undefined]);
  const area = { top: FIRST_BODY_ROW - 1, left: 0, rowCount: 2, columnCount: headers.length };
  const table = begun ?? sheet.tables.add(addressOfArea(area), true);
  table.set({ name, style: 'TableStyleLight1', showBandedRows: false });
  return table;
}

/** Keeps a new table's headers and names in view, and hides it if only the pane needs it. */
export function finishSheet(book: Book, spec: TableSpec): void {
  const sheet = book.sheet(book.extent(spec));
  const upToName = Object.keys(spec.columns).indexOf(spec.naming[0]) + 1;
  const columnCount = Math.min(upToName, MOST_FROZEN_COLUMNS);
  sheet.freezePanes.freezeAt(addressOfArea({ top: 0, left: 0, rowCount: FIRST_BODY_ROW, columnCount }));
  if (spec.isKeptByPane) sheet.visibility = 'Hidden';
}

/**
 * Looks for room for the columns that a table lacks. After the sync it throws what is in the way, or gives a way to
 * queue them at the right-hand end, and today's wording over former headers.
 */
export function loadWidening(
  book: Book,
  spec: TableSpec,
  removedByUser: (column: string) => boolean,
): Loading<() => void> {
  const extent = book.extent(spec);
  const headers = book.headers(spec);
  const { missing, language } = headers;
  // A column of that name with nothing in it would hide that the user's data is under another header.
  for (const key of missing) if (removedByUser(`${spec.name}.${key}`)) headers.position(key);
  const reworded = Object.entries(spec.columns).filter(
    ([key, { header }]) =>
      headers.has(key) && LANGUAGES.every((each) => loosen(header[each]) !== loosen(headers.header(key))),
  );
  if (missing.length + reworded.length === 0) return () => () => undefined;
  if (extent.isProtected) throw workbookProblems.protectedSheet(extent.sheet);

  const sheet = book.sheet(extent);
  const width = extent.headers.length;
  const added = missing.map((key) => columnOf(spec, key).header[language]);
  const beside = (): Excel.Range =>
    sheet.getRangeByIndexes(extent.top - 1, extent.left + width, extent.rowCount + 1, added.length);
  const room = added.length > 0 ? beside().load('formulas') : undefined;
  const now = book.loadExtent(extent.id);
  return () => {
    if (now().headers.length !== width) throw new OutdatedSurvey();
    for (const [y, row] of (room?.formulas ?? []).entries()) {
      // A failed attempt may have left the headers.
      const x = row.findIndex((cell, column) => cell !== '' && !(y === 0 && cell === added[column]));
      if (x >= 0) throw workbookProblems.cellInTheWay(placeIn(extent, y - 1, width + x));
    }
    return () => {
      for (const [key, { header }] of reworded) {
        writeCells(sheet.getCell(extent.top - 1, extent.left + headers.position(key)), [[header[language]]]);
      }
      if (!room) return;
      if (book.names.value(`Unfinished_${spec.name}`) === undefined)
        book.mark(`Unfinished_${spec.name}`, constant(width));
      writeCells(beside().getRow(0), [added]);
      const table = book.table(extent);
      table.resize(table.getRange().getBoundingRect(beside()));
    };
  };
}
