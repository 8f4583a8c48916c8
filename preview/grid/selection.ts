import {
  getPrimaryForRange,
  SetSelectionsOperation,
  SetWorksheetActiveOperation,
  SheetsSelectionsService,
} from '@univerjs/sheets';
import { areaAt, type Area } from './area';
import type { Grid } from './grid';
import type { Sheet } from './sheet';

export function activate(sheet: Sheet): void {
  sheet.execute(SetWorksheetActiveOperation, {});
}

export function select(sheet: Sheet, area: Area): void {
  const range = sheet.reach(area);
  activate(sheet);
  const selections = [{ range, primary: getPrimaryForRange(range, sheet.model), style: null }];
  sheet.execute(SetSelectionsOperation, { selections, reveal: true });
}

export function hasSeveralAreas(grid: Grid): boolean {
  return grid.injector.get(SheetsSelectionsService).getCurrentSelections().length > 1;
}

/** What is selected on the active sheet, and the cell within it that typing would go to. */
export function selection(grid: Grid): { area: Area; activeCell: Area } {
  const current = grid.injector.get(SheetsSelectionsService).getCurrentLastSelection();
  if (!current) return { area: areaAt(0, 0), activeCell: areaAt(0, 0) };
  const { startRow, startColumn, endRow, endColumn } = current.range;
  return {
    area: { startRow, startColumn, endRow, endColumn },
    activeCell: areaAt(current.primary.actualRow, current.primary.actualColumn),
  };
}
