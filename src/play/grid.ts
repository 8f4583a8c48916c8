import type { Place } from '../core/place';
import type { Cell } from '../schema/column';
import { HeaderMap, placeIn, type Extent } from '../schema/extent';
import { inputColumns, type TableSpec } from '../schema/table';
import { isCalculating } from './read-cell';
import { identifyRows, namingOf } from './row-identity';

function hasLateInput({ spec, headers, cells }: Grid): boolean {
  const inputs = inputColumns(spec).flatMap(([key]) => (headers.has(key) ? headers.position(key) : []));
  return cells.some((row) => inputs.some((column) => isCalculating(row[column] ?? '')));
}

/** A table's cells as they were read, with its columns found by header and its rows by id. */
export class Grid {
  readonly headers: HeaderMap;
  private index?: ReadonlyMap<string, number>;
  private isWaiting?: boolean;

  constructor(
    readonly spec: TableSpec,
    readonly extent: Extent,
    readonly cells: readonly (readonly Cell[])[],
  ) {
    this.headers = new HeaderMap(spec, extent);
  }

  /** The position of each row that is not empty, by id, in the table's order. */
  get rows(): ReadonlyMap<string, number> {
    return (this.index ??= identifyRows(this.headers, this.cells));
  }

  /** An input cell holds a formula whose result has not arrived yet. */
  get isCalculating(): boolean {
    return (this.isWaiting ??= hasLateInput(this));
  }

  at(row: number, key: string): Cell {
    return this.cells[row]?.[this.headers.position(key)] ?? '';
  }

  /** What a row's cell holds. A row that is not there holds blanks. */
  cell(id: string, key: string): Cell {
    return this.at(this.rows.get(id) ?? -1, key);
  }

  place(row: number, key: string): Place {
    return placeIn(this.extent, row, this.headers.position(key));
  }

  /** A row's name as it is shown. */
  nameOf(id: string): string {
    return String(this.cell(id, this.spec.naming[0])).trim();
  }

  /** The row's name as it is compared. */
  nameAt(row: number): string {
    return namingOf(this.headers, this.cells[row] ?? []).name;
  }
}
