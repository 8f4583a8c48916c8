import { ObjectMatrix } from '@univerjs/core';
import {
  ErrorType,
  FormulaDataModel,
  IFormulaRuntimeService,
  SetArrayFormulaDataMutation,
} from '@univerjs/engine-formula';
import { mapCells, type Area } from '../area';
import type { Commands } from './commands';
import type { Formula } from './formulas';

/**
 * The cells that a formula has just been kept from filling, if any. Univer forgets them, since it would take what
 * another formula spills there for this one's.
 */
export function takeBlockedSpill({ injector, unitId }: Commands, { sheetId, row, column }: Formula): Area | undefined {
  const runtime = injector.get(IFormulaRuntimeService);
  if (runtime.getUnitData()[unitId]?.[sheetId]?.getValue(row, column)?.v !== ErrorType.SPILL) return undefined;
  const spills = new ObjectMatrix(runtime.getUnitArrayFormula()[unitId]?.[sheetId]);
  const area = spills.getValue(row, column) ?? undefined;
  spills.realDeleteValue(row, column);
  runtime.getRuntimeArrayFormulaCellData()[unitId]?.[sheetId]?.realDeleteValue(row, column);
  return area;
}

/** Replaces what these formulas had spilt with what they have just spilt. Univer's way copies every spill of the sheet. */
export function storeSpills(grid: Commands, calculated: readonly Formula[]): void {
  const { injector, unitId } = grid;
  const model = injector.get(FormulaDataModel);
  const fresh = injector.get(IFormulaRuntimeService).getAllRuntimeData();
  const stored = {
    arrayFormulaRange: model.getArrayFormulaRange(),
    arrayFormulaCellData: model.getArrayFormulaCellData(),
  };
  const cellsOn = (sheetId: string) => new ObjectMatrix(((stored.arrayFormulaCellData[unitId] ??= {})[sheetId] ??= {}));
  const spillsOn = (sheetId: string) => new ObjectMatrix(((stored.arrayFormulaRange[unitId] ??= {})[sheetId] ??= {}));
  const sheetIds = new Set<string>();
  for (const { sheetId, row, column } of calculated) {
    const old = stored.arrayFormulaRange[unitId]?.[sheetId]?.[row]?.[column];
    const now = fresh.arrayFormulaRange[unitId]?.[sheetId]?.[row]?.[column];
    if (!old && !now) continue;
    sheetIds.add(sheetId);
    const cells = cellsOn(sheetId);
    if (old) mapCells(old, (...cell) => cells.realDeleteValue(...cell));
    if (now) spillsOn(sheetId).setValue(row, column, now);
    else spillsOn(sheetId).realDeleteValue(row, column);
  }
  for (const sheetId of sheetIds) {
    const cells = cellsOn(sheetId);
    fresh.arrayFormulaCellData[unitId]?.[sheetId]?.forValue((...cell) => cells.setValue(...cell));
  }
  if (sheetIds.size > 0) grid.execute(SetArrayFormulaDataMutation, stored, { onlyLocal: true });
}
