import type { ICellData, Nullable } from '@univerjs/core';
import {
  BaseReferenceObject,
  ErrorType,
  ErrorValueObject,
  FORMULA_REF_TO_ARRAY_CACHE,
  FormulaDataModel,
  IFormulaCurrentConfigService,
  IFormulaRuntimeService,
  IFunctionService,
  Interpreter,
  SetFormulaCalculationResultMutation,
} from '@univerjs/engine-formula';
import { areaAt, mapCells, type Area } from '../area';
import type { Commands } from './commands';
import type { Plan } from './dependencies';
import type { Formula, Formulas } from './formulas';
import { Parser, type Node } from './parser';
import type { Place } from './place';
import { storeSpills, takeBlockedSpill } from './spilt-cells';

const NOTHING_DIRTY = {
  formulaData: {},
  forceCalculate: false,
  dirtyRanges: [],
  dirtyNameMap: {},
  dirtyDefinedNameMap: {},
  dirtyUnitFeatureMap: {},
  dirtyUnitOtherFormulaMap: {},
};

const isAlike = (a: Nullable<ICellData>, b: Nullable<ICellData>): boolean => a?.v === b?.v && a?.t === b?.t;

/** The references that the parts of a formula have just come to. */
function placesIn(node: Node): Place[] {
  const value = node.getValue();
  const within = node.getChildren().flatMap(placesIn);
  if (!(value instanceof BaseReferenceObject)) return within;
  return [{ sheetId: value.getSheetId(), area: value.getRangePosition() }, ...within];
}

/** Runs formulas with Univer's functions, and stores their results. */
export class Evaluator {
  readonly #model: FormulaDataModel;
  readonly #runtime: IFormulaRuntimeService;
  readonly #interpreter: Interpreter;
  #parser: Parser;

  constructor(
    private readonly grid: Commands,
    private readonly formulas: Formulas,
  ) {
    this.#parser = new Parser(grid);
    this.#model = grid.injector.get(FormulaDataModel);
    this.#runtime = grid.injector.get(IFormulaRuntimeService);
    this.#interpreter = grid.injector.get(Interpreter);
    // Nothing here waits. Only IMAGE would have to, for a download, so it counts as unknown.
    const functions = grid.injector.get(IFunctionService);
    for (const [name, executor] of functions.getExecutors())
      if (executor.isAsync()) functions.unregisterExecutors(name);
  }

  /** A parsed formula holds on to the functions that it found. */
  forgetParsed(): void {
    this.#parser = new Parser(this.grid);
  }

  run(plan: Plan<Formula>): void {
    const model = this.#model;
    this.grid.injector.get(IFormulaCurrentConfigService).load({
      ...NOTHING_DIRTY,
      arrayFormulaRange: model.getArrayFormulaRange(),
      arrayFormulaCellData: model.getArrayFormulaCellData(),
      // Finding these means asking about every row of every sheet.
      rowData: plan.order.some(({ source }) => source.skipsHiddenRows) ? model.getHiddenRowsFiltered() : undefined,
    });
    this.#runtime.reset();
    const readIndirectly = new Map<Formula, Place[]>();
    for (const formula of plan.order) {
      // The add-in can tell whether it is called, so it is spared no call that Excel might make.
      if (!formula.source.mayCallAddIn && !plan.isNeeded(formula)) continue;
      readIndirectly.set(formula, this.#evaluate(formula));
      if (formula.rule) continue;
      this.formulas.noteBlocked(formula, takeBlockedSpill(this.grid, formula));
      plan.noteChanged(this.#changedBy(formula).map((area) => ({ sheetId: formula.sheetId, area })));
    }
    FORMULA_REF_TO_ARRAY_CACHE.clear();
    this.#store([...readIndirectly.keys()]);
    for (const [formula, places] of readIndirectly) this.formulas.learn(formula, places);
  }

  /** Of the cells that a formula filled before it was calculated just now, those that may hold something else. */
  #changedBy({ sheetId, row, column, spill }: Formula): Area[] {
    const { unitId, workbook } = this.grid;
    const old = workbook.getSheetBySheetId(sheetId)?.getCellRaw(row, column);
    const result = this.#runtime.getUnitData()[unitId]?.[sheetId]?.getValue(row, column);
    if (!spill) return isAlike(old, result) ? [] : [areaAt(row, column)];
    const area = this.#runtime.getUnitArrayFormula()[unitId]?.[sheetId]?.[row]?.[column];
    const isInPlace = area?.endRow === spill.endRow && area.endColumn === spill.endColumn;
    if (!isInPlace) return [spill];
    const before = this.#model.getArrayFormulaCellData()[unitId]?.[sheetId];
    const now = this.#runtime.getRuntimeArrayFormulaCellData()[unitId]?.[sheetId];
    const ifChanged = (r: number, c: number) => (isAlike(before?.[r]?.[c], now?.getValue(r, c)) ? [] : [areaAt(r, c)]);
    const changed = mapCells(spill, ifChanged).flat(2);
    // `A1#` counts as reading A1.
    return changed.length > 0 ? [areaAt(row, column), ...changed] : [];
  }

  /** Returns what the formula read, if that cannot be told from its text. */
  #evaluate({ sheetId, row, column, source, rule }: Formula): Place[] {
    const runtime = this.#runtime;
    const [refOffsetX, refOffsetY] = [rule?.columns ?? 0, rule?.rows ?? 0];
    const record = (value: Parameters<typeof runtime.setRuntimeData>[0]) =>
      rule ? runtime.setRuntimeOtherData(rule.id, refOffsetX, refOffsetY, value) : runtime.setRuntimeData(value);
    runtime.setCurrent(row, column, Infinity, Infinity, sheetId, this.grid.unitId);
    let node: Node | undefined;
    try {
      // The interpreter gives #VALUE! for what could not be parsed.
      node = this.#parser.treeOf(rule ? this.formulas.sourceOf(rule.text) : source);
      record(this.#interpreter.execute({ node, refOffsetX, refOffsetY }));
      return node && source.isIndirect ? placesIn(node) : [];
    } catch (error) {
      // One of Univer's functions has failed, which is no reason to stop the other cells.
      console.error(source.text, error);
      record(ErrorValueObject.create(ErrorType.VALUE));
      return [];
    } finally {
      node?.resetCalculationState();
    }
  }

  #store(calculated: readonly Formula[]): void {
    const { unitId } = this.grid;
    const { unitData, unitOtherData } = this.#runtime.getAllRuntimeData();
    const inCells = calculated.filter(({ rule }) => !rule);
    const cells: Record<string, Record<number, Record<number, unknown>>> = {};
    for (const { sheetId, row, column } of inCells) {
      ((cells[sheetId] ??= {})[row] ??= {})[column] = unitData[unitId]?.[sheetId]?.getValue(row, column);
    }
    storeSpills(this.grid, inCells);
    const results = { unitData: { [unitId]: cells }, unitOtherData };
    this.grid.execute(SetFormulaCalculationResultMutation, results, { onlyLocal: true });
  }
}
