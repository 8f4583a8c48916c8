import {
  CellValueType,
  mergeWorksheetSnapshotWithDefault,
  numfmt,
  ObjectMatrix,
  type ICellData,
  type IExecutionOptions,
  type IObjectMatrixPrimitiveType,
  type IStyleData,
  type Nullable,
  type Worksheet,
} from '@univerjs/core';
import { FormulaDataModel } from '@univerjs/engine-formula';
import {
  InsertSheetMutation,
  SetColDataMutation,
  SetRangeValuesMutation,
  SetStyleCommand,
  SetWorksheetColumnCountMutation,
  SetWorksheetRowCountMutation,
} from '@univerjs/sheets';
import { found } from '../excel-error';
import { areaAt, columnsOf, contains, enclosing, isWholeColumns, isWholeRows, rowsOf, type Area } from './area';
import './cell-formats';
import { enteredCell, GENERAL, type CellValue } from './entry';
import { NEW_SHEET, newId, type Grid } from './grid';
import type { PageLayout } from './page-layout';
import { Refusal } from './refusal';

type Cells = IObjectMatrixPrimitiveType<Nullable<ICellData>>;
type CellSource<T> = (row: number, column: number) => T | undefined;

const ERROR = /^#(N\/A|(NAME\?)|(VALUE|REF|NUM|NULL|DIV\/0|SPILL|CALC|BUSY)!)$/;
const SPARE_ROWS = 200;
const SPARE_COLUMNS = 10;

export function isErrorText(text: string): boolean {
  return ERROR.test(text);
}

export function valueOf(cell: Nullable<ICellData>): CellValue {
  const richText = cell?.p?.body?.dataStream;
  if (richText) return richText.replace(/\r\n$/, '').replaceAll('\r', '\n');
  return cell?.t === CellValueType.BOOLEAN ? Boolean(cell.v) : (cell?.v ?? '');
}

function mapMatrix(cells: Cells, source: CellSource<ICellData | null>): Cells {
  const mapped = new ObjectMatrix<Nullable<ICellData>>();
  new ObjectMatrix(cells).forValue((row, column) => mapped.setValue(row, column, source(row, column)));
  return mapped.getMatrix();
}

/** The cells of one sheet, read and written in Excel's terms. */
export class Sheet {
  readonly id: string;
  readonly #formulas: FormulaDataModel;

  constructor(
    readonly grid: Grid,
    readonly model: Worksheet,
  ) {
    this.id = model.getSheetId();
    this.#formulas = grid.injector.get(FormulaDataModel);
  }

  get name(): string {
    return this.model.getName();
  }

  get isProtected(): boolean {
    return this.grid.extras.protectedSheets[this.id] ?? false;
  }

  get isHidden(): boolean {
    return Boolean(this.model.isSheetHidden());
  }

  get pageLayout(): PageLayout {
    return (this.grid.extras.pageLayouts[this.id] ??= {});
  }

  /** Whether protection keeps this cell from being changed. */
  isReadOnly(row: number, column: number): boolean {
    return this.isProtected && !this.style(row, column).unlocked;
  }

  requireUnprotected(): void {
    if (this.isProtected) throw new Refusal('protectedSheet', `The sheet ${this.name} is protected.`);
  }

  execute(command: { id: string }, params: object, options?: IExecutionOptions): void {
    this.grid.execute(command, { subUnitId: this.id, ...params }, options);
  }

  cell(row: number, column: number): Nullable<ICellData> {
    return this.model.getCellRaw(row, column);
  }

  /** What the cell itself holds, leaving aside what spills into it. */
  constant(row: number, column: number): CellValue {
    return valueOf(this.cell(row, column));
  }

  value(row: number, column: number): CellValue {
    const own = this.constant(row, column);
    return own === '' ? valueOf(this.#spilled[row]?.[column]) : own;
  }

  formula(row: number, column: number): string | undefined {
    const cell = this.cell(row, column);
    if (cell?.f) return cell.f;
    return (cell?.si && this.#formulas.getFormulaStringByCell(row, column, this.id, this.grid.unitId)) || undefined;
  }

  isEmpty(row: number, column: number): boolean {
    return this.value(row, column) === '' && !this.formula(row, column);
  }

  isError(row: number, column: number): boolean {
    const value = this.value(row, column);
    return typeof value === 'string' && isErrorText(value) && this.cell(row, column)?.t !== CellValueType.FORCE_STRING;
  }

  style(row: number, column: number): IStyleData {
    const own = this.grid.workbook.getStyles().getStyleByCell(this.cell(row, column));
    return { ...this.model.getColumnStyle(column), ...own };
  }

  numberFormat(row: number, column: number): string {
    return this.style(row, column).n?.pattern ?? GENERAL;
  }

  text(row: number, column: number): string {
    const value = this.value(row, column);
    return typeof value === 'string' ? value : numfmt.format(this.numberFormat(row, column), value);
  }

  /** The smallest area that holds everything used within `area`. */
  usedArea(area: Area, valuesOnly: boolean): Area | undefined {
    let used: Area | undefined;
    for (const cells of [this.model.getCellMatrix(), new ObjectMatrix(this.#spilled)]) {
      cells.forValue((row, column, cell) => {
        if (!contains(area, row, column) || (used && contains(used, row, column))) return;
        if (!this.isEmpty(row, column) || (!valuesOnly && cell?.s)) used = enclosing(used, areaAt(row, column));
      });
    }
    return used;
  }

  /** Makes Univer's sheet reach `area`, and returns the part of it that Univer then has. */
  reach(area: Area): Area {
    const endRow = isWholeColumns(area) ? this.model.getRowCount() - 1 : area.endRow;
    const endColumn = isWholeRows(area) ? this.model.getColumnCount() - 1 : area.endColumn;
    if (!isWholeColumns(area) && endRow + 1 >= this.model.getRowCount()) {
      this.execute(SetWorksheetRowCountMutation, { rowCount: endRow + SPARE_ROWS });
    }
    if (!isWholeRows(area) && endColumn + 1 >= this.model.getColumnCount()) {
      this.execute(SetWorksheetColumnCountMutation, { columnCount: endColumn + SPARE_COLUMNS });
    }
    return { ...area, endRow, endColumn };
  }

  /** Enters values as a user or an add-in does: text is parsed, and tables react. */
  enter(area: Area, entry: CellSource<CellValue>): void {
    const cellValue = this.#collect(area, (row, column) => {
      const entered = entry(row, column);
      if (entered === undefined) return undefined;
      if (this.isReadOnly(row, column)) this.requireUnprotected();
      const cell = enteredCell(entered, this.numberFormat(row, column));
      // Univer draws a number by its own cell's format, never by its column's.
      return this.model.getColumnStyle(column) ? { s: this.style(row, column), ...cell } : cell;
    });
    this.execute(SetRangeValuesMutation, { cellValue }, { isEntry: true });
  }

  /** Stores cells as a consequence of some other change, which tables do not react to. */
  store(area: Area, cell: CellSource<ICellData | null>): void {
    const cellValue = this.#collect(area, cell);
    this.#change(cellValue, () => this.execute(SetRangeValuesMutation, { cellValue }));
  }

  /** Like `store`, but nothing is left of what a cell had, not even its format. */
  replace(area: Area, cell: CellSource<ICellData | null>): void {
    const cells = structuredClone(this.#collect(area, cell));
    this.#change(cells, () => this.#overwrite(cells));
  }

  /** Adds to the style of each cell; null removes it. */
  restyle(area: Area, style: CellSource<IStyleData | null>): void {
    const wholeColumns = isWholeColumns(area);
    if (wholeColumns) this.#restyleColumns(area, style);
    const cellValue = this.#collect(area, (row, column) => {
      const [cell, s] = [this.cell(row, column), style(row, column)];
      // Without its type, Univer would read the cell's text again and turn "007" into 7.
      return s === undefined || (wholeColumns && !cell) ? undefined : { s, t: cell?.t };
    });
    const params = { cellValue, trigger: SetStyleCommand.id };
    this.#change(cellValue, () => this.execute(SetRangeValuesMutation, params, { onlyLocal: true }));
  }

  get #spilled(): Cells {
    return this.#formulas.getArrayFormulaCellData()[this.grid.unitId]?.[this.id] ?? {};
  }

  #change(cells: Cells, write: () => void): void {
    if (Object.keys(cells).length === 0) return;
    const wayBack = () => {
      const old = mapMatrix(cells, (row, column) => {
        const cell = structuredClone(this.cell(row, column));
        return cell?.si ? { ...cell, f: this.formula(row, column), si: null } : (cell ?? null);
      });
      return () => this.#overwrite(old);
    };
    this.grid.history.set(write, wayBack, (run) => run());
  }

  #overwrite(cellValue: Cells): void {
    this.execute(SetRangeValuesMutation, { cellValue: mapMatrix(cellValue, () => null) });
    this.execute(SetRangeValuesMutation, { cellValue });
  }

  #restyleColumns(area: Area, style: CellSource<IStyleData | null>): void {
    const columns = columnsOf(this.reach(area)).map((column) => {
      const added = style(0, column);
      return [column, { s: added === null ? null : { ...this.model.getColumnStyle(column), ...added } }] as const;
    });
    this.execute(SetColDataMutation, { columnData: Object.fromEntries(columns) });
  }

  #collect(area: Area, source: CellSource<ICellData | null>): Cells {
    const reached = this.reach(area);
    const columns = columnsOf(reached);
    const cells: Cells = {};
    for (const row of rowsOf(reached)) {
      for (const column of columns) {
        const cell = source(row, column);
        if (cell !== undefined) (cells[row] ??= {})[column] = cell;
      }
    }
    return cells;
  }
}

export function sheetOf(grid: Grid, id: string): Sheet {
  return new Sheet(grid, found(grid.workbook.getSheetBySheetId(id) ?? null, 'The sheet'));
}

export function sheetsOf(grid: Grid): Sheet[] {
  return grid.workbook.getSheets().map((model) => new Sheet(grid, model));
}

export function activeSheetOf(grid: Grid): Sheet {
  return new Sheet(grid, grid.workbook.getActiveSheet());
}

export function addSheet(grid: Grid, name: string): Sheet {
  const sheet = mergeWorksheetSnapshotWithDefault({ ...NEW_SHEET, id: newId(), name });
  // Univer shows a new sheet unless a co-author made it. Excel never does.
  grid.execute(InsertSheetMutation, { sheet, index: sheetsOf(grid).length }, { fromCollab: true });
  return sheetOf(grid, sheet.id);
}
