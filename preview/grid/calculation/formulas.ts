import { ObjectMatrix, type Injector, type Workbook } from '@univerjs/core';
import { FormulaDataModel, IOtherFormulaManagerService } from '@univerjs/engine-formula';
import { areaAt, height, mapCells, overlap, width, type Area } from '../area';
import { movedBy } from '../formula-text';
import { Dependencies, type Backlog, type Plan } from './dependencies';
import type { Place } from './place';
import { placesRead, readingOf, readsOtherwise, type Reading } from './reading';
import { differences, scopeOf, type Scope } from './scope';

/** A formula's text, with what has been worked out from it. Formulas that read alike share one. */
export interface Source extends Reading {
  readonly text: string;
  readonly users: Set<Formula>;
  /** Handed on to the next source of this text, if it names the same things and only a table's shape has changed. */
  readonly meaning: object;
}

/** The formula of a cell, or that of a rule as it applies to one cell. */
export interface Formula {
  readonly sheetId: string;
  readonly row: number;
  readonly column: number;
  source: Source;
  /** A rule's formula is written for its first cell, and this one is so many rows and columns from there. */
  readonly rule?: { readonly id: string; readonly text: string; readonly rows: number; readonly columns: number };
  /** The cells that it filled when it was last calculated. */
  spill?: Area;
}

/** Univer's record of a conditional format's or a validation's formula. */
interface RuleFormula {
  readonly f: string;
  readonly ranges: readonly Area[];
}

function outputOf({ sheetId, row, column, rule, spill }: Formula): Place | undefined {
  return rule ? undefined : { sheetId, area: spill ?? areaAt(row, column) };
}

const noBacklog = (): Backlog<Formula> => ({ stale: new Set(), suspect: new Set(), changed: [] });

/** Every formula of a workbook, what it reads, and whether it has to be calculated. */
export class Formulas {
  readonly #model: FormulaDataModel;
  readonly #dependencies = new Dependencies(outputOf);
  readonly #sources = new Map<string, Source>();
  /** A table grows with every log entry, and a coloured map has thousands of sources that do not name it. */
  readonly #sourcesByWord = new Map<string, Set<Source>>();
  readonly #all = new Set<Formula>();
  readonly #volatile = new Set<Formula>();
  readonly #blocked = new Map<Formula, Area>();
  readonly #inCells = new Map<string, ObjectMatrix<Formula>>();
  readonly #inRules = new Map<string, { rule: RuleFormula; formulas: Formula[] }>();
  /** For each sheet, those that its cells read or ever have. */
  readonly #sheetsRead = new Map<string, Set<string>>();
  #backlog = noBacklog();
  #scope: Scope;

  constructor(
    private readonly injector: Injector,
    private readonly workbook: Workbook,
  ) {
    this.#model = injector.get(FormulaDataModel);
    this.#scope = scopeOf(injector, workbook);
    this.#scanSheets();
    this.#backlog.stale.clear();
  }

  sourceOf(text: string, meaning: object = {}): Source {
    const known = this.#sources.get(text);
    if (known) return known;
    const source = { ...readingOf(text, this.#scope), text, meaning, users: new Set<Formula>() };
    this.#sources.set(text, source);
    for (const word of source.words) {
      this.#sourcesByWord.set(word, (this.#sourcesByWord.get(word) ?? new Set()).add(source));
    }
    return source;
  }

  /** Takes in what has happened: to sheets, tables, names and rules, and to the cells of the `edited` places. */
  update(edited: readonly Place[]): void {
    this.#followScope();
    for (const place of edited) {
      for (const formula of mapCells(place.area, (...cell) => this.#scan(place.sheetId, ...cell)).flat()) {
        if (formula) this.#backlog.stale.add(formula);
      }
      this.#vacate(place);
    }
    if (edited.length > 0) for (const formula of this.#volatile) this.#backlog.stale.add(formula);
    this.#followRules();
  }

  invalidate(isStale: (formula: Formula) => boolean): void {
    for (const formula of this.#all) if (isStale(formula)) this.#backlog.stale.add(formula);
  }

  invalidateRule(id: string): void {
    for (const formula of this.#inRules.get(id)?.formulas ?? []) this.#backlog.stale.add(formula);
  }

  /** Has `run` calculate the backlog, or as much of it as the cells of one sheet may depend on. */
  work(run: (plan: Plan<Formula>) => void, forSheet?: string): Plan<Formula> {
    const sheets = forSheet === undefined ? undefined : this.#sheetsFeeding(forSheet);
    const isWanted = ({ sheetId, rule }: Formula): boolean => !sheets || (!rule && sheets.has(sheetId));
    const plan = this.#dependencies.plan(this.#backlog, isWanted);
    this.#backlog = noBacklog();
    if (plan.order.length > 0) run(plan);
    for (const formula of plan.putOff) this.#backlog[plan.isNeeded(formula) ? 'stale' : 'suspect'].add(formula);
    return plan;
  }

  /** The cells that a formula was kept from filling, if any. It is calculated again when one of them changes. */
  noteBlocked(formula: Formula, area: Area | undefined): void {
    if (area) this.#blocked.set(formula, area);
    else this.#blocked.delete(formula);
  }

  /** Calculating a formula shows where it spills and what it reads indirectly. If that is news, the order was wrong. */
  learn(formula: Formula, readIndirectly: readonly Place[]): void {
    if (formula.source.isIndirect && this.#link(formula, readIndirectly)) this.#backlog.stale.add(formula);
    if (formula.rule) return;
    const [{ sheetId, spill: old }, spill] = [formula, this.#spillAt(formula)];
    if (JSON.stringify(old) === JSON.stringify(spill)) return;
    formula.spill = spill;
    if (old) this.#vacate({ sheetId, area: old });
    if (spill) this.#backlog.changed.push({ sheetId, area: spill });
  }

  #followScope(): void {
    const old = this.#scope;
    const scope = (this.#scope = scopeOf(this.injector, this.workbook));
    const sheets = differences(old.sheetIds, scope.sheetIds).map((name) => `${name}!`);
    const words = [...sheets, ...differences(old.tables, scope.tables), ...differences(old.names, scope.names)];
    const outdated = new Set(words.flatMap((word) => [...(this.#sourcesByWord.get(word) ?? [])]));
    for (const source of outdated) {
      this.#sources.delete(source.text);
      for (const word of source.words) this.#sourcesByWord.get(word)?.delete(source);
    }
    if (sheets.length > 0) this.#scanSheets();
    const isReshaping = words.every((word) => old.tables.has(word) && scope.tables.has(word));
    for (const source of outdated) if (source.users.size > 0) this.#readAgain(source, isReshaping);
  }

  #readAgain(old: Source, keepsMeaning: boolean): void {
    const source = this.sourceOf(old.text, keepsMeaning ? old.meaning : {});
    const isAffected = readsOtherwise(old, source);
    for (const formula of old.users) {
      formula.source = source;
      source.users.add(formula);
      if (isAffected) this.#add(formula);
    }
  }

  #scanSheets(): void {
    for (const [sheetId, formulas] of this.#inCells)
      formulas.forValue((...cell) => void this.#scan(sheetId, cell[0], cell[1]));
    for (const sheet of this.workbook.getSheets()) {
      sheet.getCellMatrix().forValue((row, column, cell) => {
        if (cell?.f ?? cell?.si) this.#scan(sheet.getSheetId(), row, column);
      });
    }
  }

  /** Brings one cell up to date, and returns its formula. */
  #scan(sheetId: string, row: number, column: number): Formula | undefined {
    const text = this.#model.getFormulaStringByCell(row, column, sheetId, this.workbook.getUnitId()) ?? undefined;
    const formulas = this.#inCells.get(sheetId) ?? new ObjectMatrix();
    const old = formulas.getValue(row, column) ?? undefined;
    if (old?.source.text === text) return old;
    if (old) this.#remove(old);
    formulas.realDeleteValue(row, column);
    if (!text) return undefined;
    const formula: Formula = { sheetId, row, column, source: this.sourceOf(text) };
    formula.spill = this.#spillAt(formula);
    formulas.setValue(row, column, formula);
    this.#inCells.set(sheetId, formulas);
    return this.#add(formula);
  }

  #followRules(): void {
    const bySheet = this.injector.get(IOtherFormulaManagerService).getOtherFormulaData()[this.workbook.getUnitId()];
    const rules = new Map<string, [sheetId: string, RuleFormula]>();
    for (const [sheetId, ofSheet] of Object.entries(bySheet ?? {})) {
      if (!this.workbook.getSheetBySheetId(sheetId)) continue;
      for (const [id, rule] of Object.entries(ofSheet ?? {})) rules.set(id, [sheetId, rule]);
    }
    for (const [id, { rule, formulas }] of this.#inRules) {
      if (rules.get(id)?.[1] === rule) continue;
      for (const formula of formulas) this.#remove(formula);
      this.#inRules.delete(id);
    }
    for (const [id, [sheetId, rule]] of rules) {
      if (!this.#inRules.has(id)) this.#inRules.set(id, { rule, formulas: this.#addRule(id, sheetId, rule) });
    }
  }

  #addRule(id: string, sheetId: string, { f: text, ranges }: RuleFormula): Formula[] {
    const sheet = this.workbook.getSheetBySheetId(sheetId);
    const bounds = areaAt(0, 0, sheet?.getRowCount(), sheet?.getColumnCount());
    const [first = bounds] = ranges;
    const formulaAt = (row: number, column: number) => {
      const rule = { id, text, rows: row - first.startRow, columns: column - first.startColumn };
      return this.#add({ sheetId, row, column, rule, source: this.sourceOf(movedBy(text, rule.rows, rule.columns)) });
    };
    return ranges.flatMap((range) => overlap(range, bounds) ?? []).flatMap((area) => mapCells(area, formulaAt).flat());
  }

  #add(formula: Formula): Formula {
    for (const set of [this.#all, this.#backlog.stale, formula.source.users]) set.add(formula);
    if (formula.source.isVolatile) this.#volatile.add(formula);
    else this.#volatile.delete(formula);
    this.#link(formula, []);
    return formula;
  }

  #remove(formula: Formula): void {
    const { stale, suspect } = this.#backlog;
    for (const set of [this.#all, stale, suspect, this.#volatile, this.#blocked, formula.source.users])
      set.delete(formula);
    this.#dependencies.link(formula, []);
    if (formula.spill) this.#vacate({ sheetId: formula.sheetId, area: formula.spill });
  }

  #link(formula: Formula, readIndirectly: readonly Place[]): boolean {
    const { source, sheetId, row, rule } = formula;
    const places = [...placesRead(source, sheetId, row), ...readIndirectly];
    const sheetsRead = this.#sheetsRead.get(sheetId) ?? new Set();
    for (const place of rule ? [] : places) this.#sheetsRead.set(sheetId, sheetsRead.add(place.sheetId));
    return this.#dependencies.link(formula, places);
  }

  /** By sheets and not by cells, since a spill may be about to reach a cell that nothing fills yet. */
  #sheetsFeeding(sheetId: string): Set<string> {
    const feeding = new Set([sheetId]);
    for (const each of feeding) for (const read of this.#sheetsRead.get(each) ?? []) feeding.add(read);
    return feeding;
  }

  /** The cells have changed, and a spill that they blocked may now have room. */
  #vacate(place: Place): void {
    this.#backlog.changed.push(place);
    for (const [formula, area] of this.#blocked)
      if (formula.sheetId === place.sheetId && overlap(area, place.area)) this.#backlog.stale.add(formula);
  }

  #spillAt({ sheetId, row, column }: Formula): Area | undefined {
    const area = this.#model.getArrayFormulaRange()[this.workbook.getUnitId()]?.[sheetId]?.[row]?.[column];
    return area && areaAt(row, column, height(area), width(area));
  }
}
