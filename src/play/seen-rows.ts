import * as v from 'valibot';
import { isEmpty } from '../cells/reader';
import { groupBy } from '../core/lists';
import { remembered } from '../core/remembered';
import type { Cell } from '../schema/column';
import { ID, inputColumns, type TableSpec } from '../schema/table';
import { sameCell } from './change';
import type { Grid } from './grid';
import { nameKey } from './links';

const seenRowSchema = v.object({
  id: v.string(),
  /** Its position in the table, or -1 once it has gone. */
  at: v.number(),
  /** Its input cells, without the blank ones. */
  cells: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});
export const seenRowsSchema = v.array(seenRowSchema);

/** A row as the pane saw it. Only by comparison with that can a rename be told from a new row, or a copy from its original. */
export type SeenRow = v.InferOutput<typeof seenRowSchema>;

export interface TableRow {
  readonly table: TableSpec;
  readonly row: SeenRow;
}

const seenIn = new WeakMap<Grid, SeenRow[]>();
/** By the row's cells, which stay the same array until the row changes. */
const filledIn = new WeakMap<readonly Cell[], SeenRow['cells']>();

export function rowsSeenIn(grid: Grid): SeenRow[] {
  const keys = inputColumns(grid.spec).map(([key]) => key);
  const filledAt = (at: number): SeenRow['cells'] =>
    Object.fromEntries(keys.map((key) => [key, grid.at(at, key)] as const).filter(([, cell]) => !isEmpty(cell)));
  return remembered(seenIn, grid, () =>
    [...grid.rows].map(([id, at]) => ({
      id,
      at,
      cells: remembered(filledIn, grid.cells[at] ?? [], () => filledAt(at)),
    })),
  );
}

export function nameOf({ naming }: TableSpec, { cells }: SeenRow): string {
  return String(cells[naming[0]] ?? '').trim();
}

/** One row, then and now. */
export interface Pair {
  readonly was: SeenRow;
  readonly is: SeenRow;
  /** So much has changed along with its name that it may be someone new. */
  readonly isDoubtful: boolean;
}

/** A row with fewer cells filled in is recognised only by its place. */
const TELLING_CELLS = 3;

const paired = new WeakMap<readonly SeenRow[], WeakMap<Grid, readonly Pair[]>>();

/** Finds the rows that were seen among those of the grid. Renames and typed figures ask about the same two. */
export function pairRows(seen: readonly SeenRow[], grid: Grid): readonly Pair[] {
  const byGrid = remembered(paired, seen, () => new WeakMap<Grid, readonly Pair[]>());
  return remembered(byGrid, grid, () => pairsByEvidence(seen, grid));
}

/** The surest goes first. */
function pairsByEvidence(seen: readonly SeenRow[], grid: Grid): Pair[] {
  const { spec } = grid;
  const { isAlike, isTelling } = likeness(spec);
  const now = rowsSeenIn(grid);
  const [left, free] = [new Set(seen), new Set(now)];
  const pairs: Pair[] = [];
  const name = (row: SeenRow): string => nameKey(nameOf(spec, row));
  const pair = (was: SeenRow, is: SeenRow, isDoubtful: boolean): void => {
    left.delete(was);
    free.delete(is);
    pairs.push({ was, is, isDoubtful });
  };
  const pairUp = (
    keyOf: (row: SeenRow, isNow: boolean) => unknown,
    fits: (was: SeenRow, is: SeenRow) => boolean = () => true,
  ): void => {
    if (left.size === 0) return;
    const groups = groupBy([...free], (row) => JSON.stringify(keyOf(row, true)));
    for (const was of left) {
      const fitting =
        groups.get(JSON.stringify(keyOf(was, false)))?.filter((is) => free.has(is) && fits(was, is)) ?? [];
      const is = fitting.find(({ id }) => id === was.id) ?? fitting[0];
      if (is) pair(was, is, name(was) !== name(is) && !isAlike(was, is));
    }
  };
  const written = (row: SeenRow, isNow: boolean): string => (isNow ? String(grid.at(row.at, ID)) : row.id);
  const details = (row: SeenRow): unknown => ({ ...row.cells, [spec.naming[0]]: undefined });

  // Most have not been touched.
  for (const [nth, was] of seen.entries()) {
    const is = now[nth];
    if (is?.cells === was.cells && is.id === was.id) pair(was, is, false);
  }
  // A copy has the id of its original, which is the one that has changed least.
  pairUp((row, isNow) => [written(row, isNow), row.cells]);
  pairUp((row, isNow) => [written(row, isNow), name(row)]);
  pairUp(written);
  // The others have no id written, and theirs goes with the name.
  pairUp(({ cells }) => cells);
  pairUp((row) => [row.at, details(row)]);
  pairUp(({ id }) => id);
  pairUp(
    () => 'anywhere',
    (was, is) => isTelling(was) && isAlike(was, is) && seen.every((other) => other === was || !isAlike(other, is)),
  );
  pairUp(({ at }) => at);
  return pairs;
}

/** What play changes says nothing about who a row is, and neither does a blank that has been filled in. */
function likeness(spec: TableSpec): {
  isAlike: (was: SeenRow, is: SeenRow) => boolean;
  isTelling: (row: SeenRow) => boolean;
} {
  const traits = inputColumns(spec)
    .filter(([key, { isPlayState, counter }]) => key !== spec.naming[0] && !(isPlayState ?? counter))
    .map(([key]) => key);
  const filled = (row: SeenRow): string[] => traits.filter((key) => key in row.cells);
  return {
    isTelling: (row) => filled(row).length >= TELLING_CELLS,
    isAlike(was, is) {
      const changed = filled(was).filter((key) => !sameCell(was.cells[key] ?? '', is.cells[key] ?? ''));
      return changed.length <= Math.max(Number(was.at === is.at), filled(was).length / 3);
    },
  };
}
