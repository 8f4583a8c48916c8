// Univer's worksheet functions, where they differ from Excel's.
import type { Nullable } from '@univerjs/core';
import {
  ArrayValueObject,
  BaseReferenceObject,
  BaseValueObject,
  ErrorValueObject,
  IFunctionService,
  Interpreter,
  NumberValueObject,
  type BaseAstNode,
  StringValueObject,
  BooleanValueObject,
} from '@univerjs/engine-formula';
import { found } from '../excel-error';
import type { Grid } from './grid';

interface StringInternals {
  getValue: () => string;
  _compareString: (a: string, b: string, operator: string) => boolean;
}

interface SubstituteInternals {
  _handleSingleObject: (...args: (BaseValueObject | undefined)[]) => BaseValueObject;
  _getObjectString: (value: BaseValueObject) => string;
}

interface InterpreterInternals {
  _execute: (node: BaseAstNode, columns: number, rows: number) => void;
}

/** Where a match mode of 2 stands among the arguments, for those that take wildcards on request. */
const LITERAL = { COMPARE: undefined, SWITCH: undefined, LOOKUP: undefined, XLOOKUP: 4, XMATCH: 2 };
const WILDCARD_MODE = 2;

function compareLiterally(this: StringInternals, other: string, operator: string): BooleanValueObject {
  return BooleanValueObject.create(this._compareString(this.getValue().toLocaleLowerCase(), other, operator));
}

/** Univer takes `*` and `?` as wildcards wherever it compares text, even in `=`, `<>`, `<` and `>`. */
export function compareWithoutWildcards(grid: Grid): void {
  const strings = StringValueObject.prototype;
  for (const [name, modeIndex] of Object.entries(LITERAL)) {
    const executor = found(grid.injector.get(IFunctionService).getExecutor(name) ?? null, name);
    const calculate = executor.calculate.bind(executor);
    executor.calculate = (...args) => {
      const mode = modeIndex && args[modeIndex];
      if (mode instanceof BaseValueObject && mode.getValue() === WILDCARD_MODE) return calculate(...args);
      const withWildcards: unknown = Reflect.get(strings, '_checkWildcard');
      Reflect.set(strings, '_checkWildcard', compareLiterally);
      try {
        return calculate(...args);
      } finally {
        Reflect.set(strings, '_checkWildcard', withWildcards);
      }
    };
  }
}

/** The result is sized from arrays but not from references, so `CHOOSE({1,2},Gear[Name],Gear[Rating])` gives one row. */
export function chooseWholeColumns(grid: Grid): void {
  const executor = found(grid.injector.get(IFunctionService).getExecutor('CHOOSE') ?? null, 'CHOOSE');
  const calculate = executor.calculate.bind(executor);
  executor.calculate = (...args) => {
    const [index] = args;
    if (!(index instanceof BaseValueObject && index.isArray())) return calculate(...args);
    return calculate(...args.map((arg) => (arg instanceof BaseReferenceObject ? arg.toArrayValueObject() : arg)));
  };
}

export function singleValue(arg: unknown): BaseValueObject | undefined {
  if (!(arg instanceof ArrayValueObject)) return arg instanceof BaseValueObject ? arg : undefined;
  return arg.getRowCount() * arg.getColumnCount() === 1 ? arg.getFirstCell() : undefined;
}

/** An error that is looked up counts as not found, so that `XLOOKUP(#NAME?,…,"")` gives a blank. */
export function passOnErrorsLookedUp(grid: Grid): void {
  for (const name of ['XLOOKUP', 'XMATCH']) {
    const executor = found(grid.injector.get(IFunctionService).getExecutor(name) ?? null, name);
    const calculate = executor.calculate.bind(executor);
    executor.calculate = (...args) => {
      const value = singleValue(args[0]);
      return value instanceof ErrorValueObject ? value : calculate(...args);
    };
  }
}

function isColumn(arg: unknown): arg is ArrayValueObject {
  return arg instanceof ArrayValueObject && arg.getColumnCount() === 1;
}

/** The first row of a column that holds this text or number. */
function rowHolding(value: BaseValueObject | undefined, column: ArrayValueObject): number {
  const plain = (cell: Nullable<BaseValueObject>) => {
    if (cell?.isString()) return String(cell.getValue()).toLowerCase();
    return cell?.isNumber() ? cell.getValue() : undefined;
  };
  const wanted = plain(value);
  return wanted === undefined ? -1 : column.getArrayValue().findIndex(([cell]) => plain(cell) === wanted);
}

/** To find one value Univer makes an array of comparisons with every cell, and XLOOKUP takes an error for not found. */
export function stopAtFirstMatch(grid: Grid): void {
  for (const [name, modeIndex] of Object.entries({ XLOOKUP: LITERAL.XLOOKUP, XMATCH: LITERAL.XMATCH })) {
    const executor = found(grid.injector.get(IFunctionService).getExecutor(name) ?? null, name);
    const calculate = executor.calculate.bind(executor);
    executor.calculate = (...args) => {
      const [value, keys, results] = args;
      const row = args.length <= modeIndex && isColumn(keys) ? rowHolding(singleValue(value), keys) : -1;
      if (row < 0) return calculate(...args);
      if (!results) return NumberValueObject.create(row + 1);
      const isAlongside = isColumn(results) && isColumn(keys) && results.getRowCount() === keys.getRowCount();
      return (isAlongside ? results.get(row, 0) : undefined) ?? calculate(...args);
    };
  }
}

/** `&` makes two arrays for each value that it joins, and gives one, which slows whatever takes it too. */
export function joinSingleValues(grid: Grid): void {
  const executor = found(grid.injector.get(IFunctionService).getExecutor('CONCATENATE') ?? null, 'CONCATENATE');
  const calculate = executor.calculate.bind(executor);
  executor.calculate = (...args) => {
    let joined = '';
    for (const value of args.map(singleValue)) {
      if (value?.isString() || value?.isNumber()) joined += String(value.getValue());
      else if (!value?.isNull()) return calculate(...args);
    }
    return StringValueObject.create(joined);
  };
}

/** Any white space is taken for any other, so that replacing line breaks replaces spaces too. */
export function substituteExactly(grid: Grid): void {
  const executor = found(grid.injector.get(IFunctionService).getExecutor('SUBSTITUTE') ?? null, 'SUBSTITUTE');
  const internals = executor as unknown as SubstituteInternals;
  const substitute = internals._handleSingleObject.bind(executor);
  internals._handleSingleObject = (...args) => {
    const [text, old, replacement, instance] = args.map((arg) => arg && internals._getObjectString(arg));
    if (text === undefined || !old || instance !== undefined) return substitute(...args);
    return StringValueObject.create(text.split(old).join(replacement));
  };
}

/** Univer works out both branches of an IF, and so calls the add-in's functions where Excel would not. */
export function skipBranchNotTaken(grid: Grid): void {
  const interpreter = grid.injector.get(Interpreter) as unknown as InterpreterInternals;
  const run = interpreter._execute.bind(interpreter);
  interpreter._execute = (node, columns, rows) => {
    const [test, ...branches] = node.getToken() === 'IF' ? node.getChildren() : [];
    if (!test || branches.some((branch) => branch.getToken().toUpperCase() === 'LAMBDA')) {
      run(node, columns, rows);
      return;
    }
    interpreter._execute(test, columns, rows);
    const condition = singleValue(test.getValue());
    const skipped = condition?.isBoolean() ? branches[Number(condition.getValue())] : undefined;
    for (const branch of branches) {
      if (branch === skipped) branch.setValue(condition);
      else interpreter._execute(branch, columns, rows);
    }
    node.execute();
  };
}

/** One condition for several columns gives #VALUE!, so that a table cannot be filtered while it has only one row. */
export function filterSingleRows(grid: Grid): void {
  const executor = found(grid.injector.get(IFunctionService).getExecutor('FILTER') ?? null, 'FILTER');
  const calculate = executor.calculate.bind(executor);
  executor.calculate = (...args) => {
    const [array, include, ...rest] = args;
    const condition = singleValue(include);
    if (!condition || !(array instanceof ArrayValueObject) || array.getRowCount() > 1) return calculate(...args);
    return calculate(
      array,
      array.mapValue(() => condition),
      ...rest,
    );
  };
}

/** With no match these give an empty array, where Excel gives 0. */
export function zeroWhenNothingMatches(grid: Grid): void {
  for (const name of ['MAXIFS', 'MINIFS']) {
    const executor = found(grid.injector.get(IFunctionService).getExecutor(name) ?? null, name);
    const calculate = executor.calculate.bind(executor);
    executor.calculate = (...args) => {
      const result = calculate(...args);
      const isEmpty = result instanceof ArrayValueObject && result.getRowCount() * result.getColumnCount() <= 1;
      return isEmpty ? NumberValueObject.create(0) : result;
    };
  }
}
