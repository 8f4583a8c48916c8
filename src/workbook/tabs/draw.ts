import { runsOf, sum } from '../../core/lists';
import { shownAs } from '../../play/read-cell';
import type { Insertion, Mend, Redrawing, Stroke } from '../../play/tabs/redraw';
import { isInput, type Cell } from '../../schema/column';
import type { Area } from '../../schema/extent';
import type { Content } from '../../schema/page';
import type { TabDesign } from '../../schema/tab/design';
import { hiddenColumn } from '../../schema/tab/layout';
import { placed } from '../../schema/tab/tiles';
import type { Book } from '../book';
import { setHeights } from '../looks';
import { contentOf, writeCells } from '../write-cells';
import type { Tab } from './directory';
import { addTones, dressLines, dressSheet, fitToPaper, type Style } from './dress';
import type { SeenTab } from './read';

type StrokeAt = Stroke & { readonly at: number };

/** A formula is entered before its cell is made Text, and so goes on working. What is typed over it then stays as typed. */
function numberFormats({ template, contents }: Stroke): (string | null)[] {
  const formats = contents.map((): string | null => null);
  for (const { tile, left } of placed(template?.tiles ?? [])) {
    const { input, column } = tile;
    if (column && contents[left] !== null)
      formats[left] = input && isInput(column) && column.isText ? '@' : (column.numberFormat ?? 'General');
  }
  return formats;
}

function rangeOf(sheet: Excel.Worksheet, run: readonly [StrokeAt, ...StrokeAt[]]): Excel.Range {
  return sheet.getRangeByIndexes(run[0].at, 0, run.length, run[0].contents.length);
}

function runsAmong<T extends StrokeAt>(strokes: readonly T[]): [T, ...T[]][] {
  return runsOf(strokes, (next, above) => next.at === above.at + 1 && next.contents.length === above.contents.length);
}

function write(sheet: Excel.Worksheet, strokes: readonly StrokeAt[]): void {
  for (const run of runsAmong(strokes)) {
    const range = rangeOf(sheet, run);
    setHeights(
      range,
      run.map(({ height }) => height),
    );
    // The contents go last, so that a line which is there is whole.
    writeCells(
      range,
      run.map(({ contents }) => contents),
    );
    range.numberFormat = run.map(numberFormats);
  }
}

const lineOf = ({ at, template }: StrokeAt) => ({ at, tiles: template?.tiles ?? [] });

/** Each range is loaded just before it is written. What was typed since the tab was read is put back, and returned. */
async function mend(book: Book, sheet: Excel.Worksheet, style: Style, mends: readonly Mend[]): Promise<Area[]> {
  const strokes = mends.map((each) => ({ ...each, at: each.seen.at }));
  const guards = await book.writeQuietly(() => {
    const loaded = runsAmong(strokes).map((run) => ({ run, range: rangeOf(sheet, run).load('values,formulas') }));
    dressLines(sheet, style, strokes.filter(({ needsLooks }) => needsLooks).map(lineOf));
    write(sheet, strokes);
    return loaded;
  });
  const late = guards.flatMap(({ run, range }) =>
    run.flatMap(({ at, seen, contents }, y) =>
      contents.flatMap((written, x) => {
        const held = contentOf(shownAs(range.values[y]?.[x] as Cell), range.formulas[y]?.[x]);
        const isLost = written !== null && JSON.stringify(held) !== JSON.stringify(seen.contents[x] ?? '');
        return isLost ? { held, area: { top: at, left: x, rowCount: 1, columnCount: 1 } } : [];
      }),
    ),
  );
  const putBack = ({ held, area }: { held: Content; area: Area }): void =>
    writeCells(sheet.getCell(area.top, area.left), [[held]]);
  if (late.length > 0) await book.writeQuietly(() => late.forEach(putBack));
  return late.map(({ area }) => area);
}

export const lineCount = (insertions: readonly Insertion[]): number => sum(insertions.map(({ lines }) => lines.length));

function insert(sheet: Excel.Worksheet, style: Style, insertions: readonly Insertion[], isEmpty: boolean): void {
  const strokes: StrokeAt[] = [];
  for (const { at, lines } of insertions) {
    const top = at + strokes.length;
    if (!isEmpty) sheet.getRange(`${top + 1}:${top + lines.length}`).insert('Down');
    strokes.push(...lines.map((line, index) => ({ ...line, at: top + index })));
  }
  dressLines(sheet, style, strokes.map(lineOf));
  write(sheet, strokes);
}

/** Queues the whole of a tab on an empty sheet. */
export function drawFirst(sheet: Excel.Worksheet, style: Style, { insertions, height }: Redrawing): void {
  dressSheet(sheet, style);
  insert(sheet, style, insertions, true);
  addTones(sheet, style.design, lineCount(insertions));
  fitToPaper(sheet, style.design, height);
}

/** Queues only the heights of a plan, which cannot overwrite anything typed. */
export function fitHeights(sheet: Excel.Worksheet, design: TabDesign, { mends, height }: Redrawing): void {
  const due = new Map(mends.filter((each) => each.height !== undefined).map((each) => [each.seen.at, each.height]));
  if (due.size === 0) return;
  const heights = Array.from({ length: Math.max(...due.keys()) + 1 }, (_, row) => due.get(row));
  const column = sheet.getRangeByIndexes(0, hiddenColumn(design, 'height'), heights.length, 1);
  setHeights(column, heights);
  writeCells(
    column,
    heights.map((each) => [each ?? null]),
  );
  fitToPaper(sheet, design, height);
}

/** The selection stays on its line when others are put in above it, unless it is on its way down that list. */
async function keepSelection(book: Book, { mends, insertions }: Redrawing): Promise<() => void> {
  const active = book.workbook.getActiveCell().load('rowIndex');
  await book.context.sync();
  const overrun = new Set(mends.filter(({ wasOverrun }) => wasOverrun).map(({ seen }) => seen.at));
  const isAbove = ({ at }: Insertion): boolean =>
    at < active.rowIndex && !(overrun.has(at) && overrun.has(active.rowIndex - 1));
  const shift = lineCount(insertions.filter(isAbove));
  return () => (shift > 0 ? book.workbook.getActiveCell().getOffsetRange(shift, 0).select() : undefined);
}

/** Gives the cells in which someone typed meanwhile, unheard. */
export async function redraw(
  book: Book,
  { sheetId }: Tab,
  seen: SeenTab,
  style: Style,
  plan: Redrawing,
): Promise<Area[]> {
  const { mends, insertions, height } = plan;
  const sheet = book.sheet({ sheetId });
  if (seen.rows.length === 0) {
    await book.writeQuietly(() => drawFirst(sheet, style, plan));
    return [];
  }
  const late = mends.length > 0 ? await mend(book, sheet, style, mends) : [];
  // Inserting would move those cells.
  const due = late.length > 0 ? [] : insertions;
  const reselect = due.length > 0 && seen.isActive ? await keepSelection(book, plan) : undefined;
  const needsTones = due.length > 0 || mends.some(({ needsLooks }) => needsLooks);
  if (!needsTones && mends.every((each) => each.height === undefined)) return late;
  await book.writeQuietly(() => {
    reselect?.();
    insert(sheet, style, due, false);
    const rowCount = (seen.rows.at(-1)?.at ?? -1) + 1 + lineCount(due);
    if (needsTones) addTones(sheet, style.design, rowCount);
    fitToPaper(sheet, style.design, height);
  });
  return late;
}
