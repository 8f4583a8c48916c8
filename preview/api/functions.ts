import { notImplemented } from '../excel-error';
import { height, overlap, width, areaAt } from '../grid/area';
import { equalTo, meeting } from '../grid/criteria';
import type { CellValue } from '../grid/entry';
import { isErrorText } from '../grid/sheet';
import { ApiObject } from './api-object';
import { ERROR_TYPES } from './errors';
import { Range } from './range';

type Argument = CellValue | Range | FunctionResult;

class FunctionResult extends ApiObject {
  constructor(private readonly outcome: { value: CellValue } | { error: string }) {
    super();
  }

  get value(): CellValue | null {
    return 'value' in this.outcome ? this.outcome.value : null;
  }

  get error(): string | null {
    return 'error' in this.outcome ? this.outcome.error : null;
  }
}

/** A worksheet error on its way out of a function. */
class CellError extends Error {}

function scalar(argument: Argument): CellValue {
  if (argument instanceof Range) return cellsOf(argument)[0] ?? '';
  if (!(argument instanceof FunctionResult)) return argument;
  if (argument.value === null) throw new CellError(argument.error ?? '');
  return argument.value;
}

/** Row by row, without the empty rows past the end of Univer's sheet. */
function cellsOf(range: Range): CellValue[] {
  const sheet = range.calculatedSheet();
  const area = overlap(range.area, areaAt(0, 0, sheet.model.getRowCount(), sheet.model.getColumnCount()));
  const cells: CellValue[] = [];
  if (!area) return cells;
  for (let row = area.startRow; row <= area.endRow; row++) {
    for (let column = area.startColumn; column <= area.endColumn; column++) cells.push(sheet.value(row, column));
  }
  return cells;
}

function numbersInOrder(cells: readonly CellValue[]): Float64Array {
  const error = cells.find((cell) => typeof cell === 'string' && isErrorText(cell));
  if (error) throw new CellError(String(error));
  return Float64Array.from(cells.filter((cell) => typeof cell === 'number')).sort();
}

interface Contents {
  readonly revision: number;
  readonly cells: readonly CellValue[];
  ascending?: Float64Array;
}

/** `workbook.functions`, computed straight from the cells because a log may have 100,000 rows. */
export class Functions extends ApiObject {
  /** What a batch has read of a range, until the workbook changes. A page of the log asks hundreds of times. */
  readonly #read = new WeakMap<Range, Contents>();

  match(wanted: Argument, range: Range, matchType?: Argument | null): FunctionResult {
    if (matchType !== 0) throw notImplemented('MATCH other than exact');
    return this.#evaluate(() => {
      const value = scalar(wanted);
      const isLine = height(range.area) === 1 || width(range.area) === 1;
      const index = isLine && value !== '' ? this.#contentsOf(range).cells.findIndex(equalTo(value)) : -1;
      if (index < 0) throw new CellError('#N/A');
      return index + 1;
    });
  }

  large(range: Range, rank: Argument): FunctionResult {
    return this.#evaluate(() => {
      const contents = this.#contentsOf(range);
      const ascending = (contents.ascending ??= numbersInOrder(contents.cells));
      const value = ascending[ascending.length - Math.ceil(Number(scalar(rank)))];
      if (value === undefined) throw new CellError('#NUM!');
      return value;
    });
  }

  countIf(range: Range, criterion: Argument): FunctionResult {
    return this.countIfs([range, criterion]);
  }

  /** office.js sends the ranges and their criteria as one list. */
  countIfs(pairs: readonly Argument[]): FunctionResult {
    return this.#evaluate(() => {
      const ranges = pairs.filter((_, index) => index % 2 === 0);
      const shapes = new Set(
        ranges.map((range) => range instanceof Range && `${height(range.area)},${width(range.area)}`),
      );
      const [first] = ranges;
      if (!(first instanceof Range) || shapes.size > 1 || pairs.length % 2 === 1) throw new CellError('#VALUE!');
      const tests = ranges.map((range, index) => ({
        cells: this.#contentsOf(range as Range).cells,
        meets: meeting(scalar(pairs[2 * index + 1] ?? '')),
      }));
      const passesAt = (index: number): boolean => tests.every(({ cells, meets }) => meets(cells[index] ?? ''));
      const held = Math.max(...tests.map(({ cells }) => cells.length));
      let count = passesAt(held) ? height(first.area) * width(first.area) - held : 0;
      for (let index = 0; index < held; index++) count += Number(passesAt(index));
      return count;
    });
  }

  error_Type(cell: Range): FunctionResult {
    return this.#evaluate(() => {
      const sheet = cell.calculatedSheet();
      const isError = sheet.isError(cell.rowIndex, cell.columnIndex);
      const type = isError ? ERROR_TYPES[String(sheet.value(cell.rowIndex, cell.columnIndex))] : undefined;
      if (type === undefined) throw new CellError('#N/A');
      return type;
    });
  }

  #contentsOf(range: Range): Contents {
    const { revision } = range.calculatedSheet().grid;
    const known = this.#read.get(range);
    const contents = known?.revision === revision ? known : { revision, cells: cellsOf(range) };
    this.#read.set(range, contents);
    return contents;
  }

  #evaluate(compute: () => CellValue): FunctionResult {
    try {
      return new FunctionResult({ value: compute() });
    } catch (error) {
      if (error instanceof CellError) return new FunctionResult({ error: error.message });
      throw error;
    }
  }
}
