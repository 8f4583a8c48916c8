import type { ICellData } from '@univerjs/core';
import { ExcelError, invalidArgument, notImplemented } from '../excel-error';
import { columnsOf, height, mapCells, overlap, rowsOf, type Area } from './area';
import { formulaCell, NO_CONTENT, textCell, type CellValue } from './entry';
import { mapHeaders, movedDown } from './formula-text';
import type { Sheet } from './sheet';
import { tablesOn, type Table } from './table';

export interface SortField {
  readonly key: number;
  readonly ascending?: boolean;
}

/** Fills each row of `area` from the row that `source` names, or with nothing. */
function rearrange(sheet: Sheet, area: Area, source: (row: number) => number | undefined): void {
  const moved = mapCells(area, (row, column): ICellData | undefined => {
    const from = source(row);
    if (from === undefined || !sheet.cell(from, column)) return undefined;
    const formula = sheet.formula(from, column);
    return { ...sheet.cell(from, column), ...(formula && formulaCell(movedDown(formula, row - from))) };
  });
  sheet.store(area, () => null);
  sheet.store(area, (row, column) => moved[row - area.startRow]?.[column - area.startColumn]);
}

function requireFree(table: Table, area: Area): void {
  if (tablesOn(table.sheet).some((other) => other.id !== table.id && overlap(other.area, area))) {
    throw new ExcelError('InsertDeleteConflict', 'This would move cells of another table.');
  }
  const isFree = mapCells(area, (row, column) => table.sheet.isEmpty(row, column)).flat();
  if (isFree.includes(false)) throw notImplemented('moving the cells under a table out of its way');
}

export function showTotals(table: Table, shown: boolean): void {
  if (shown === table.look.showTotals) return;
  const { sheet, rowBelow } = table;
  if (shown) requireFree(table, rowBelow);
  const sum = `=SUBTOTAL(109,${table.name}${mapHeaders('[_]', () => table.column(rowBelow.endColumn).displayName)})`;
  sheet.store(rowBelow, (_, column) => {
    if (shown && column === rowBelow.endColumn) return formulaCell(sum);
    return shown && column === rowBelow.startColumn ? textCell('Total') : NO_CONTENT;
  });
  table.restyle({ showTotals: shown });
}

/** Changes the table's size with its total row, if any, out of the way. */
export function keepingTotals(table: Table, change: () => void): void {
  const shown = table.look.showTotals;
  showTotals(table, false);
  try {
    change();
  } finally {
    showTotals(table, shown);
  }
}

/** Makes room for `count` rows before the body row `index`, and returns them. */
export function insertRows(table: Table, index: number, count: number): Area {
  const { sheet, area, body } = table;
  if (index < 0 || index > height(body)) throw invalidArgument('The table has no such row.');
  const startRow = body.startRow + index;
  const inserted = { ...area, startRow, endRow: startRow + count - 1 };
  const endRow = area.endRow + count;
  keepingTotals(table, () => {
    requireFree(table, { ...table.rowBelow, endRow });
    table.resize({ ...area, endRow });
    if (startRow > area.endRow) return;
    rearrange(sheet, { ...inserted, endRow }, (row) => (row > inserted.endRow ? row - count : undefined));
    table.furnish(inserted, inserted.endRow + 1);
  });
  return inserted;
}

const KINDS = ['number', 'string', 'boolean'];
const collator = new Intl.Collator(undefined, { sensitivity: 'accent' });

/** Excel's order: numbers, then text in any case, then FALSE and TRUE. */
export function compareValues(a: CellValue, b: CellValue): number {
  if (typeof a !== typeof b) return KINDS.indexOf(typeof a) - KINDS.indexOf(typeof b);
  return typeof a === 'string' ? collator.compare(a, String(b)) : Number(a) - Number(b);
}

/** Blanks go last in either direction, and rows hidden by a filter stay where they are. */
export function sortRows(table: Table, fields: readonly SortField[]): void {
  const { sheet, body } = table;
  if (fields.some(({ key }) => columnsOf(body)[key] === undefined)) throw invalidArgument('No such column to sort by.');
  const places = rowsOf(body).filter((row) => !sheet.model.getRowFiltered(row));
  const sorted = places.toSorted((first, second) => {
    for (const { key, ascending = true } of fields) {
      const [a, b] = [sheet.value(first, body.startColumn + key), sheet.value(second, body.startColumn + key)];
      const order =
        a === '' || b === '' ? Number(a === '') - Number(b === '') : compareValues(a, b) * (ascending ? 1 : -1);
      if (order !== 0) return order;
    }
    return 0;
  });
  const sources = new Map(places.map((row, index) => [row, sorted[index]]));
  rearrange(sheet, body, (row) => sources.get(row) ?? row);
}
