import { activeSheetOf } from '../grid/sheet';
import { RemoveDefinedNameMutation } from '@univerjs/engine-formula';
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from '@univerjs/sheets';
import { ExcelError, found, invalidArgument, notImplemented } from '../excel-error';
import { isWellFormed } from '../grid/formula-text';
import { newId, type Grid } from '../grid/grid';
import { define, definedNames, requireFreeName, type DefinedName } from '../grid/names';
import { hasSeveralAreas, selection } from '../grid/selection';
import { ApiObject, Collection, NamedCollection } from './api-object';
import type { Events } from './events';
import { Functions } from './functions';
import { Range } from './range';
import { referencesOf } from './references';
import { WorkbookTableCollection } from './table';
import { WorksheetCollection } from './worksheet';

function wellFormed(formula: string): string {
  if (!isWellFormed(formula)) throw invalidArgument(`Bad formula: ${formula}`);
  return formula;
}

class NamedItem extends ApiObject {
  constructor(
    private readonly grid: Grid,
    private defined: DefinedName,
  ) {
    super();
  }

  override identity(): Record<string, unknown> {
    return { _Id: this.defined.id };
  }

  get name(): string {
    return this.defined.name;
  }

  get formula(): string {
    // Univer drops the `=` from a reference whose sheet is renamed.
    return this.defined.formulaOrRefString.replace(/^=?/, '=');
  }

  set formula(formula: string) {
    this.#change({ formulaOrRefString: wellFormed(formula) });
  }

  get visible(): boolean {
    return !this.defined.hidden;
  }

  set visible(visible: boolean) {
    if (visible !== this.visible) this.#change({ hidden: !visible });
  }

  #change(change: Partial<DefinedName>): void {
    define(this.grid, (this.defined = { ...this.defined, ...change }));
  }

  delete(): void {
    this.grid.execute(RemoveDefinedNameMutation, this.defined);
  }
}

class NamedItemCollection extends NamedCollection<NamedItem> {
  constructor(private readonly grid: Grid) {
    super();
  }

  get items(): NamedItem[] {
    return definedNames(this.grid).map((defined) => new NamedItem(this.grid, defined));
  }

  add(name: string, formula: string | Range): NamedItem {
    if (typeof formula !== 'string') throw notImplemented('names.add with a Range');
    requireFreeName(this.grid, name);
    const formulaOrRefString = wellFormed(formula);
    const defined = { id: newId(), name, formulaOrRefString, localSheetId: SCOPE_WORKBOOK_VALUE_DEFINED_NAME };
    define(this.grid, defined);
    return new NamedItem(this.grid, defined);
  }
}

class Setting extends ApiObject {
  constructor(
    private readonly settings: Record<string, unknown>,
    private readonly name: string,
  ) {
    super();
  }

  override identity(): Record<string, unknown> {
    return { _Id: this.name };
  }

  get key(): string {
    return this.name;
  }

  get value(): unknown {
    return this.settings[this.name];
  }

  delete(): void {
    Reflect.deleteProperty(this.settings, this.name);
  }
}

class SettingCollection extends Collection<Setting> {
  constructor(private readonly settings: Record<string, unknown>) {
    super();
  }

  get items(): Setting[] {
    return Object.keys(this.settings).map((key) => new Setting(this.settings, key));
  }

  add(key: string, value: unknown): Setting {
    this.settings[key] = value;
    return this.getItem(key);
  }

  getItemOrNullObject(key: string): Setting | null {
    return this.items.find((setting) => setting.key === key) ?? null;
  }

  getItem(key: string): Setting {
    return found(this.getItemOrNullObject(key), `The setting ${key}`);
  }
}

class Runtime extends ApiObject {
  constructor(private readonly events: Events) {
    super();
  }

  get enableEvents(): boolean {
    return this.events.enabled;
  }

  set enableEvents(enabled: boolean) {
    this.events.enabled = enabled;
  }
}

export class Workbook extends ApiObject {
  constructor(
    private readonly grid: Grid,
    private readonly events: Events,
  ) {
    super();
  }

  get worksheets(): WorksheetCollection {
    return new WorksheetCollection(this.grid, this.events);
  }

  get tables(): WorkbookTableCollection {
    return new WorkbookTableCollection(this.grid, this.events);
  }

  get names(): NamedItemCollection {
    return new NamedItemCollection(this.grid);
  }

  get settings(): SettingCollection {
    return new SettingCollection(this.grid.extras.settings);
  }

  get functions(): Functions {
    return new Functions();
  }

  get runtime(): Runtime {
    return new Runtime(this.events);
  }

  getSelectedRange(): Range {
    if (hasSeveralAreas(this.grid)) throw new ExcelError('InvalidSelection', 'Several areas are selected.');
    return new Range(activeSheetOf(this.grid), selection(this.grid).area);
  }

  getActiveCell(): Range {
    return new Range(activeSheetOf(this.grid), selection(this.grid).activeCell);
  }

  removeReference(id: string): void {
    referencesOf(this.grid).delete(id);
  }
}
