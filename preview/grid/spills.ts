import {
  ArrayValueObject,
  BaseFunction,
  BaseReferenceObject,
  ErrorType,
  ErrorValueObject,
  FormulaDataModel,
  IFormulaRuntimeService,
  IFunctionService,
  RangeReferenceObject,
  type BaseValueObject,
  type IArrayFormulaRangeType,
} from '@univerjs/engine-formula';
import { areaAt, contains, height, mapCells, overlap, width, type Area } from './area';
import type { Grid } from './grid';
import { sheetOf, type Sheet } from './sheet';
import { tablesOn } from './table';

/** `A1#`: the cells that the formula in A1 spills into. */
class AnchorArray extends BaseFunction {
  override needsReferenceObject = true;

  constructor(private readonly grid: Grid) {
    super('ANCHORARRAY');
  }

  override calculate(argument: BaseValueObject): BaseValueObject {
    if (!argument.isReferenceObject()) return ErrorValueObject.create(ErrorType.REF);
    const anchor = argument as unknown as BaseReferenceObject;
    const [unitId, sheetId] = [anchor.getUnitId(), anchor.getSheetId()];
    const { startRow, startColumn } = anchor.getRangePosition();
    const runtime = this.grid.injector.get(IFormulaRuntimeService);
    const isFresh = runtime.getUnitData()[unitId]?.[sheetId]?.getValue(startRow, startColumn);
    const spills: IArrayFormulaRangeType = isFresh
      ? runtime.getUnitArrayFormula()
      : this.grid.injector.get(FormulaDataModel).getArrayFormulaRange();
    const area = spills[unitId]?.[sheetId]?.[startRow]?.[startColumn];
    if (!area) return argument;
    // SUMIF changes the size of a range that it is given.
    const spill = new RangeReferenceObject({ ...area }, sheetId, unitId);
    spill.setDefaultUnitId(anchor.getDefaultUnitId());
    spill.setDefaultSheetId(anchor.getDefaultSheetId());
    spill.setUnitData(anchor.getUnitData());
    spill.setRuntimeData(anchor.getRuntimeData());
    spill.setArrayFormulaCellData(anchor.getArrayFormulaCellData());
    spill.setRuntimeArrayFormulaCellData(anchor.getRuntimeArrayFormulaCellData());
    return spill as unknown as BaseValueObject;
  }
}

/** For each cell that it spills into or reads, Univer goes through all the sheet's spills. A board has a hundred. */
function findSpillsByCell(grid: Grid): void {
  const model = grid.injector.get(FormulaDataModel);
  const isTaken = (unitId: string, sheetId: string, ownRow: number, ownColumn: number, row: number, column: number) => {
    const own = model.getArrayFormulaRange()[unitId]?.[sheetId]?.[ownRow]?.[ownColumn];
    return (
      Boolean(model.getArrayFormulaCellData()[unitId]?.[sheetId]?.[row]?.[column]) &&
      !(own && contains(own, row, column))
    );
  };
  Object.assign(grid.injector.get(IFormulaRuntimeService), { _isInOtherArrayFormulaRange: isTaken });
  // It looks for a spill that has just shrunk, whose readers are calculated again anyway.
  Object.assign(BaseReferenceObject.prototype, { getCurrentActiveArrayFormulaRange: () => undefined });
}

/** Nothing spills in or into a table, and a spill is never short of sheet. */
export function addSpillRules(grid: Grid): void {
  grid.injector.get(IFunctionService).registerExecutors(new AnchorArray(grid));
  findSpillsByCell(grid);
  const runtime = grid.injector.get(IFormulaRuntimeService);
  const record = runtime.setRuntimeData.bind(runtime);
  Object.assign(runtime, { _checkIfArrayFormulaExceeded: () => false });
  runtime.setRuntimeData = (result) => {
    const hasSize = result instanceof BaseReferenceObject || result instanceof ArrayValueObject;
    const size = hasSize ? result.getRangePosition() : areaAt(0, 0);
    if (height(size) * width(size) === 1) {
      record(result);
      return;
    }
    const sheet = sheetOf(grid, runtime.currentSubUnitId);
    const spill = sheet.reach(areaAt(runtime.currentRow, runtime.currentColumn, height(size), width(size)));
    // Where a spill is blocked, Univer gives the cells in its way their old values as results, or none.
    const fresh = runtime.getUnitData()[grid.unitId]?.[sheet.id];
    const kept = mapCells(spill, (row, column) => [row, column, fresh?.getValue(row, column)] as const).flat();
    record(
      tablesOn(sheet).some((table) => overlap(table.area, spill)) ? ErrorValueObject.create(ErrorType.SPILL) : result,
    );
    const results = runtime.getUnitData()[grid.unitId]?.[sheet.id];
    if (results?.getValue(runtime.currentRow, runtime.currentColumn)?.v !== ErrorType.SPILL) return;
    for (const [row, column, cell] of kept.slice(1)) {
      if (cell) results.setValue(row, column, cell);
      else results.realDeleteValue(row, column);
    }
  };
}

/** Nothing, if the cell's formula does not spill or is blocked. */
export function spillOf(sheet: Sheet, row: number, column: number): Area | undefined {
  const { grid } = sheet;
  grid.calculation.settle(sheet.id);
  return grid.injector.get(FormulaDataModel).getArrayFormulaRange()[grid.unitId]?.[sheet.id]?.[row]?.[column];
}
