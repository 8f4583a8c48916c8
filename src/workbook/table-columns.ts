import { runsOf } from '../core/lists';
import { remembered } from '../core/remembered';
import type { Column } from '../schema/column';
import type { Area } from '../schema/extent';
import { columnOf, type TableSpec } from '../schema/table';
import type { Book, LiveExtent } from './book';
import { paintCells, setWidths, type Paint } from './looks';
import { areasBy } from './ranges';

type Part = 'header' | 'body';

type ValueOf<T> = (column: Column, key: string) => T | undefined | false;

interface PlacedColumn {
  readonly key: string;
  readonly column: Column;
  readonly at: number;
}

/** Some of a table's columns. Those that are dressed alike are dressed at once, which saves most of the calls. */
export class Columns {
  private readonly sheet: Excel.Worksheet;
  private readonly extent: LiveExtent;
  private readonly ranges = new Map<string, Excel.Range>();
  readonly all: readonly PlacedColumn[];

  constructor(book: Book, spec: TableSpec, keys: readonly string[]) {
    const headers = book.headers(spec);
    this.extent = book.extent(spec);
    this.sheet = book.sheet(this.extent);
    this.all = keys
      .map((key) => ({ key, column: columnOf(spec, key), at: headers.position(key) }))
      .sort((a, b) => a.at - b.at);
  }

  range(part: Part, at: number, count = 1): Excel.Range {
    const { top, left, rowCount } = this.area(part, at);
    const key = [part, at, count].join();
    return remembered(this.ranges, key, () => this.sheet.getRangeByIndexes(top, left, rowCount, count));
  }

  /** The runs of columns that have the same value, other than none, each with the position of its first. */
  runs<T>(part: Part, valueOf: ValueOf<T>): [Excel.Range, T, number][] {
    return runsOf(this.valued(valueOf), (next, before) => next.at === before.at + 1 && next.value === before.value).map(
      (run) => [this.range(part, run[0].at, run.length), run[0].value, run[0].at],
    );
  }

  /** The same, with all the runs of one value together. */
  alike<T>(part: Part, valueOf: ValueOf<T>): [Excel.RangeAreas, T][] {
    const placed = this.valued(valueOf).map(({ value, at }) => ({ value, area: this.area(part, at) }));
    return areasBy(this.sheet, placed, ({ value }) => JSON.stringify(value)).map(({ areas, item }) => [
      areas,
      item.value,
    ]);
  }

  paint(part: Part, paintOf: (column: Column, key: string) => Paint): void {
    if (this.isOneRow(part)) for (const [cells, paints] of this.neighbours(part, paintOf)) paintCells(cells, [paints]);
    else for (const [{ format }, paint] of this.alike(part, paintOf)) format.set(paint);
  }

  setNumberFormats(formatOf: (column: Column) => string | null): void {
    if (this.isOneRow('body'))
      for (const [cells, formats] of this.neighbours('body', formatOf)) cells.numberFormat = [formats];
    else
      for (const [cells, format] of this.runs('body', (column) => formatOf(column) ?? undefined))
        cells.numberFormat = [[format]];
  }

  /** A column for which `widthOf` has none stays as it is. */
  setWidths(widthOf: ValueOf<number>): void {
    for (const [cells, widths] of this.neighbours('header', widthOf)) setWidths(cells, widths);
  }

  /** One row takes a value for each cell in one call. More would be long, and a filter would scatter them. */
  private isOneRow(part: Part): boolean {
    return part === 'header' || this.extent.rowCount === 1;
  }

  /** The runs of columns that have any value, with those values. */
  private neighbours<T>(part: Part, valueOf: ValueOf<T>): [Excel.Range, T[]][] {
    return runsOf(this.valued(valueOf), (next, before) => next.at === before.at + 1).map((run) => [
      this.range(part, run[0].at, run.length),
      run.map(({ value }) => value),
    ]);
  }

  private valued<T>(valueOf: ValueOf<T>): { at: number; value: T }[] {
    return this.all.flatMap(({ key, column, at }) => {
      const value = valueOf(column, key);
      return value === undefined || value === false ? [] : { at, value };
    });
  }

  private area(part: Part, at: number): Area {
    const { top, left, rowCount } = this.extent;
    const rows = part === 'header' ? { top: top - 1, rowCount: 1 } : { top, rowCount };
    return { ...rows, left: left + at, columnCount: 1 };
  }
}
