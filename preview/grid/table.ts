import {
  AddSheetTableMutation,
  SetSheetTableMutation,
  TableManager,
  type ITableSetConfig,
} from '@univerjs/sheets-table';
import { ExcelError, found, invalidArgument } from '../excel-error';
import { areaAt, columnsOf, height, overlap, rowsOf, width, type Area } from './area';
import { stretchRules } from './cell-rules';
import { formulaCell, textCell } from './entry';
import { movedDown, sameName } from './formula-text';
import { newId, type Grid } from './grid';
import { numberedName } from './names';
import type { Sheet } from './sheet';
import { registerTableTheme } from './table-styles';

type TableModel = NonNullable<ReturnType<TableManager['getTable']>>;
type ColumnModel = NonNullable<ReturnType<TableModel['getColumn']>>;

export interface TableLook {
  readonly style: string;
  readonly showBandedRows: boolean;
  readonly showFilterButton: boolean;
  readonly showTotals: boolean;
}

const NEW_TABLE: TableLook = {
  style: 'TableStyleMedium2',
  showBandedRows: true,
  showFilterButton: true,
  showTotals: false,
};

export function tablesOf(grid: Grid): Table[] {
  return grid.sheets.flatMap(tablesOn);
}

export function tablesOn(sheet: Sheet): Table[] {
  const models = sheet.grid.injector.get(TableManager).getTablesBySubunitId(sheet.grid.unitId, sheet.id);
  return models.map((model) => new Table(sheet, model.getId()));
}

function requireRoom(sheet: Sheet, area: Area, exceptId?: string): void {
  if (tablesOn(sheet).some((other) => other.id !== exceptId && overlap(other.area, area))) {
    throw new ExcelError('InvalidOperation', "A table can't overlap another table.");
  }
}

/** Headers are text, never blank and never alike. */
export function settleHeaders(sheet: Sheet, area: Area): string[] {
  const row = area.startRow;
  const headers: string[] = [];
  for (const column of columnsOf(area)) {
    const text = sheet.text(row, column);
    if (text === '') headers.push(numberedName('Column', headers));
    else headers.push(headers.some((other) => sameName(other, text)) ? numberedName(text, headers, 2) : text);
  }
  sheet.store({ ...area, endRow: row }, (_, column) => {
    const header = headers[column - area.startColumn] ?? '';
    return sheet.cell(row, column)?.v === header ? undefined : textCell(header);
  });
  return headers;
}

/** A header row alone makes a table with one blank row. */
export function addTable(sheet: Sheet, given: Area): Table {
  const range = sheet.reach({ ...given, endRow: Math.max(given.endRow, given.startRow + 1) });
  requireRoom(sheet, range);
  const taken = tablesOf(sheet.grid).map(({ name }) => name);
  const table = new Table(sheet, newId());
  const header = settleHeaders(sheet, range);
  // The mutation, because Univer's command refuses a table named like a sheet.
  sheet.execute(AddSheetTableMutation, { tableId: table.id, name: numberedName('Table', taken), range, header });
  table.restyle({});
  for (const column of columnsOf(range)) table.learnFormula(column, range.startRow + 1);
  return table;
}

/** A Univer table with the habits of an Excel one. */
export class Table {
  constructor(
    readonly sheet: Sheet,
    readonly id: string,
  ) {}

  get model(): TableModel {
    const { injector, unitId } = this.sheet.grid;
    return found(injector.get(TableManager).getTable(unitId, this.id), 'The table');
  }

  get name(): string {
    return this.model.getDisplayName();
  }

  /** The header and the body. A total row lies just under it. */
  get area(): Area {
    const { startRow, startColumn, endRow, endColumn } = this.model.getRange();
    return { startRow, startColumn, endRow, endColumn };
  }

  get header(): Area {
    return { ...this.area, endRow: this.area.startRow };
  }

  get body(): Area {
    return { ...this.area, startRow: this.area.startRow + 1 };
  }

  get rowBelow(): Area {
    return areaAt(this.area.endRow + 1, this.area.startColumn, 1, width(this.area));
  }

  get look(): TableLook {
    return { ...NEW_TABLE, ...this.model.getTableMeta() };
  }

  /** The table's column in the given column of the sheet. */
  column(column: number): ColumnModel {
    return found(this.model.getTableColumnByIndex(column - this.area.startColumn), 'The column');
  }

  configure(config: ITableSetConfig): void {
    this.sheet.execute(SetSheetTableMutation, { tableId: this.id, config });
  }

  restyle(change: Partial<TableLook>): void {
    const look = { ...this.look, ...change };
    const theme = registerTableTheme(this.sheet.grid, look.style, look.showBandedRows);
    this.model.setTableMeta(look);
    this.configure({ theme });
  }

  /** Tells the formula engine about changed headers. */
  announce(): void {
    this.configure({ updateRange: { newRange: this.area } });
  }

  resize(area: Area): void {
    const old = this.area;
    if (area.startRow !== old.startRow || height(area) < 2 || !overlap(area, old)) {
      throw invalidArgument('A table keeps its header row, and at least one row under it.');
    }
    requireRoom(this.sheet, area, this.id);
    this.sheet.reach(area);
    if (area.startColumn !== old.startColumn || area.endColumn !== old.endColumn) this.#setColumns(area);
    this.configure({ updateRange: { newRange: area } });
    if (area.endRow > old.endRow) this.furnish({ ...area, startRow: old.endRow + 1 }, old.endRow);
  }

  /** Gives new rows the formats and rules of the row `like`, and the calculated columns' formulas. */
  furnish(rows: Area, like: number): void {
    const { sheet } = this;
    sheet.restyle(rows, (row, column) => ({ ...sheet.style(like, column), ...sheet.style(row, column) }));
    stretchRules(sheet, { ...rows, startRow: like, endRow: like }, rows.endRow);
    this.#fillFormulas(rows, (row, column) => sheet.isEmpty(row, column));
  }

  /** The formula in this cell becomes its column's, and fills it, unless the column holds anything else. */
  learnFormula(column: number, from: number): void {
    const { sheet, body } = this;
    const formula = sheet.formula(from, column);
    if (!formula) return;
    const fits = (row: number) =>
      sheet.isEmpty(row, column) ||
      [movedDown(formula, row - from), this.#calculatedFormula(row, column)].includes(
        sheet.formula(row, column) ?? '?',
      );
    if (!rowsOf(body).every(fits)) return;
    this.column(column).formula = movedDown(formula, body.startRow - from);
    const cells = { ...body, startColumn: column, endColumn: column };
    this.#fillFormulas(cells, (row) => sheet.formula(row, column) !== this.#calculatedFormula(row, column));
  }

  #calculatedFormula(row: number, column: number): string {
    return movedDown(this.column(column).formula, row - this.body.startRow);
  }

  #fillFormulas(area: Area, wanted: (row: number, column: number) => boolean): void {
    this.sheet.store(area, (row, column) => {
      const formula = this.#calculatedFormula(row, column);
      return formula && wanted(row, column) ? formulaCell(formula) : undefined;
    });
  }

  /** Univer's own resizing puts new columns in the wrong place and ignores their headers. */
  #setColumns(area: Area): void {
    const kept = new Map(columnsOf(this.area).map((column) => [column, this.column(column).toJSON()]));
    const blank = { ...this.column(this.area.startColumn).toJSON(), formula: '' };
    const columns = settleHeaders(this.sheet, area).map((displayName, index) => ({
      ...(kept.get(area.startColumn + index) ?? { ...blank, id: newId() }),
      displayName,
    }));
    this.configure({ updateRange: { newRange: area } });
    this.model.setColumns(columns);
  }
}
