// Univer's conditional formats, where they go wrong or slow.
import type { ICellData, Injector, Nullable } from '@univerjs/core';
import { FormulaDataModel } from '@univerjs/engine-formula';
import { SetWorksheetActiveOperation } from '@univerjs/sheets';
import {
  CFSubRuleType,
  ConditionalFormattingFormulaService,
  ConditionalFormattingViewModel,
  type IConditionFormattingRule,
} from '@univerjs/sheets-conditional-formatting';
import { overlap, type Area } from './area';
import { conditionalRules } from './cell-rules';
import type { Grid } from './grid';
import { activeSheetOf, type Sheet } from './sheet';

interface RuleContext {
  accessor: Injector;
  getCellValue: (row: number, column: number) => Nullable<ICellData>;
}

interface ViewInternals {
  _createRuleCalculateUnitInstance: (unit: string, sheet: string, rule: unknown) => Nullable<{ _context: RuleContext }>;
}

/** Colour scales and cell-value rules see only the first cell of a spill. */
export function showSpillsToConditionalFormats(): void {
  const view = ConditionalFormattingViewModel.prototype as unknown as ViewInternals;
  const create = view._createRuleCalculateUnitInstance;
  view._createRuleCalculateUnitInstance = function (unit, sheet, rule) {
    const calculator = create.call(this, unit, sheet, rule);
    if (!calculator) return calculator;
    const context = calculator._context;
    const stored = context.getCellValue;
    const formulas = context.accessor.get(FormulaDataModel);
    context.getCellValue = (row, column) =>
      formulas.getArrayFormulaCellData()[unit]?.[sheet]?.[row]?.[column] ?? stored(row, column);
    return calculator;
  };
}

/** Every cell under a conditional format costs a formula from the start. Drawing the cell asks for it soon enough. */
export function colourOnDemand(): void {
  Object.assign(ConditionalFormattingFormulaService.prototype, { _registerRuleFormulas: () => undefined });
}

/** Univer also asks for the colour of each cell that changes, on any sheet. One sheet's may be most of all the work. */
export function colourOnlyTheActiveSheet(grid: Grid): void {
  const view = grid.injector.get(ConditionalFormattingViewModel);
  const formatsAt = view.getCellCfs.bind(view);
  view.getCellCfs = (unit, sheet, ...cell) =>
    sheet === grid.workbook.getActiveSheet(true)?.getSheetId() ? formatsAt(unit, sheet, ...cell) : [];
  grid.after(SetWorksheetActiveOperation, () => recolour(activeSheetOf(grid)));
}

function recolour(sheet: Sheet, isDue: (rule: IConditionFormattingRule) => boolean = () => true): void {
  const view = sheet.grid.injector.get(ConditionalFormattingViewModel);
  for (const { cfId } of conditionalRules(sheet).filter(isDue)) view.markRuleDirty(sheet.grid.unitId, sheet.id, cfId);
}

/** A rule that is a formula follows what it reads by itself. */
export function recolourAfterSpills(grid: Grid): void {
  grid.calculation.onChange = (changed) => {
    const sheet = activeSheetOf(grid);
    const isChanged = (range: Area) =>
      changed.some(({ sheetId, area }) => sheetId === sheet.id && overlap(area, range));
    recolour(
      sheet,
      ({ rule, ranges }) => !('subType' in rule && rule.subType === CFSubRuleType.formula) && ranges.some(isChanged),
    );
  };
}
