// Faults of Univer 0.25.1. Several repairs reach into private members, so each has a test of its own.
import { isTextFormat, ObjectMatrix } from '@univerjs/core';
import {
  ArrayValueObject,
  BaseFunction,
  BaseReferenceObject,
  CELL_INVERTED_INDEX_CACHE,
  FORMULA_REF_TO_ARRAY_CACHE,
  FormulaDataModel,
  ValueNodeFactory,
  type BaseValueObject,
} from '@univerjs/engine-formula';
import { SheetsDataValidationValidatorService } from '@univerjs/sheets-data-validation';
import { contains, height, WHOLE_SHEET, width } from './area';
import { indexByArrays, keepValuesFromFallbacks, scanColumns } from './array-repairs';
import {
  colourOnDemand,
  colourOnlyTheActiveSheet,
  recolourAfterSpills,
  showSpillsToConditionalFormats,
} from './colour-repairs';
import {
  chooseWholeColumns,
  compareWithoutWildcards,
  filterSingleRows,
  joinSingleValues,
  passOnErrorsLookedUp,
  skipBranchNotTaken,
  stopAtFirstMatch,
  substituteExactly,
  zeroWhenNothingMatches,
} from './function-repairs';
import type { Grid } from './grid';
import {
  allowListsAfterOperators,
  lexAfresh,
  readExcelReferences,
  resetBracketsBetweenFormulas,
} from './lexer-repairs';

interface Constant {
  known?: BaseValueObject;
  execute: (this: Constant) => void;
  getValue(): BaseValueObject;
  setValue(value: BaseValueObject): void;
}

/** A long key is cut down to a hash of 32 bits, so that one range can be taken for another. */
function keepCacheKeysWhole(): void {
  Object.assign(Object.getPrototypeOf(FORMULA_REF_TO_ARRAY_CACHE) as object, { _hash: (key: string) => key });
}

/** Each time that a formula is run, every text in it is tried anew as a date, a time and a number. */
function readConstantsOnce(): void {
  const constants = Object.getPrototypeOf(new ValueNodeFactory().create('0')) as Constant;
  const read = constants.execute;
  constants.execute = function () {
    if (!this.known) read.call(this);
    const known = (this.known ??= this.getValue());
    // Functions change the arrays that they are given.
    this.setValue(known instanceof ArrayValueObject ? known.mapValue((value) => value) : known);
  };
}

/** Comparisons are answered from an index of each column that files 0 with blanks, so that `0=""` comes out true. */
function compareWithoutIndex(): void {
  CELL_INVERTED_INDEX_CACHE.set = () => undefined;
  CELL_INVERTED_INDEX_CACHE.setContinueBuildingCache = () => undefined;
}

/** A reference cut out of a table has no sheet name, so that `INDEX(Gear[Name],2)` looks on the formula's own sheet. */
function keepSheetOfTableReferences(): void {
  const references = BaseReferenceObject.prototype;
  const resolve = Reflect.get(references, 'setForcedSheetId');
  references.setForcedSheetId = function (sheetIds) {
    if (this.getForcedSheetName()) resolve.call(this, sheetIds);
  };
}

/** A number is read as text once its cell has the text format, and hands that format on to the formulas that read it. */
function keepNumbersInTextCells(): void {
  const references = BaseReferenceObject.prototype;
  for (const name of ['getCellPattern', '_getPatternByCell']) {
    const patternOf = Reflect.get(references, name) as (...cell: unknown[]) => string;
    Reflect.set(references, name, function (this: unknown, ...cell: unknown[]) {
      const pattern = patternOf.apply(this, cell);
      return isTextFormat(pattern) ? '' : pattern;
    });
  }
}

/** Univer's sheets are only as big as they have had to be, but a formula may reach anywhere on one of Excel's. */
function giveFormulasExcelsSheetSize(): void {
  BaseReferenceObject.prototype.isExceedRange = function () {
    const { startRow, startColumn, endRow, endColumn } = this.getRangePosition();
    return !contains(WHOLE_SHEET, startRow, startColumn) || !contains(WHOLE_SHEET, endRow, endColumn);
  };
  const setSize = Reflect.get(BaseFunction.prototype, 'setSheetRowColumnCount');
  BaseFunction.prototype.setSheetRowColumnCount = function () {
    setSize.call(this, height(WHOLE_SHEET), width(WHOLE_SHEET));
  };
}

/** Defining a name calls `some` on an iterator, which Node 20 lacks. */
function addIteratorSome(): void {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys())) as { some?: unknown };
  iterators.some ??= function (this: Iterable<unknown>, test: (item: unknown) => boolean) {
    return [...this].some(test);
  };
}

/** Every write has Univer gather all formulas of all sheets, which only cells that share a formula have any use for. */
function gatherOnlySharedFormulas(grid: Grid): void {
  const model = grid.injector.get(FormulaDataModel);
  const gather = model.updateFormulaData.bind(model);
  model.updateFormulaData = (unitId, sheetId, cells) => {
    const sheet = grid.workbook.getSheetBySheetId(sheetId);
    let anyShares = false as boolean;
    new ObjectMatrix(cells).forValue((row, column, cell) => {
      if (cell?.si ?? sheet?.getCellRaw(row, column)?.si) anyShares = true;
    });
    return anyShares ? gather(unitId, sheetId, cells) : {};
  };
}

/** Validation is put off until the page is idle, and throws if its sheet has been deleted by then. */
function skipValidatingDeletedSheets(grid: Grid): void {
  const validator = grid.injector.get(SheetsDataValidationValidatorService);
  const validate = validator.validatorRanges.bind(validator);
  validator.validatorRanges = (unit, sheet, ranges) =>
    validate(unit, sheet, grid.workbook.getSheetBySheetId(sheet) ? ranges : []);
}

// These belong to no one workbook, and must be in place before the first is made.
resetBracketsBetweenFormulas();
lexAfresh();
allowListsAfterOperators();
keepCacheKeysWhole();
readConstantsOnce();
compareWithoutIndex();
keepSheetOfTableReferences();
keepNumbersInTextCells();
giveFormulasExcelsSheetSize();
addIteratorSome();
showSpillsToConditionalFormats();
colourOnDemand();

export function repair(grid: Grid): void {
  gatherOnlySharedFormulas(grid);
  zeroWhenNothingMatches(grid);
  chooseWholeColumns(grid);
  compareWithoutWildcards(grid);
  passOnErrorsLookedUp(grid);
  stopAtFirstMatch(grid);
  joinSingleValues(grid);
  substituteExactly(grid);
  skipBranchNotTaken(grid);
  filterSingleRows(grid);
  indexByArrays(grid);
  keepValuesFromFallbacks(grid);
  scanColumns(grid);
  colourOnlyTheActiveSheet(grid);
  recolourAfterSpills(grid);
  skipValidatingDeletedSheets(grid);
  readExcelReferences(grid);
}
