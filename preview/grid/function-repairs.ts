// Univer's worksheet functions, where they differ from Excel's.
import { BaseReferenceObject, BaseValueObject, IFunctionService } from '@univerjs/engine-formula';
import { found } from '../excel-error';
import type { Grid } from './grid';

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
