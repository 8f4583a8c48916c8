import type { GameId } from '../i18n/games';
import type { Problem } from '../i18n/problem';
import { workbookProblems } from '../i18n/workbook-problems';
import type { Action, Entry, LoggedEntry } from '../play/action';
import { Campaign } from '../play/campaign';
import { merged } from '../play/change';
import { newEntryId, newRowId } from '../play/ids';
import { changeFrom, changeRows, excelTime, loggedEntry, logRow } from '../play/log-rows';
import type { Resolution } from '../play/reconcile';
import { undoAction, undoRefusal } from '../play/undo';
import { gameOfTable, loadSchema } from '../schema/games';
import { changesTable, logTable } from '../schema/log';
import { settingsTable } from '../schema/settings';
import type { TableSpec } from '../schema/table';
import type { Book } from './book';
import { commit, dueChanges } from './commit';
import { Connection, explain } from './connection';
import { Outbox, type Trouble } from './outbox';
import { readCampaign } from './read-campaign';
import { readChangeRows, readRecent } from './read-log';
import type { House } from './set-up';
import { Observable, Store, type KeyValueStorage } from './store';
import { Watchdog } from './watchdog';

export interface SessionOptions extends House {
  readonly storage: KeyValueStorage;
  /** Keeps add-ins in different hosts apart, where they share a browser's storage. */
  readonly partitionKey?: string;
}

export interface SessionState {
  /** The game whose tables `campaign` holds. */
  readonly game: GameId | undefined;
  /** The tables as they will be once the unwritten entries are in. */
  readonly campaign: Campaign;
  /** Newest first. */
  readonly recent: readonly LoggedEntry[];
  readonly unwritten: readonly Entry[];
  readonly trouble: Trouble | undefined;
  /** Our entries that the workbook no longer shows in full. */
  readonly lost: readonly Entry[];
  /** Why the workbook cannot be read or changed at all. */
  readonly notice: Problem | undefined;
}

/** Keeps the batch that writes them under Excel's 5 MB. */
export const MAX_CHANGES = 12_000;
const RECENT_ENTRIES = 20;
const SETTLING_MILLISECONDS = 150;

async function specsOf(games: Iterable<GameId | undefined>): Promise<TableSpec[]> {
  const schemas = await Promise.all([...new Set(games)].flatMap((game) => (game ? loadSchema(game) : [])));
  return [settingsTable, ...schemas.flatMap(({ tables }) => tables)];
}

/** The pane's view of the workbook: it follows edits, and takes actions to commit. */
export class Session extends Observable {
  state: SessionState;
  private readonly outbox: Outbox;
  private readonly watchdog = new Watchdog();
  private read: Pick<SessionState, 'game' | 'campaign' | 'recent' | 'notice'>;
  private wanted: { game?: GameId; entries: number; isLogStale: boolean } = {
    entries: RECENT_ENTRIES,
    isLogStale: true,
  };
  private logSheets: readonly (string | undefined)[] = [];
  private isReadOnly = false;
  private timer?: ReturnType<typeof setTimeout>;

  private constructor(
    readonly connection: Connection,
    readonly store: Store,
    readonly house: House,
  ) {
    super();
    this.outbox = new Outbox(
      store,
      (resolution) => this.deliver(resolution),
      () => this.publish(),
    );
    this.read = { game: undefined, campaign: new Campaign(house.language), recent: [], notice: undefined };
    this.state = this.currentState();
  }

  static async open({ storage, partitionKey = '', language, siteUrl }: SessionOptions): Promise<Session> {
    const connection = new Connection();
    const store = new Store(storage, `house-rules/${partitionKey}/${await connection.run(workbookId)}/`);
    const session = new Session(connection, store, { language, siteUrl });
    await connection.run((book) => session.listen(book));
    await session.follow(store.get('game') as GameId | undefined);
    void session.outbox.send();
    return session;
  }

  /** Chooses the game whose tables are kept in view. */
  follow(game: GameId | undefined): Promise<void> {
    this.store.set('game', game);
    this.wanted.game = game;
    return this.refresh();
  }

  showOlderEntries(): Promise<void> {
    this.wanted = { ...this.wanted, entries: this.read.recent.length + RECENT_ENTRIES, isLogStale: true };
    return this.refresh();
  }

  /** Queues an action and returns at once: the state shows it, and any trouble in writing it. */
  submit(action: Action): Entry {
    if (this.read.notice && this.isReadOnly) throw this.read.notice;
    const changes = action.undoes === undefined ? merged(action.changes ?? []) : (action.changes ?? []);
    if (changes.length > MAX_CHANGES) throw workbookProblems.tooManyChanges(changes.length, MAX_CHANGES);
    const id = newEntryId(this.read.recent[0]?.id ?? 0);
    const entry = {
      ...action,
      changes,
      id,
      time: excelTime(new Date()),
      player: (this.store.get('player') as string | undefined) ?? '',
    };
    this.outbox.add([{ entry }]);
    return entry;
  }

  async undo(id: number): Promise<void> {
    await this.settled();
    const find = (): LoggedEntry => {
      const entry = this.state.recent.find((recent) => recent.id === id);
      const refusal = entry ? undoRefusal(entry, this.state.recent) : workbookProblems.changesMissing();
      if (refusal || !entry) throw refusal as Problem;
      return entry;
    };
    const rows = await this.connection.run((book) => readChangeRows(book, id, find().changeCount));
    const present = rows.filter((row) => row !== undefined);
    if (present.length === 0 || present.length < rows.length) throw workbookProblems.changesMissing();
    this.submit(undoAction(find(), present.map(changeFrom)));
    await this.settled();
  }

  /** Resolves when everything submitted is written, or held up. */
  settled(): Promise<void> {
    return this.outbox.settled();
  }

  retry(resolution?: Resolution): Promise<void> {
    return this.outbox.send(resolution);
  }

  discard(): Promise<void> {
    return this.outbox.discard();
  }

  restoreLost(): Promise<void> {
    const jobs = this.watchdog.restorations(this.read.campaign);
    this.watchdog.forget(jobs.map(({ entry }) => entry.id));
    this.outbox.add(jobs);
    return this.settled();
  }

  dismissLost(): void {
    this.watchdog.forget(this.state.lost.map(({ id }) => id));
    this.publish();
  }

  /** Runs work that makes or mends sheets, after the entries that are on their way, and reads the result. */
  async rearrange<T>(work: (book: Book) => Promise<T>): Promise<T> {
    await this.settled();
    try {
      return await this.connection.run(work);
    } finally {
      this.wanted.isLogStale = true;
      await this.refresh();
    }
  }

  /** Another game's tables, or this one's, read afresh. */
  async campaignOf(game: GameId): Promise<Campaign> {
    const specs = await specsOf([game]);
    await this.settled();
    return this.connection.run((book) => readCampaign(book, specs, this.house.language));
  }

  async refresh(): Promise<void> {
    clearTimeout(this.timer);
    try {
      await this.connection.run((book) => this.readAll(book));
    } catch (error) {
      this.read = { ...this.read, notice: explain(error) };
    }
    this.publish();
  }

  /** Stops the pending refresh, if there is one. */
  close(): void {
    clearTimeout(this.timer);
  }

  private async readAll(book: Book): Promise<void> {
    const { game, entries, isLogStale } = this.wanted;
    const campaign = await readCampaign(book, await specsOf([game]), this.house.language);
    this.isReadOnly = book.isNewerFormat;
    this.logSheets = [logTable, changesTable].map((spec) => book.find(spec)?.sheetId);
    this.read = { ...this.read, game, campaign, notice: this.isReadOnly ? workbookProblems.newerFormat() : undefined };
    if (!isLogStale) return;
    const recent = await readRecent(book, entries);
    await this.watchdog.inspectLog(book, recent);
    this.read = { ...this.read, recent };
    if (this.wanted.entries === entries) this.wanted.isLogStale = false;
  }

  private async listen({ workbook, context }: Book): Promise<void> {
    const onEdit = ({ worksheetId, source }: { worksheetId: string; source: string }): Promise<void> => {
      this.refreshSoon(source === 'Remote' || this.logSheets.includes(worksheetId));
      return Promise.resolve();
    };
    workbook.worksheets.onChanged.add(onEdit);
    workbook.worksheets.onDeleted.add(onEdit);
    await context.sync();
  }

  private refreshSoon(mayTouchLog: boolean): void {
    if (mayTouchLog) this.wanted.isLogStale = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh(), SETTLING_MILLISECONDS);
  }

  private async deliver(resolution?: Resolution): Promise<readonly Problem[]> {
    const { outbox, house } = this;
    const { game } = this.wanted;
    const specs = await specsOf([game, ...outbox.first.entry.changes.map(({ table }) => gameOfTable(table))]);
    try {
      return await this.connection.run(async (book) => {
        const request = {
          job: () => outbox.first,
          store: (job: Outbox['first']) => (outbox.first = job),
          specs,
          resolution,
          house,
        };
        const { campaign, conflicts } = await commit(book, request);
        this.logSheets = [logTable, changesTable].map((spec) => book.find(spec)?.sheetId);
        if (game === this.wanted.game) this.read = { ...this.read, game, campaign };
        if (conflicts.length === 0) this.noteCommitted(book);
        return conflicts;
      });
    } catch (error) {
      // A failed write leaves events muted until the next read.
      this.refreshSoon(true);
      throw error;
    }
  }

  /** Our own entry joins the recent ones without another read. */
  private noteCommitted(book: Book): void {
    const job = this.outbox.first;
    const { entry } = job;
    const { language } = book.headers(logTable);
    const others = this.read.recent
      .filter(({ id }) => id !== entry.id)
      .map((other) => (other.id === entry.undoes ? { ...other, isUndone: true } : other));
    const recent = [loggedEntry(logRow(entry, 0, language), changeRows(entry, language)[0], false), ...others];
    this.read = { ...this.read, recent: recent.sort((a, b) => b.id - a.id) };
    this.watchdog.noteCommitted(job);
  }

  private currentState(): SessionState {
    const { jobs, trouble } = this.outbox;
    const { campaign, recent } = this.read;
    const unwritten = jobs.map(({ entry }) => entry);
    const undoing = new Set(unwritten.map(({ undoes }) => undoes));
    return {
      ...this.read,
      campaign: jobs.reduce((sofar, job) => sofar.with(dueChanges(job)), campaign),
      recent: recent.map((entry) => (undoing.has(entry.id) ? { ...entry, isUndone: true } : entry)),
      unwritten,
      trouble,
      lost: jobs.length > 0 ? [] : this.watchdog.restorations(campaign).map(({ entry }) => entry),
    };
  }

  private publish(): void {
    this.state = this.currentState();
    if (this.read.campaign.isCalculating) this.refreshSoon(false);
    this.notify();
  }
}

/** Names this workbook in local storage. One that is read-only gets a name for as long as the pane is open. */
async function workbookId(book: Book): Promise<string> {
  const noted = book.noted('workbookId');
  if (typeof noted === 'string') return noted;
  const id = newRowId();
  book.note('workbookId', id);
  await book.context.sync().catch(() => undefined);
  await book.survey();
  return id;
}
