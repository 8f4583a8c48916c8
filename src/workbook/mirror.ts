import type { GameId } from '../core/game-id';
import type { Problem } from '../core/problem';
import type { Language } from '../core/text';
import { loadTables } from '../games/lookup';
import type { LoggedEntry } from '../play/action';
import { Campaign } from '../play/campaign';
import type { Change } from '../play/change';
import type { Job } from '../play/job';
import { asLogged } from '../play/log-rows';
import { areaAt } from '../schema/extent';
import { changesTable, logTable } from '../schema/log';
import type { TableSpec } from '../schema/table';
import { workbookProblems } from '../text/workbook-problems';
import type { Book } from './book';
import { explain, type Connection } from './connection';
import { handler } from './handler';
import { catchUp } from './read-campaign';
import { readRecent } from './read-log';
import { Watchdog } from './watchdog';

const RECENT_ENTRIES = 20;
/** Edits come in bursts, as in a paste or a fill. */
const SETTLING_MILLISECONDS = 150;
const RECALCULATION_MILLISECONDS = 500;

/** A change to a sheet, or its deletion. */
interface Edit {
  readonly worksheetId: string;
  readonly source: string;
  readonly changeType?: string;
  readonly address?: string;
}

/** What the workbook held when it was last read. It follows edits in the grid and from co-authors. */
export class Mirror {
  /** The game whose tables `campaign` holds. */
  game?: GameId;
  campaign: Campaign;
  /** Newest first. */
  recent: readonly LoggedEntry[] = [];
  /** Why the last read failed. */
  failure?: Problem;
  /** Why nothing may be written. */
  readOnly?: Problem;
  readonly watchdog = new Watchdog();
  /** By id, the changes of this pane's own recent entries, as they were fitted to the cells. */
  readonly committed = new Map<number, readonly Change[]>();

  /** The game to read next. */
  wantedGame?: GameId;
  private wantedEntries = RECENT_ENTRIES;
  private logEdits = { heard: 1, read: 0 };
  /** How often edits had gone unheard when the log was last read. */
  private lapses = 0;
  private specs: readonly TableSpec[] = [];
  private tableSheets: readonly string[] = [];
  private logSheets: readonly string[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connection: Connection,
    private readonly paneLanguage: Language,
    private readonly onRead: () => void,
  ) {
    this.campaign = new Campaign(paneLanguage);
  }

  listen(): Promise<void> {
    return this.connection.run(async ({ workbook: { worksheets, tables }, context }) => {
      worksheets.onChanged.add(handler((edit) => this.hearEdit(edit)));
      worksheets.onDeleted.add(handler((deletion) => this.hearEdit(deletion)));
      worksheets.onCalculated.add(handler(({ worksheetId }) => this.hearCalculation(worksheetId)));
      // It may be ours, on a sheet that we do not know yet.
      tables.onAdded.add(handler(() => this.refreshSoon({})));
      await context.sync();
    });
  }

  get mayHaveOlderEntries(): boolean {
    return this.recent.length >= this.wantedEntries;
  }

  showOlderEntries(): Promise<void> {
    this.wantedEntries = this.recent.length + RECENT_ENTRIES;
    this.logEdits.heard++;
    return this.catchUp();
  }

  /** Reads everything, whether or not an edit has been heard of. */
  refresh(): Promise<void> {
    this.connection.tables.doubtAll();
    return this.catchUp();
  }

  /** Reads only what may have changed. */
  async catchUp(): Promise<void> {
    this.stop();
    this.failure = await this.connection.run((book) => this.read(book)).then(() => undefined, explain);
    this.onRead();
  }

  refreshSoon({ withLog = false, delay = SETTLING_MILLISECONDS }: { withLog?: boolean; delay?: number }): void {
    if (withLog) this.logEdits.heard++;
    this.stop();
    this.timer = setTimeout(() => void this.catchUp(), delay);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Takes tables that were just read, by a refresh or by a commit. */
  show(book: Book, game: GameId | undefined, campaign: Campaign): void {
    [this.game, this.campaign, this.failure] = [game, campaign, undefined];
    this.readOnly = book.isNewerFormat ? workbookProblems.newerFormat() : undefined;
    this.watch(book, this.specs);
    // A function's late result raises no event of its own.
    if (campaign.isCalculating) this.refreshSoon({ delay: RECALCULATION_MILLISECONDS });
  }

  /** Our own entry joins the recent ones without another read. */
  showCommitted(book: Book, job: Job): void {
    const { entry } = job;
    const { language } = book.headers(logTable);
    const others = this.recent
      .filter(({ id }) => id !== entry.id)
      .map((other) => (other.id === entry.undoes ? { ...other, isUndone: true } : other));
    const logged = asLogged(entry, language);
    this.recent = [logged, ...others].sort((a, b) => b.id - a.id);
    this.committed.set(entry.id, entry.changes);
    for (const id of this.committed.keys()) if (id < (this.recent.at(-1)?.id ?? 0)) this.committed.delete(id);
    // Each undo leaves two entries behind it, which must not crowd out the next one to undo.
    if (entry.undoes !== undefined) this.wantedEntries += 2;
    this.watchdog.noteCommitted(job);
    if (this.connection.tables.lapses !== this.lapses) this.refreshSoon({});
  }

  private hearEdit({ worksheetId, source, changeType, address = '' }: Edit): void {
    const { tables } = this.connection;
    const { top, rowCount } = areaAt(address);
    if (changeType === 'RangeEdited' && !address.includes(','))
      tables.noteEdit(worksheetId, { top, bottom: top + rowCount - 1 });
    else for (const spec of tables.on(worksheetId)) tables.doubt(spec);
    const isInLog = this.logSheets.includes(worksheetId);
    if (isInLog || this.tableSheets.includes(worksheetId) || this.failure)
      this.refreshSoon({ withLog: isInLog || source === 'Remote' });
  }

  /** This is how an edit elsewhere reaches the pane, if a formula in an input cell depends on it. */
  private hearCalculation(sheetId: string): void {
    const { tables } = this.connection;
    // A table that is in doubt, or is being read, may prove to have one.
    const hasFormulas = tables.on(sheetId).some((spec) => tables.current(spec)?.formulas.size !== 0);
    if (hasFormulas && this.tableSheets.includes(sheetId)) this.refreshSoon({});
  }

  private async read(book: Book): Promise<void> {
    const game = this.wantedGame;
    const { heard, read } = this.logEdits;
    const specs = await loadTables([game]);
    this.watch(book, specs);
    this.show(book, game, await catchUp(book, specs, this.paneLanguage));
    const { lapses } = this.connection.tables;
    if (heard === read && lapses === this.lapses) return;
    const recent = await readRecent(book, this.wantedEntries);
    await this.watchdog.inspectLog(book, recent);
    [this.recent, this.logEdits.read, this.lapses] = [recent, heard, lapses];
  }

  private watch(book: Book, specs: readonly TableSpec[]): void {
    const sheetsOf = (tables: readonly TableSpec[]): string[] =>
      tables.flatMap((spec) => book.find(spec)?.sheetId ?? []);
    [this.specs, this.tableSheets, this.logSheets] = [specs, sheetsOf(specs), sheetsOf([logTable, changesTable])];
  }
}
