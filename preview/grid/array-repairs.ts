// Univer's worksheet functions, where they go wrong or slow on whole columns.
import {
  ArrayValueObject,
  BaseReferenceObject,
  ErrorType,
  ErrorValueObject,
  IFunctionService,
  NumberValueObject,
  StringValueObject,
  ValueObjectFactory,
  type BaseFunction,
  type BaseValueObject,
} from '@univerjs/engine-formula';
import { found } from '../excel-error';
import { meeting } from './criteria';
import type { CellValue } from './entry';
import { singleValue } from './function-repairs';
import type { Grid } from './grid';
import { isErrorText, sheetOf, valueOf } from './sheet';

type Calculate = BaseFunction['calculate'];

const FROM_THE_END = -1;

/** `better` answers for a function, unless it gives nothing. */
function preempt(
  grid: Grid,
  name: string,
  better: (args: unknown[], usual: Calculate) => ReturnType<Calculate> | undefined,
): BaseFunction {
  const executor = found(grid.injector.get(IFunctionService).getExecutor(name) ?? null, name);
  const usual = executor.calculate.bind(executor);
  executor.calculate = (...args) => better(args, usual) ?? usual(...args);
  return executor;
}

const objectOf = (arg: unknown): BaseValueObject =>
  arg instanceof BaseReferenceObject ? arg.toArrayValueObject() : (arg as BaseValueObject);

/** Given several row numbers, INDEX reads a spill as it was before this calculation, and its empty texts as 0. */
export function indexByArrays(grid: Grid): void {
  preempt(grid, 'INDEX', ([column, rows, ...rest]) => {
    const picks = objectOf(rows);
    const isColumn = column instanceof BaseReferenceObject && column.getColumnCount() === 1;
    if (!isColumn || rest.length > 0 || !(picks instanceof ArrayValueObject) || singleValue(picks)) return undefined;
    const cells = column.toArrayValueObject();
    const { startRow, startColumn } = column.getRangePosition();
    return picks.mapValue((pick) => {
      const row = pick.isError() ? pick : pick.convertToNumberObjectValue();
      if (row.isError()) return row;
      const index = Math.floor(Number(row.getValue()));
      if (index < 0) return ErrorValueObject.create(ErrorType.VALUE);
      const cell = index <= cells.getRowCount() && cells.get(Math.max(0, index - 1), 0);
      if (!(cell instanceof Object)) return ErrorValueObject.create(ErrorType.REF);
      const isEmptyText = cell.isNull() && column.getCellData(startRow + index - 1, startColumn)?.v === '';
      return isEmptyText ? StringValueObject.create('') : cell;
    });
  });
}

/** IFNA gives its second argument whenever that is an error, needed or not. */
export function keepValuesFromFallbacks(grid: Grid): void {
  preempt(grid, 'IFNA', ([value, fallback], usual) =>
    fallback instanceof ErrorValueObject
      ? usual(objectOf(value), ArrayValueObject.createByArray([[fallback.getValue()]]))
      : undefined,
  );
}

/** Reads a column by row number, from 0. */
function columnOf(grid: Grid, arg: unknown): { length: number; at: (index: number) => CellValue } | undefined {
  if (!(arg instanceof BaseReferenceObject) || arg.getColumnCount() > 1) return undefined;
  const { startRow, startColumn } = arg.getRangePosition();
  const sheet = sheetOf(grid, arg.getSheetId());
  const at = (index: number): CellValue => {
    const own = sheet.cell(startRow + index, startColumn);
    const isConstant = own?.v !== undefined && !own.f && !own.si;
    return valueOf(isConstant ? own : arg.getCellData(startRow + index, startColumn));
  };
  return { length: Math.min(arg.getRowCount(), sheet.model.getRowCount() - startRow), at };
}

/** MAXIFS and XMATCH make several arrays as long as their columns, and a log may have 100,000 rows. */
export function scanColumns(grid: Grid): void {
  preempt(grid, 'MAXIFS', ([range, ...pairs]) => {
    const values = columnOf(grid, range);
    const tests: ((index: number) => boolean)[] = [];
    for (let nth = 0; values && nth < pairs.length; nth += 2) {
      const [column, criterion] = [columnOf(grid, pairs[nth]), singleValue(pairs[nth + 1])];
      if (column?.length !== values.length || !criterion?.isString()) return undefined;
      const meets = meeting(criterion.getValue());
      tests.push((index) => meets(column.at(index)));
    }
    if (!values) return undefined;
    let most: number | undefined;
    for (let index = values.length - 1; index >= 0; index--) {
      const value = values.at(index);
      const counts = typeof value === 'number' ? value > (most ?? -Infinity) : isErrorText(String(value));
      if (!counts || !tests.every((test) => test(index))) continue;
      if (typeof value !== 'number') return ValueObjectFactory.create(value);
      most = value;
    }
    return NumberValueObject.create(most ?? 0);
  });
  preempt(grid, 'XMATCH', (args, usual) => {
    const [wanted, matchMode, searchMode] = [args[0], args[2], args[3]].map((arg) =>
      singleValue(objectOf(arg))?.getValue(),
    );
    const isExactFromEnd = typeof wanted === 'number' && matchMode === 0 && searchMode === FROM_THE_END;
    const column = isExactFromEnd && columnOf(grid, args[1]);
    if (!column) return usual(...args.map(objectOf));
    let index = column.length - 1;
    while (index >= 0 && column.at(index) !== wanted) index--;
    return index < 0 ? ErrorValueObject.create(ErrorType.NA) : NumberValueObject.create(index + 1);
  }).needsReferenceObject = true;
}
