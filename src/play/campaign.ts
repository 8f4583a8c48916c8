import { groupBy } from '../core/lists';
import { attempt, Problem } from '../core/problem';
import { remembered } from '../core/remembered';
import type { Language } from '../core/text';
import { fold } from '../core/vocabulary';
import { newExtent } from '../schema/extent';
import { settingsTable, type SettingFields, type SettingsSpec } from '../schema/settings';
import type { Columns, TableSpec } from '../schema/table';
import type { Change } from './change';
import { Grid } from './grid';
import { gridWith } from './row-edits';
import { Settings } from './settings';
import { Table } from './table';

/** The workbook's tables at one moment. Every action is a pure function of this. */
export class Campaign {
  private readonly tables = new Map<string, Table<Columns>>();
  private readonly spellings = new Map<string, ReadonlyMap<string, string>>();

  constructor(
    /** The workbook's language, or the pane's until a sheet is made. */
    readonly language: Language,
    private readonly specs: readonly TableSpec[] = [],
    private readonly grids: ReadonlyMap<string, Grid> = new Map(),
  ) {}

  /** Whether the table has been set up. One that has not reads as empty. */
  has(spec: TableSpec): boolean {
    return this.grids.has(spec.name);
  }

  get isCalculating(): boolean {
    return [...this.grids.values()].some((grid) => grid.isCalculating);
  }

  /** Whether the table was read, is there, and has all its columns. */
  isWhole(table: string): boolean {
    const grid = this.grids.get(table);
    return grid !== undefined && Object.keys(grid.spec.columns).every((key) => grid.headers.has(key));
  }

  /** Throws a problem that names the sheet if a column is missing. */
  table<C extends Columns>(spec: TableSpec<C>): Table<C> {
    const read = (): Table<Columns> => new Table(this.grid(spec), (other, name) => this.respell(other, name));
    return remembered(this.tables, spec.name, read) as unknown as Table<C>;
  }

  settings<F extends SettingFields>(spec: SettingsSpec<F>): Settings<F> {
    return new Settings(spec, this.grid(settingsTable));
  }

  grid(spec: TableSpec): Grid {
    return this.grids.get(spec.name) ?? new Grid(spec, newExtent(spec, this.language), []);
  }

  spec(table: string): TableSpec {
    const spec = this.specs.find(({ name }) => name === table);
    if (!spec) throw new Error(`No table ${table}`);
    return spec;
  }

  /** The campaign as it will be once `changes` are written. A table that cannot take them stays as it is. */
  with(changes: readonly Change[]): Campaign {
    if (changes.length === 0) return this;
    const grids = new Map(this.grids);
    const byTable = groupBy(changes, ({ table }) => table);
    for (const spec of this.specs) {
      const ofTable = byTable.get(spec.name);
      const changed = ofTable && attempt(() => gridWith(this.grid(spec), ofTable));
      if (changed && !(changed instanceof Problem)) grids.set(spec.name, changed);
    }
    return new Campaign(this.language, this.specs, grids);
  }

  private respell(table: string, name: string): string {
    let spellings = this.spellings.get(table);
    if (!spellings) {
      const grid = this.grid(this.spec(table));
      const names = [...grid.rows.keys()].map((id) => grid.nameOf(id));
      spellings = new Map(names.map((spelling) => [fold(spelling), spelling]));
      this.spellings.set(table, spellings);
    }
    return spellings.get(fold(name)) ?? name;
  }
}

/** A game's own view of the tables, worked out once for each campaign however many controls ask. */
export function cachedReading<T extends object>(read: (campaign: Campaign) => T): (campaign: Campaign) => T {
  const known = new WeakMap<Campaign, T>();
  return (campaign) => remembered(known, campaign, () => read(campaign));
}
