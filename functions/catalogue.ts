import * as GURPS from './gurps';
import * as ILLUM from './illumination';
import * as NECH from './nechronica';
import * as RLR from './rulilura';
import * as SR from './shadowrun';

export type CellValue = string | number | boolean;
export type Result = CellValue | CellValue[][];
export type WorksheetFunction = (...args: unknown[]) => Result;

/** Every worksheet function by id: the export `deathChecks` of the GURPS file is `GURPS.DEATHCHECKS`. */
export const worksheetFunctions: ReadonlyMap<string, WorksheetFunction> = new Map(
  Object.entries({ SR, GURPS, ILLUM, RLR, NECH }).flatMap(([prefix, exports]) =>
    Object.entries(exports).map(([name, body]) => [`${prefix}.${name.toUpperCase()}`, body as WorksheetFunction]),
  ),
);
