import { Rectangle, type IDataValidationRule, type IRange } from '@univerjs/core';
import {
  AddDataValidationMutation,
  DataValidationModel,
  RemoveDataValidationMutation,
} from '@univerjs/data-validation';
import {
  ConditionalFormattingRuleModel,
  DeleteConditionalRuleMutation,
  SetConditionalRuleMutation,
  type IConditionFormattingRule,
} from '@univerjs/sheets-conditional-formatting';
import { overlap, type Area } from './area';
import type { Sheet } from './sheet';

/** Univer leaves a rule's ranges untyped. */
type ValidationRule = Omit<IDataValidationRule, 'ranges'> & { ranges: IRange[] };

export function validationRules(sheet: Sheet): ValidationRule[] {
  return [...sheet.grid.injector.get(DataValidationModel).getRules(sheet.grid.unitId, sheet.id)];
}

export function conditionalRules(sheet: Sheet): IConditionFormattingRule[] {
  const model = sheet.grid.injector.get(ConditionalFormattingRuleModel);
  return [...(model.getSubunitRules(sheet.grid.unitId, sheet.id) ?? [])];
}

export function touches({ ranges }: { ranges: IRange[] }, area: Area): boolean {
  return ranges.some((range) => overlap(range, area));
}

function moveValidation(sheet: Sheet, rule: ValidationRule, ranges: IRange[]): void {
  sheet.execute(RemoveDataValidationMutation, { ruleId: rule.uid });
  if (ranges.length > 0) sheet.execute(AddDataValidationMutation, { rule: { ...rule, ranges } });
}

function moveConditionalRule(sheet: Sheet, rule: IConditionFormattingRule, ranges: IRange[]): void {
  if (ranges.length > 0) sheet.execute(SetConditionalRuleMutation, { rule: { ...rule, ranges } });
  else sheet.execute(DeleteConditionalRuleMutation, { cfId: rule.cfId });
}

export function clearValidation(sheet: Sheet, area: Area): void {
  for (const rule of validationRules(sheet)) {
    if (touches(rule, area)) moveValidation(sheet, rule, Rectangle.subtractMulti(rule.ranges, [area]));
  }
}

export function clearConditionalRules(sheet: Sheet, area: Area): void {
  for (const rule of conditionalRules(sheet)) {
    if (touches(rule, area)) moveConditionalRule(sheet, rule, Rectangle.subtractMulti(rule.ranges, [area]));
  }
}

/** Stretches the validation and conditional formats that cover `lastRow` down to `endRow`. */
export function stretchRules(sheet: Sheet, lastRow: Area, endRow: number): void {
  const fallsShort = (range: IRange) => overlap(range, lastRow) && range.endRow < endRow;
  const stretched = (ranges: IRange[]) => ranges.map((range) => (fallsShort(range) ? { ...range, endRow } : range));
  for (const rule of validationRules(sheet)) {
    if (rule.ranges.some(fallsShort)) moveValidation(sheet, rule, stretched(rule.ranges));
  }
  for (const rule of conditionalRules(sheet)) {
    if (rule.ranges.some(fallsShort)) moveConditionalRule(sheet, rule, stretched(rule.ranges));
  }
}
