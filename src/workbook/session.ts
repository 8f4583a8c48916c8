import type { GameId } from '../core/game-id';
import type { Problem } from '../core/problem';
import { GAMES } from '../games';
import { gameOfTable, loadTables } from '../games/lookup';
import type { Action, Entry, LoggedEntry } from '../play/action';
import type { Campaign } from '../play/campaign';
import { merged } from '../play/change';
import { newEntryId, newRowId } from '../play/ids';
import { dueChanges, isLogOnly, type Job } from '../play/job';
import { asLogged, excelTime } from '../play/log-rows';
import type { Resolution } from '../play/reconcile';
import { knownNamesakes } from '../play/refusal';
import { settingsTable } from '../schema/settings';
import { workbookProblems } from '../text/workbook-problems';
import type { Book } from './book';
import { Connection } from './connection';
import { Mirror } from './mirror';
import { Outbox, type Refusal, type Trouble } from './outbox';
import { chosenGame, playerName } from './preferences';
import { readCampaign } from './read-campaign';
import type { Progress } from './set-up';
import type { SheetDefaults } from './sheet-defaults';
import { Shelves, type Stray } from './shelves';
import { Observable, Store, type KeyValueStorage } from './store';
import { Undoer } from './undoer';

export interface SessionOptions extends SheetDefaults {
  readonly storage: KeyValueStorage;
  /** Keeps add-ins in different hosts apart, where they share a browser's storage. */
  readonly partitionKey?: string;
  /** Hears how far the upgrade of an older workbook has got. */
  readonly onProgress?: Progress;
}

export interface SessionState {
  /** The game whose tables `campaign` holds. */
  readonly game: GameId | undefined;
  /** The tables as they will be once the unwritten entries are in. */
  readonly campaign: Campaign;
  /** Newest first, from the unwritten ones on. */
  readonly recent: readonly LoggedEntry[];
  readonly unwritten: readonly Entry[];
  /** The entry that is being written, or else the one whose undo is being worked out. */
  readonly inHand: number | undefined;
  readonly trouble: Trouble | undefined;
  readonly refused: readonly Refusal[];
  /** Our entries that the workbook no longer shows in full. */
  readonly lost: readonly Entry[];
  /** Otherwise their cells may just have been typed back. */
  readonly isLossCertain: boolean;
  /** Why the workbook cannot be read or changed at all. */
  readonly notice: Problem | undefined;
  /** What stopped the workbook's upgrade. */
  readonly outdated: Problem | undefined;
}

/** Keeps the batch that writes them under Excel's 5 MB. */
export const MAX_CHANGES = 12_000;

/** All that the pane needs of the workbook: a state to show, and a way to change it. */
export class Session extends Observable {
  state: SessionState;
  private readonly mirror: Mirror;
  private readonly outbox: Outbox;
  private readonly undoer: Undoer;
  private outdated?: Problem;

  private constructor(
    readonly connection: Connection,
    readonly store: Store,
    readonly shelves: Shelves,
    readonly defaults: SheetDefaults,
  ) {
    super();
    const publish = (): void => this.publish();
    this.mirror = new Mirror(connection, defaults.language, publish);
    this.outbox = new Outbox(store, (followers, resolution) => this.deliver(followers, resolution), publish);
    this.undoer = new Undoer({
      connection,
      mirror: this.mirror,
      outbox: this.outbox,
      entries: () => this.entries(),
      enter: (action) => this.enter(action, action.changes ?? []),
      publish,
    });
    this.state = this.currentState();
  }

  static async open({ storage, partitionKey = '', language, siteUrl, onProgress }: SessionOptions): Promise<Session> {
    const connection = new Connection();
    const store = new Store(storage, `house-rules/${partitionKey}/${await connection.run(workbookId)}/`);
    const session = new Session(connection, store, await Shelves.open(store, connection), { language, siteUrl });
    await session.upgrade(onProgress);
    await session.mirror.listen();
    await session.follow(store.read(chosenGame));
    void session.outbox.send();
    return session;
  }

  /** Brings an older workbook up to date, as far as it can. */
  async upgrade(onProgress: Progress = () => undefined): Promise<void> {
    const { connection, defaults } = this;
    const isOlder = await connection.run((book) => Promise.resolve(book.isOlderFormat));
    if (!isOlder && !this.outdated) return;
    const { upgrade } = await import('./upgrade');
    this.outdated = await upgrade(connection, defaults, onProgress);
    await this.mirror.refresh();
  }

  /** Chooses the game whose tables are kept in view. */
  follow(game: GameId | undefined): Promise<void> {
    this.store.write(chosenGame, game);
    this.mirror.wantedGame = game;
    return this.refresh();
  }

  refresh(): Promise<void> {
    return this.mirror.refresh();
  }

  get mayHaveOlderEntries(): boolean {
    return this.mirror.mayHaveOlderEntries;
  }

  get committed(): ReadonlyMap<number, Entry['changes']> {
    return this.mirror.committed;
  }

  showOlderEntries(): Promise<void> {
    return this.mirror.showOlderEntries();
  }

  /** Queues an action and returns at once: the state shows it, and any trouble in writing it. */
  submit(action: Action): Entry {
    return this.enter(action, merged(action.changes ?? []));
  }

  /** Throws `InTheWay` if later entries must go too, unless they are all in `along`. */
  undo(id: number, along: readonly number[] = []): Promise<void> {
    return this.undoer.undo(id, along);
  }

  /** Resolves when the undos that have been asked for are done or refused. Nothing, if there are none. */
  get undoing(): Promise<void> | undefined {
    return this.undoer.underWay;
  }

  /** Resolves when every entry and undo that has been asked for is written, or held up. */
  async settled(): Promise<void> {
    await this.undoing;
    await this.outbox.settled();
  }

  retry(resolution?: Resolution): Promise<void> {
    return this.undoer.retry(resolution);
  }

  discard(): Promise<void> {
    return this.undoer.giveUp();
  }

  restoreLost(): Promise<void> {
    const { watchdog, campaign } = this.mirror;
    const jobs = watchdog.restorations(campaign);
    watchdog.forget(jobs.map(({ entry }) => entry.id));
    this.outbox.add(jobs);
    return this.settled();
  }

  /** Takes work that was kept for another file as this one's, and writes its entries. */
  async claim(stray: Stray): Promise<void> {
    await this.settled();
    this.shelves.claim(stray);
    this.outbox.takeStored();
    await this.outbox.send();
  }

  dismissRefused(): void {
    this.outbox.refused = [];
    this.publish();
  }

  dismissLost(): void {
    this.mirror.watchdog.forget(this.state.lost.map(({ id }) => id));
    this.publish();
  }

  /** Runs work that makes or mends sheets, after the entries that are on their way, then any `sequel`, and reads the result. */
  async changeSheets<T>(work: (book: Book) => Promise<T>, sequel?: () => Promise<void>): Promise<T> {
    await this.settled();
    try {
      const result = await this.connection.run(work).finally(() => this.connection.tables.doubtAll());
      await sequel?.();
      return result;
    } finally {
      await this.mirror.catchUp();
    }
  }

  /** Any game's tables, read afresh. */
  async campaignOf(game: GameId): Promise<Campaign> {
    const specs = await loadTables([game]);
    await this.settled();
    return this.connection.run((book) => readCampaign(book, specs, this.defaults.language));
  }

  gamesWithSheets(): Promise<GameId[]> {
    const ids = GAMES.map(({ id }) => id);
    return this.connection.run(({ names }) => Promise.resolve(ids.filter((id) => names.hasAny(`Table_${id}`))));
  }

  close(): void {
    this.mirror.stop();
  }

  private enter(action: Action, changes: Entry['changes']): Entry {
    const { readOnly, recent } = this.mirror;
    if (readOnly) throw readOnly;
    if (changes.length > MAX_CHANGES) throw workbookProblems.tooManyChanges(changes.length, MAX_CHANGES);
    const player = this.store.read(playerName) ?? '';
    const namesakes = action.isStep ? knownNamesakes(this.state.campaign, changes) : undefined;
    const entry = {
      ...action,
      changes,
      namesakes,
      player,
      id: newEntryId(recent[0]?.id ?? 0),
      time: excelTime(new Date()),
    };
    this.outbox.add([{ entry }]);
    return entry;
  }

  /** The latest entries, those on their way included. */
  private entries(): LoggedEntry[] {
    const waiting = this.outbox.jobs.map(({ entry }) => entry);
    const undoing = new Set(waiting.map(({ undoes }) => undoes));
    const { recent, campaign } = this.mirror;
    const unlogged = waiting.filter(({ id }) => !recent.some((logged) => logged.id === id));
    return [...unlogged.reverse().map((entry) => asLogged(entry, campaign.language)), ...recent].map((entry) =>
      undoing.has(entry.id) ? { ...entry, isUndone: true } : entry,
    );
  }

  private async deliver(followers: readonly Job[], resolution?: Resolution): Promise<readonly Problem[]> {
    const { outbox, mirror, defaults } = this;
    const game = mirror.wantedGame;
    // A plain roll needs none of the game's tables, and goes through whatever state they are in.
    const needsGame = !isLogOnly(outbox.first());
    const changed = outbox.first().entry.changes.map(({ table }) => gameOfTable(table));
    const request = {
      save: (job: Job): void => outbox.saveFirst(job),
      followers: followers.map(({ entry }) => entry),
      specs: needsGame ? await loadTables([game, ...changed]) : [settingsTable],
      resolution,
      defaults,
    };
    // The pane opens without the code that writes.
    const { commit } = await import('./commit');
    try {
      return await this.connection.run(async (book) => {
        const { campaign, conflicts } = await commit(book, { ...request, job: outbox.first() });
        if (needsGame && game === mirror.wantedGame) mirror.show(book, game, campaign);
        if (conflicts.length === 0) for (const job of [outbox.first(), ...followers]) mirror.showCommitted(book, job);
        return conflicts;
      });
    } catch (error) {
      // A failed write leaves events muted until the next read.
      mirror.refreshSoon({ withLog: true });
      throw error;
    }
  }

  private currentState(): SessionState {
    const { jobs, trouble, refused } = this.outbox;
    const { game, campaign, readOnly, failure, watchdog } = this.mirror;
    const lost = jobs.length > 0 ? [] : watchdog.restorations(campaign).map(({ entry }) => entry);
    return {
      game,
      campaign: jobs.reduce((sofar, job) => sofar.with(dueChanges(job)), campaign),
      recent: this.undoer.recent,
      unwritten: jobs.map(({ entry }) => entry),
      inHand: jobs[0]?.entry.id ?? this.undoer.current,
      trouble,
      refused,
      lost,
      isLossCertain: lost.some((entry) => !watchdog.mayBeTypedOver(entry)),
      notice: readOnly ?? failure,
      outdated: this.outdated,
    };
  }

  private publish(): void {
    this.shelves.noteNewest(this.mirror.recent[0]?.id);
    this.state = this.currentState();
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
