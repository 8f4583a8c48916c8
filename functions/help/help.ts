import type { Text } from '../../src/i18n/text';
import type { Vocabulary } from '../../src/i18n/vocabulary';
import type { CellValue, Result } from '../catalogue';

/** A call and its result. The reference prints it, and a test evaluates it. */
export interface Example {
  /** `null` is a skipped argument, and an array is a range. */
  readonly args: readonly (CellValue | CellValue[][] | null)[];
  /** An error is written as Excel shows it: `#VALUE!` or `#N/A`. */
  readonly gives: Result;
}

type Descriptions<Parameters extends unknown[]> = { readonly [Index in keyof Parameters]-?: string };

/** What a function's doc comment, which is its English help, does not say. */
export interface FunctionHelp<Parameters extends unknown[] = unknown[]> {
  readonly ja: string;
  /** The Japanese description of each parameter, in order. */
  readonly parameters: Descriptions<Parameters>;
  readonly examples: readonly [Example, ...Example[]];
}

/** The help for one file of functions. A function or a parameter without help fails the type check. */
export interface PrefixHelp<Exports = Record<string, (...args: unknown[]) => unknown>> {
  readonly arguments: Readonly<Record<string, Text>>;
  /** Every accepted word, for the reference. */
  readonly words: readonly { readonly title: Text; readonly vocabulary: Vocabulary<string> }[];
  readonly functions: {
    readonly [Name in keyof Exports]: Exports[Name] extends (...args: infer P) => unknown ? FunctionHelp<P> : never;
  };
}
