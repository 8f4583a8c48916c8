import { remembered } from '../core/remembered';
import type { Language } from '../core/text';
import { gameOfTable } from '../games/lookup';
import { HeaderMap, type Extent } from '../schema/extent';
import { pickListName, type HeadersByTable } from '../schema/formula';
import { logTable } from '../schema/log';
import type { PageSpec } from '../schema/page';
import { settingsTable } from '../schema/settings';
import type { TableSpec } from '../schema/table';
import { workbookProblems } from '../text/workbook-problems';
import type { KnownTables } from './known-tables';
import { FORMAT_VERSION, markerName, Names, type Marker } from './markers';

/** A value that has been asked for. Call it after the next sync. */
export type Loading<T> = () => T;

export interface LiveExtent extends Extent {
  readonly id: string;
  readonly sheetId: string;
  readonly rowCount: number;
  readonly hasTotals: boolean;
  readonly hasHiddenRows: boolean;
  readonly isProtected: boolean;
}

export interface SheetEntry {
  readonly id: string;
  readonly name: string;
}

/** What the workbook held when it was last surveyed. */
interface Directory {
  /** Its tables and its format. While every read finds these the same, the rest is taken to be. */
  readonly outline: string;
  readonly sheets: readonly SheetEntry[];
  readonly names: Names;
  readonly settings: Readonly<Record<string, unknown>>;
}

/** What is kept between batches, so that a read needs no round trip to find its tables. */
export interface Memory {
  directory?: Directory;
  extents: Map<string, LiveExtent>;
  readonly tables: KnownTables;
  areEventsMuted: boolean;
  /** This Excel has been seen to grow a table over a row written under it. */
  growsTables: boolean;
}

/** The share of our headers that makes a table ours, by what else speaks for it. */
const LIKENESS = { marked: 1 / 4, named: 1 / 2 };
/** With nothing else to go by, it takes all of them, or so many that they are no coincidence. */
const TELLING_HEADERS = 12;

/** Thrown when tables have come or gone since the last survey. The connection surveys again and repeats the work. */
export class OutdatedSurvey extends Error {}

/** The open workbook during one `Excel.run`: where our tables are, and what we noted in the file. */
export class Book {
  /** Every proxy that is made adds to the request. */
  private readonly tableProxies = new Map<string, Excel.Table>();
  private readonly sheetProxies = new Map<string, Excel.Worksheet>();

  constructor(
    readonly context: Excel.RequestContext,
    readonly memory: Memory,
  ) {}

  get workbook(): Excel.Workbook {
    return this.context.workbook;
  }

  get names(): Names {
    return this.memory.directory?.names ?? new Names();
  }

  get sheets(): readonly SheetEntry[] {
    return this.memory.directory?.sheets ?? [];
  }

  get language(): Language | undefined {
    const log = this.find(logTable) && this.headers(logTable);
    return this.names.language ?? (this.noted('language') as Language | undefined) ?? log?.language;
  }

  /** None until something of ours is in the workbook. Version 1 has no markers. */
  get formatVersion(): number | undefined {
    const marked = this.names.value('Format');
    if (marked !== undefined) return Number(marked);
    return this.noted('language') || this.find(logTable) || this.find(settingsTable) ? 1 : undefined;
  }

  get isOlderFormat(): boolean {
    return (this.formatVersion ?? FORMAT_VERSION) < FORMAT_VERSION;
  }

  get isNewerFormat(): boolean {
    return Math.max(this.formatVersion ?? 0, Number(this.noted('formatVersion') ?? 0)) > FORMAT_VERSION;
  }

  get tableNames(): string[] {
    return [...this.memory.extents.values()].map(({ name }) => name);
  }

  checkWritable(): void {
    if (this.isNewerFormat) throw workbookProblems.newerFormat();
  }

  /** A document setting. Version 1 kept its markers there. */
  noted(key: string): unknown {
    return this.memory.directory?.settings[key];
  }

  note(key: string, value: string | number): void {
    this.workbook.settings.add(key, value);
  }

  /** Adding a name that another pane has added since the survey fails the batch, which is how two panes take turns. */
  define(name: string, formula: string, visible = true): void {
    const { names } = this.workbook;
    const old = this.names.formula(name);
    const item = old === undefined ? names.add(name, formula) : names.getItem(name);
    if (old !== undefined && old !== formula) item.formula = formula;
    if (!visible) item.visible = false;
    this.names.set(name, formula);
  }

  mark(marker: Marker, formula: string): void {
    this.define(markerName(marker), formula, false);
  }

  unmark(marker: Marker): void {
    if (this.names.value(marker) !== undefined) this.workbook.names.getItem(markerName(marker)).delete();
    this.names.set(markerName(marker), undefined);
  }

  /** Its first sync also sends whatever is queued. */
  async survey(): Promise<void> {
    this.memory.tables.doubtAll();
    const { settings } = this.workbook;
    const [loadingOutline, loadingLists] = [this.loadOutline(), this.loadLists()];
    settings.load('items/key,items/value');
    await this.context.sync();
    const directory = {
      outline: loadingOutline(),
      ...loadingLists(),
      settings: Object.fromEntries(settings.items.map(({ key, value }) => [key, value as unknown])),
    };
    const extents = this.workbook.tables.items.map(({ id }) => this.loadExtent(id));
    this.memory.extents = new Map();
    await this.context.sync();
    for (const extent of extents) extent();
    this.memory.directory = directory;
  }

  /** The sheets and names of a survey, for work that leaves the tables alone and so need not doubt them. */
  async relist(): Promise<void> {
    const listed = this.loadListing();
    await this.read();
    listed();
  }

  /** The same, as part of a batch of the caller's. */
  loadListing(): Loading<void> {
    const loading = this.loadLists();
    return () => {
      const { directory } = this.memory;
      this.memory.directory = directory && { ...directory, ...loading() };
    };
  }

  /** Syncs a batch of reads, and makes sure on the way that the survey still holds. */
  async read(): Promise<void> {
    if (this.memory.areEventsMuted) this.context.runtime.enableEvents = true;
    const outline = this.loadOutline();
    await this.context.sync();
    this.memory.areEventsMuted = false;
    if (outline() !== this.memory.directory?.outline) throw new OutdatedSurvey();
  }

  /** Keeps our own writes from coming back as edits to follow. The next read turns events on again. */
  muteEvents(): void {
    this.memory.tables.doubtAll();
    this.setEvents(false);
  }

  /** Sends the writes that `queue` makes with events muted for that batch alone, so that no other edit goes unheard. */
  async writeQuietly<T>(queue: () => T): Promise<T> {
    this.setEvents(false);
    const queued = queue();
    this.setEvents(true);
    await this.context.sync();
    this.memory.areEventsMuted = false;
    return queued;
  }

  /** Our table, even if it was renamed; never a table of the user's that merely has its name. */
  find(spec: TableSpec): LiveExtent | undefined {
    const extents = [...this.memory.extents.values()];
    const called = (wanted = ''): LiveExtent | undefined =>
      extents.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    const marked =
      called(this.names.table(markerName(`Table_${spec.name}`))) ??
      extents.find(({ id }) => id === this.noted(`table:${spec.name}`)) ??
      called(this.names.table(pickListName(spec.name)));
    const named = called(spec.name);
    if (marked && marked === named) return marked;
    const likeness = (extent?: LiveExtent): number => (extent ? new HeaderMap(spec, extent).likeness : 0);
    const known = likeness(marked) > LIKENESS.marked ? marked : likeness(named) > LIKENESS.named ? named : undefined;
    if (known || gameOfTable(spec.name) || this.names.value('Format') !== undefined) return known;
    // Without its document settings, version 1 has nothing else by which to know a renamed log.
    const spare = Math.max(0, Object.keys(spec.columns).length - TELLING_HEADERS);
    return extents.find((extent) => new HeaderMap(spec, extent).missing.length <= spare);
  }

  /** The sheet of one of our pages, even if it was renamed. */
  findPage({ name }: Pick<PageSpec, 'name'>): SheetEntry | undefined {
    const marked = this.names.sheet(markerName(`Page_${name}`));
    return this.sheets.find((sheet) => (marked ? sheet.name === marked : sheet.id === this.noted(`sheet:${name}`)));
  }

  /** A table that is known to be there. */
  extent(spec: TableSpec): LiveExtent {
    const extent = this.find(spec);
    if (!extent) throw new OutdatedSurvey();
    return extent;
  }

  headers(spec: TableSpec): HeaderMap {
    return new HeaderMap(spec, this.extent(spec));
  }

  /** Looks tables up by name, for building formulas. */
  headersIn(specs: readonly TableSpec[]): HeadersByTable {
    return (table) => {
      const spec = specs.find(({ name }) => name === table);
      if (!spec) throw new Error(`No table ${table}`);
      if (!this.find(spec)) throw workbookProblems.missingTable(spec.sheet);
      return this.headers(spec);
    };
  }

  table({ id }: Pick<LiveExtent, 'id'>): Excel.Table {
    return remembered(this.tableProxies, id, () => this.workbook.tables.getItem(id));
  }

  sheet({ sheetId }: Pick<LiveExtent, 'sheetId'>): Excel.Worksheet {
    return remembered(this.sheetProxies, sheetId, () => this.workbook.worksheets.getItem(sheetId));
  }

  /** Rows of a table's body, where it was last seen. They may lie past its end. */
  rows(spec: TableSpec, first: number, count: number): Excel.Range {
    const extent = this.extent(spec);
    return this.sheet(extent).getRangeByIndexes(extent.top + first, extent.left, count, extent.headers.length);
  }

  /** The cells under one header. */
  column(spec: TableSpec, key: string): Excel.Range {
    return this.table(this.extent(spec)).columns.getItem(this.headers(spec).header(key)).getDataBodyRange();
  }

  loadExtent(id: string, body = this.table({ id }).getDataBodyRange()): Loading<LiveExtent> {
    const table = this.table({ id }).load('name,showTotals,worksheet/id,worksheet/name,worksheet/protection/protected');
    const columns = table.columns.load('items/name');
    body.load('rowIndex,columnIndex,rowCount,rowHidden');
    return () => {
      const sheet = table.worksheet;
      const extent = {
        id,
        name: table.name,
        sheet: sheet.name,
        sheetId: sheet.id,
        top: body.rowIndex,
        left: body.columnIndex,
        rowCount: body.rowCount,
        headers: columns.items.map(({ name }) => name),
        hasTotals: table.showTotals,
        // It is null when only some rows are hidden.
        hasHiddenRows: (body.rowHidden as boolean | null) !== false,
        isProtected: sheet.protection.protected,
      };
      this.memory.extents.set(id, extent);
      return extent;
    };
  }

  /** Until the batch is known to have gone through, events are taken to be muted. */
  private setEvents(areOn: boolean): void {
    this.memory.areEventsMuted = true;
    this.context.runtime.enableEvents = areOn;
  }

  private loadLists(): Loading<Pick<Directory, 'sheets' | 'names'>> {
    const sheets = this.workbook.worksheets.load('items/id,items/name');
    const names = this.workbook.names.load('items/name,items/formula');
    return () => ({ sheets: sheets.items.map(({ id, name }) => ({ id, name })), names: new Names(names.items) });
  }

  private loadOutline(): Loading<string> {
    const tables = this.workbook.tables.load('items/id,items/name');
    const format = this.workbook.names.getItemOrNullObject(markerName('Format')).load('formula');
    return () =>
      JSON.stringify([tables.items.map(({ id, name }) => [id, name]), !format.isNullObject && format.formula]);
  }
}
