// Univer's reading of a formula's text, where it differs from Excel's.
import { ICommandService } from '@univerjs/core';
import {
  ErrorType,
  ISuperTableService,
  Lexer,
  LexerTreeBuilder,
  RemoveSuperTableMutation,
  SetSuperTableMutation,
  type ISetSuperTableMutationParam,
} from '@univerjs/engine-formula';
import { mapHeaders, mapReferences, sameName, withAnchorArrays } from './formula-text';
import type { Grid } from './grid';

interface LexerInternals {
  _resetTemp: (this: LexerInternals) => void;
  _suffixExpressionHandler: (tree: unknown) => boolean;
  _handleNestedDefinedName: (formula: string, names: unknown) => unknown;
  _squareBracketState: number;
  _tableBracketState: boolean;
}

/** A half-typed table reference leaves the count of open brackets raised, which breaks every later formula. */
export function resetBracketsBetweenFormulas(): void {
  const lexer = LexerTreeBuilder.prototype as unknown as LexerInternals;
  const reset = lexer._resetTemp;
  lexer._resetTemp = function () {
    reset.call(this);
    this._squareBracketState = 0;
    this._tableBracketState = false;
  };
}

/** The lexer's cached trees keep what a name used to mean, and parsing LET or LAMBDA rearranges them. */
export function lexAfresh(): void {
  const lexer = LexerTreeBuilder.prototype;
  const build = Reflect.get(lexer, 'treeBuilder');
  lexer.treeBuilder = function (formula, isForParser = true, names) {
    if (!isForParser) return build.call(this, formula, isForParser, names);
    const tree = build.call(this, formula, false, names);
    return typeof tree !== 'object' || (this as unknown as LexerInternals)._suffixExpressionHandler(tree)
      ? tree
      : ErrorType.VALUE;
  };
}

/** Before a list, the lexer looks for an operator in the wrong place, so that `=A1*{1;2}` is refused. */
export function allowListsAfterOperators(): void {
  Object.assign(LexerTreeBuilder.prototype, { _formulaSpellCheck: () => true });
}

/** A header as the engine knows it: one case, and no punctuation for its lexer to trip over. */
function plainHeader(header: string): string {
  return withoutPunctuation(header.toLowerCase());
}

function withoutPunctuation(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, (mark) => `X${mark.codePointAt(0) ?? 0}X`);
}

/** The engine knows neither `Gear[@x]`, `My_Gear[x]` nor `A1#`. Cells and names keep their formulas as written. */
export function readExcelReferences(grid: Grid): void {
  grid.injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SetSuperTableMutation.id && id !== RemoveSuperTableMutation.id) return;
    const table = params as ISetSuperTableMutationParam;
    table.tableName = withoutPunctuation(table.tableName);
    if (id !== SetSuperTableMutation.id) return;
    const { titleMap } = table.reference;
    for (const [header, index] of [...titleMap]) titleMap.set(plainHeader(header), index);
  });

  const forEngine = (formula: string) => {
    const tables = [...(grid.injector.get(ISuperTableService).getTableMap(grid.unitId)?.keys() ?? [])];
    const plain = mapReferences(formula, (name, specifier) => {
      const known = withoutPunctuation(name);
      const table = tables.find((candidate) => sameName(candidate, known));
      return table ? table + mapHeaders(specifier, plainHeader) : name + specifier;
    });
    return withAnchorArrays(plain);
  };
  const lexer = grid.injector.get(Lexer);
  const build = lexer.treeBuilder.bind(lexer);
  lexer.treeBuilder = (formula, ...rest) => build(forEngine(formula), ...rest);
  const builder = grid.injector.get(LexerTreeBuilder) as unknown as LexerInternals;
  const expandName = builder._handleNestedDefinedName.bind(builder);
  builder._handleNestedDefinedName = (formula, names) => expandName(forEngine(formula), names);
}
