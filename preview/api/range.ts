import {
  AddWorksheetMergeMutation,
  RemoveWorksheetMergeMutation,
  SetColHiddenMutation,
  SetColVisibleMutation,
  SetRowHiddenMutation,
  SetRowVisibleMutation,
} from '@univerjs/sheets';
import { found, invalidArgument, notImplemented, supported } from '../excel-error';
import {
  addressOf,
  areaAt,
  columnsOf,
  enclosing,
  height,
  isWholeColumns,
  isWholeRows,
  mapCells,
  onSheet,
  overlap,
  rowsOf,
  width,
  type Area,
} from '../grid/area';
import { clearConditionalRules, clearValidation } from '../grid/cell-rules';
import { withDollar, withLocalCurrency } from '../grid/currency';
import { GENERAL, type CellValue } from '../grid/entry';
import { quotedSheetName } from '../grid/formula-text';
import { deleteLines, insertLines } from '../grid/lines';
import { select } from '../grid/selection';
import { sheetOf, type Sheet } from '../grid/sheet';
import { COLUMNS, entire, ROWS } from '../grid/shift';
import { tablesOn } from '../grid/table';
import { spillOf } from '../grid/spills';
import { ApiObject } from './api-object';
import { styleFrom } from './cell-properties';
import { ConditionalFormatCollection } from './conditional-format';
import { DataValidation } from './data-validation';
import { reportedValue } from './errors';
import { RangeFormat } from './range-format';
import { referenceTo } from './references';

/** One value for every cell, or a value each. Null leaves a cell alone. */
type Written<T> = T | null | (T | null)[][];

const MOST_CELLS_READ = 5_000_000;
const VALUE_TYPES: Record<string, string> = { string: 'String', number: 'Double', boolean: 'Boolean' };
/** The preview has no hyperlinks, so there is none to clear. */
const CLEARED: Record<string, readonly ('contents' | 'styles' | 'colourings' | 'validation')[]> = {
  All: ['contents', 'styles', 'colourings', 'validation'],
  Contents: ['contents'],
  Formats: ['styles', 'colourings'],
  Hyperlinks: [],
  RemoveHyperlinks: ['styles'],
};

export class Range extends ApiObject {
  readonly #sheet: Sheet;
  #referenceId: string | undefined;

  constructor(
    sheet: Sheet,
    readonly area: Area,
  ) {
    super();
    this.#sheet = sheet;
    onSheet(area);
  }

  override identity(): Record<string, unknown> {
    return { _ReferenceId: (this.#referenceId ??= referenceTo(this.#sheet.grid, this)) };
  }

  /** Fails once the sheet has been deleted. */
  sheet(): Sheet {
    return sheetOf(this.#sheet.grid, this.#sheet.id);
  }

  /** The same, with its formulas up to date. */
  calculatedSheet(): Sheet {
    this.#sheet.grid.calculation.settle(this.#sheet.id);
    return this.sheet();
  }

  get worksheet(): Sheet {
    return this.sheet();
  }

  get address(): string {
    return `${quotedSheetName(this.sheet().name)}!${addressOf(this.area)}`;
  }

  get rowIndex(): number {
    return this.area.startRow;
  }

  get columnIndex(): number {
    return this.area.startColumn;
  }

  get rowCount(): number {
    return height(this.area);
  }

  get columnCount(): number {
    return width(this.area);
  }

  get values(): Written<CellValue> {
    return this.#read(reportedValue, this.calculatedSheet());
  }

  set values(values: Written<CellValue>) {
    if (this.#isUnbounded) throw invalidArgument('A whole row or column cannot be written.');
    this.sheet().enter(this.area, this.#spread(values));
  }

  /** A spilled cell has no formula and no constant. */
  get formulas(): Written<CellValue> {
    return this.#read((sheet, row, column) => sheet.formula(row, column) ?? sheet.constant(row, column));
  }

  set formulas(formulas: Written<CellValue>) {
    this.values = formulas;
  }

  get numberFormat(): Written<string> {
    return this.#read((sheet, row, column) => withDollar(sheet.numberFormat(row, column), sheet.grid.language));
  }

  set numberFormat(formats: Written<string>) {
    const formatAt = this.#spread(formats);
    this.#unprotected().restyle(this.area, (row, column) => {
      const format = formatAt(row, column);
      const pattern = format && withLocalCurrency(format, this.#sheet.grid.language);
      return pattern === undefined ? undefined : { n: pattern === GENERAL || pattern === '' ? null : { pattern } };
    });
  }

  get text(): string[][] | null {
    return this.#read((sheet, row, column) => sheet.text(row, column), this.calculatedSheet());
  }

  get valueTypes(): (string | undefined)[][] | null {
    return this.#read((sheet, row, column) => {
      if (sheet.isEmpty(row, column)) return 'Empty';
      return sheet.isError(row, column) ? 'Error' : VALUE_TYPES[typeof sheet.value(row, column)];
    }, this.calculatedSheet());
  }

  get rowHidden(): boolean | null {
    const { model } = this.sheet();
    const hidden = new Set(rowsOf(this.area).map((row) => !model.getRowRawVisible(row) || model.getRowFiltered(row)));
    return hidden.size === 1 ? hidden.has(true) : null;
  }

  set rowHidden(hidden: boolean | null) {
    const sheet = this.#unprotected();
    sheet.execute(hidden ? SetRowHiddenMutation : SetRowVisibleMutation, { ranges: [sheet.reach(this.area)] });
  }

  get columnHidden(): boolean | null {
    const { model } = this.sheet();
    const hidden = new Set(columnsOf(this.area).map((column) => !model.getColVisible(column)));
    return hidden.size === 1 ? hidden.has(true) : null;
  }

  set columnHidden(hidden: boolean | null) {
    const sheet = this.#unprotected();
    sheet.execute(hidden ? SetColHiddenMutation : SetColVisibleMutation, { ranges: [sheet.reach(this.area)] });
  }

  /** Only widths and hiding. */
  setColumnProperties(properties: readonly Excel.SettableColumnProperties[]): void {
    if (properties.length !== this.columnCount) throw invalidArgument('Give one set of properties for each column.');
    for (const [index, { columnHidden, format }] of properties.entries()) {
      const column = this.getColumn(index);
      if (format?.columnWidth !== undefined) column.format.columnWidth = format.columnWidth;
      if (columnHidden !== undefined) column.columnHidden = columnHidden;
    }
  }

  /** Only heights and hiding. */
  setRowProperties(properties: readonly Excel.SettableRowProperties[]): void {
    if (properties.length !== this.rowCount) throw invalidArgument('Give one set of properties for each row.');
    for (const [index, { rowHidden, format }] of properties.entries()) {
      const row = this.getRow(index);
      if (format?.rowHeight !== undefined) row.format.rowHeight = format.rowHeight;
      if (rowHidden !== undefined) row.rowHidden = rowHidden;
    }
  }

  setCellProperties(properties: readonly (readonly Excel.SettableCellProperties[])[]): void {
    this.#requireShape(properties);
    const sheet = this.#unprotected();
    const styles = properties.map((row) => row.map((cell) => styleFrom(sheet, cell)));
    sheet.restyle(this.area, (row, column) => styles[row - this.rowIndex]?.[column - this.columnIndex]);
  }

  get format(): RangeFormat {
    return new RangeFormat(this.sheet(), [this.area]);
  }

  get dataValidation(): DataValidation {
    return new DataValidation(this.sheet(), [this.area]);
  }

  get conditionalFormats(): ConditionalFormatCollection {
    return new ConditionalFormatCollection(this.sheet(), [this.area]);
  }

  getCell(row: number, column: number): Range {
    return this.#at(areaAt(this.rowIndex + row, this.columnIndex + column));
  }

  getRow(row: number): Range {
    if (row < 0 || row >= this.rowCount) throw invalidArgument(`The range has no row ${row}.`);
    return this.#at(areaAt(this.rowIndex + row, this.columnIndex, 1, this.columnCount));
  }

  getColumn(column: number): Range {
    if (column < 0 || column >= this.columnCount) throw invalidArgument(`The range has no column ${column}.`);
    return this.#at(areaAt(this.rowIndex, this.columnIndex + column, this.rowCount, 1));
  }

  getLastRow(): Range {
    return this.getRow(this.rowCount - 1);
  }

  /** A negative count gives that many of the range's own last rows. */
  getRowsBelow(count?: number | null): Range {
    const rows = count ?? 1;
    return this.#at(
      areaAt(this.area.endRow + 1 + Math.min(rows, 0), this.columnIndex, Math.abs(rows), this.columnCount),
    );
  }

  getResizedRange(rows: number, columns: number): Range {
    return this.#at(areaAt(this.rowIndex, this.columnIndex, this.rowCount + rows, this.columnCount + columns));
  }

  getOffsetRange(rows: number, columns: number): Range {
    return this.#at(areaAt(this.rowIndex + rows, this.columnIndex + columns, this.rowCount, this.columnCount));
  }

  getEntireRow(): Range {
    return this.#at(entire(ROWS, this.area));
  }

  getEntireColumn(): Range {
    return this.#at(entire(COLUMNS, this.area));
  }

  /** office.js uses this and `validateArraySize` to send a large write in parts. */
  getBoundingRect(other: Range): Range {
    return this.#at(enclosing(this.area, other.area));
  }

  getIntersection(other: Range): Range {
    return this.#at(found(overlap(this.area, other.area), 'The intersection'));
  }

  validateArraySize(rows: number, columns: number): void {
    if (rows !== this.rowCount || columns !== this.columnCount) {
      throw invalidArgument("The number of rows or columns in the input array doesn't match the size of the range.");
    }
  }

  getUsedRangeOrNullObject(valuesOnly?: boolean | null): Range | null {
    const used = this.calculatedSheet().usedArea(this.area, valuesOnly ?? false);
    return used ? this.#at(used) : null;
  }

  getUsedRange(valuesOnly?: boolean | null): Range {
    return found(this.getUsedRangeOrNullObject(valuesOnly), 'The used range');
  }

  getSpillingToRangeOrNullObject(): Range | null {
    const spill = spillOf(this.sheet(), this.area.startRow, this.area.startColumn);
    return spill ? this.#at(spill) : null;
  }

  select(): void {
    select(this.sheet(), this.area);
  }

  insert(shift: string): Range {
    insertLines(this.sheet(), supported({ Down: ROWS, Right: COLUMNS }, shift, 'shift'), this.area);
    return this.#at(this.area);
  }

  delete(shift: string): void {
    deleteLines(this.sheet(), supported({ Up: ROWS, Left: COLUMNS }, shift, 'shift'), this.area);
  }

  merge(across?: boolean | null): void {
    const sheet = this.#unprotected();
    if (tablesOn(sheet).some((table) => overlap(table.area, this.area))) {
      throw invalidArgument('Cells in a table cannot be merged.');
    }
    const area = sheet.reach(this.area);
    const ranges = across ? rowsOf(area).map((row) => ({ ...area, startRow: row, endRow: row })) : [area];
    sheet.execute(RemoveWorksheetMergeMutation, { ranges });
    sheet.execute(AddWorksheetMergeMutation, { ranges });
  }

  unmerge(): void {
    this.#unprotected().execute(RemoveWorksheetMergeMutation, { ranges: [this.area] });
  }

  clear(applyTo?: string | null): void {
    const parts = supported(CLEARED, applyTo ?? 'All', 'kind of clearing');
    const sheet = this.sheet();
    if (parts.includes('styles')) this.unmerge();
    if (parts.includes('contents')) sheet.enter(this.area, (row, column) => (sheet.cell(row, column) ? '' : undefined));
    if (parts.includes('styles')) sheet.restyle(this.area, () => null);
    if (parts.includes('colourings')) clearConditionalRules(sheet, [this.area]);
    if (parts.includes('validation')) clearValidation(sheet, [this.area]);
  }

  get #isUnbounded(): boolean {
    return isWholeColumns(this.area) || isWholeRows(this.area);
  }

  #at(area: Area): Range {
    return new Range(this.#sheet, area);
  }

  #requireShape(rows: readonly (readonly unknown[])[]): void {
    for (const row of [rows[0] ?? [], ...rows]) this.validateArraySize(rows.length, row.length);
  }

  #unprotected(): Sheet {
    this.#sheet.requireUnprotected();
    return this.sheet();
  }

  #read<T>(read: (sheet: Sheet, row: number, column: number) => T, sheet = this.sheet()): T[][] | null {
    if (this.#isUnbounded || this.rowCount * this.columnCount > MOST_CELLS_READ) return null;
    return mapCells(this.area, (row, column) => read(sheet, row, column));
  }

  #spread<T extends CellValue>(written: Written<T>): (row: number, column: number) => T | undefined {
    if (written === null) throw invalidArgument('Null is not a value for a whole range.');
    if (!Array.isArray(written)) return () => written;
    if (!written.every(Array.isArray)) throw invalidArgument('The input must be an array of rows.');
    if (written.length === 1 && written[0]?.length === 1) return () => written[0]?.[0] ?? undefined;
    this.#requireShape(written);
    const { model } = this.sheet();
    if (written.length > 1 && rowsOf(this.area).some((row) => model.getRowFiltered(row))) {
      throw notImplemented('an array written across filtered rows, which desktop Excel puts in the wrong cells');
    }
    return (row, column) => written[row - this.rowIndex]?.[column - this.columnIndex] ?? undefined;
  }
}
