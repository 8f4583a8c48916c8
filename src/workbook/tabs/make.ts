import type { GameId } from '../../core/game-id';
import { gameWithId } from '../../games/lookup';
import type { IdMend } from '../../play/edits';
import { isCalculating } from '../../play/read-cell';
import { rowsSeenIn } from '../../play/seen-rows';
import { readForms } from '../../play/tabs/forms';
import { planRedrawing, type Redrawing } from '../../play/tabs/redraw';
import { linesAmong, type SheetRow } from '../../play/tabs/seen-lines';
import type { Subject } from '../../play/tabs/subject';
import type { Book } from '../book';
import { writeIds } from '../follow-writes';
import { addTabs, tabOf } from './directory';
import { drawFirst, fitHeights, lineCount } from './draw';
import type { Style } from './dress';
import { loadTab } from './read';

/** A line takes about 2 kB of the 5 MB that Excel allows a batch. */
const MOST_LINES_A_BATCH = 1500;

export function styleOf(game: GameId, { design, language }: Subject): Style {
  return { design, language, colour: gameWithId(game).colour };
}

/** Rows that were typed into the tables have no id yet, and a tab finds its rows by theirs. Says whether any had none. */
export async function writeLackingIds(book: Book, subjects: readonly Subject[]): Promise<boolean> {
  const mends = new Map<string, IdMend>();
  for (const subject of subjects) {
    for (const part of subject.design.parts) {
      const { table } = part;
      const lacking = new Set(subject.rowsOn(part).filter((id) => !subject.isWritten(part, id)));
      for (const row of lacking.size > 0 ? rowsSeenIn(subject.campaign.grid(table)) : []) {
        if (lacking.has(row.id)) mends.set(`${table.name}/${row.id}`, { table, row, id: row.id });
      }
    }
  }
  if (mends.size > 0) await writeIds(book, [...mends.values()]);
  return mends.size > 0;
}

function planFor(subject: Subject, rows: readonly SheetRow[]): Redrawing {
  const lines = linesAmong(subject.design, rows);
  return planRedrawing(subject, lines, readForms(subject, rows, lines, []), { kept: [], isInUse: false });
}

interface Planned {
  readonly subject: Subject;
  readonly plan: Redrawing;
}

function inBatches(tabs: readonly Planned[]): Planned[][] {
  const batches: Planned[][] = [];
  for (const tab of tabs) {
    const last = batches.at(-1);
    if (last && lineCount([...last, tab].flatMap(({ plan }) => plan.insertions)) <= MOST_LINES_A_BATCH) last.push(tab);
    else batches.push([tab]);
  }
  return batches;
}

/** Draws tabs in one sync, and gives what they then show. */
async function drawTabs(
  book: Book,
  game: GameId,
  tabs: readonly Planned[],
): Promise<(Planned & { sheet: Excel.Worksheet; rows: readonly SheetRow[] })[]> {
  const { drawn, listed } = await book.writeQuietly(() => ({
    drawn: addTabs(book, game, tabs).map((tab) => {
      const { sheet, subject, plan } = tab;
      drawFirst(sheet, styleOf(game, subject), plan);
      return { tab, loading: loadTab(book, sheet, subject.design) };
    }),
    listed: book.loadListing(),
  }));
  listed();
  const shown = [];
  for (const { tab, loading } of drawn) shown.push({ ...tab, rows: (await loading()).rows });
  return shown;
}

/**
 * Gives a tab to each of these characters who has none. They are drawn, and then fitted to what they show in one more
 * sync, with whatever `alsoQueue` adds. Gives those whose tabs need nothing more.
 */
export async function makeTabs(
  book: Book,
  game: GameId,
  subjects: readonly Subject[],
  alsoQueue: () => void,
): Promise<Subject[]> {
  book.checkWritable();
  const lacking = subjects.filter(({ id }) => !tabOf(book, game, id));
  const shown = [];
  for (const batch of inBatches(lacking.map((subject) => ({ subject, plan: planFor(subject, []) }))))
    shown.push(...(await drawTabs(book, game, batch)));
  const ready = shown.filter(({ rows }) => !rows.some(({ values }) => values.some(isCalculating)));
  await book.writeQuietly(() => {
    for (const { sheet, subject, rows } of ready) fitHeights(sheet, subject.design, planFor(subject, rows));
    alsoQueue();
  });
  return ready.map(({ subject }) => subject);
}
