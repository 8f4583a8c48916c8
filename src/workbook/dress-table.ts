import type { Language, Text } from '../core/text';
import { dropDownOf, isInput, type Column } from '../schema/column';
import { addressOf, columnLetters } from '../schema/extent';
import { settingId, settingsTable, type SettingsSpec } from '../schema/settings';
import { ID, type TableSpec } from '../schema/table';
import { fonts, tableColumnWidth } from '../schema/widths';
import { sheetText } from '../text/sheets';
import type { Book } from './book';
import { addColourings, CENTRED, colours, paints, tones, type Paint } from './looks';
import { areasBy } from './ranges';
import { Columns } from './table-columns';
import { addDropDown, addHint } from './validation';

const SMALL_LINE_POINTS = 13;
/** A table's new rows do not take their height from the row above, so it is set for this many in advance. */
const TALL_ROWS = 100;

const isGrey = (column: Column): boolean => !isInput(column) || column.isFixed === true;
const isText = (column: Column): boolean => isInput(column) && column.isText === true;
/** Figures, notations and keywords are centred. */
const isProse = (column: Column): boolean =>
  (column.width ?? 0) >= (isText(column) ? 12 : 13) && !(isInput(column) && column.choices);
/** A hidden column that wrapped would still make its rows tall. */
const wraps = (column: Column, key: string): boolean =>
  (isText(column) && key !== ID && !column.isHidden) || column.lines !== undefined;

function headerPaint(column: Column): Paint {
  return {
    font: { ...fonts.header, color: colours.white },
    fill: { color: isGrey(column) ? colours.calculatedHeader : colours.accent },
  };
}

function bodyPaint(column: Column, key: string): Paint {
  return {
    ...CENTRED,
    ...(isProse(column) && { horizontalAlignment: 'Left' }),
    ...(wraps(column, key) && { wrapText: true }),
    ...(isGrey(column) && paints.calculated),
    ...(column.lines !== undefined && { font: fonts.small }),
    ...(key === ID && paints.note),
  };
}

function addHints(columns: Columns, language: Language): void {
  const hintOf = (column: Column): Text | undefined =>
    column.hint ?? (isInput(column) ? undefined : sheetText.formulaHint);
  for (const [cells, hint] of columns.alike('header', hintOf)) addHint(cells, hint[language]);
}

function addHighlights(book: Book, spec: TableSpec, columns: Columns): void {
  const extent = book.extent(spec);
  const headers = book.headers(spec);
  const cell = (key: string): string => `$${columnLetters(extent.left + headers.position(key))}${extent.top + 1}`;
  for (const [cells] of columns.runs('body', () => true)) cells.conditionalFormats.clearAll();
  addColourings(
    (spec.highlights ?? []).flatMap((highlight) =>
      columns
        .runs('body', (_, key) => highlight.columns?.includes(key) ?? true)
        .map(([range, , at]) => ({
          range,
          when: highlight.when(cell, addressOf(extent.top, extent.left + at)),
          ...tones[highlight.tone],
        })),
    ),
  );
}

/** Widths, colours, hints, drop-downs and colour rules for new columns. Excel carries them into new rows. */
export function dressColumns(book: Book, spec: TableSpec, keys: readonly string[]): void {
  const columns = new Columns(book, spec, keys);
  const { language } = book.headers(spec);
  // A column that is added to a table inherits its neighbour's looks and rules.
  const isAdded = columns.all[0]?.at !== 0;
  for (const [cells] of columns.runs('header', () => isAdded)) cells.dataValidation.clear();
  for (const [cells] of columns.runs('body', () => isAdded)) {
    cells.clear('Formats');
    cells.dataValidation.clear();
  }
  columns.paint('header', headerPaint);
  columns.paint('body', bodyPaint);
  for (const [cells, lines] of columns.runs('body', (column) => column.lines))
    cells.getResizedRange(TALL_ROWS, 0).format.rowHeight = lines * SMALL_LINE_POINTS;
  columns.setNumberFormats((column) => (isText(column) ? '@' : (column.numberFormat ?? null)));
  columns.setWidths((column) => tableColumnWidth(column, language));
  addHints(columns, language);
  for (const [cells, source] of columns.alike('body', (column) => isInput(column) && dropDownOf(column)))
    addDropDown(cells, source, language);
  addHighlights(book, spec, columns);
}

/** Gives a way to bring an earlier release's columns up to date. Only looks change, so a protected sheet is let be. */
export function loadRefresh(book: Book, spec: TableSpec): () => void {
  if (book.extent(spec).isProtected) return () => undefined;
  const columns = new Columns(book, spec, Object.keys(spec.columns));
  const { language } = book.headers(spec);
  const formats = columns.all.map(({ column, at }) =>
    column.formerly?.numberFormat ? columns.range('body', at).getCell(0, 0).load('numberFormat') : undefined,
  );
  return () => {
    for (const [index, { column, at }] of columns.all.entries()) {
      const isAsWeLeftIt = formats[index] && formats[index].numberFormat[0]?.[0] === column.formerly?.numberFormat;
      if (isAsWeLeftIt) columns.range('body', at).numberFormat = [[column.numberFormat ?? 'General']];
    }
    columns.setWidths(({ isHidden }) => (isHidden ? 0 : undefined));
    addHints(columns, language);
  };
}

/** Each setting has a drop-down of its own, and its value is the one cell of its row to type in. */
export function dressSettings(book: Book, specs: readonly SettingsSpec[], ids: readonly string[]): void {
  if (specs.length === 0) return;
  const extent = book.extent(settingsTable);
  if (extent.isProtected) return;
  const headers = book.headers(settingsTable);
  const sheet = book.sheet(extent);
  const left = extent.left + headers.position('value');
  const cells = specs.flatMap((spec) =>
    Object.entries(spec.fields).flatMap(([key, field]) => {
      const row = ids.indexOf(settingId(spec, key));
      return row < 0
        ? []
        : { source: dropDownOf(field), area: { top: extent.top + row, left, rowCount: 1, columnCount: 1 } };
    }),
  );
  for (const { areas } of areasBy(sheet, cells, () => 'all')) {
    areas.format.fill.color = colours.input;
    // A new row inherits the rule of the row above.
    areas.dataValidation.clear();
  }
  for (const { areas, item } of areasBy(sheet, cells, ({ source }) => JSON.stringify(source)))
    addDropDown(areas, item.source ?? [], headers.language);
}
