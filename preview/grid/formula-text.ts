const QUOTED = String.raw`"(?:[^"]|"")*"|'(?:[^']|'')*'`;
const COLUMN = String.raw`\[(?:'.|[^[\]'])*\]`;
const SPECIFIER = String.raw`\[(?:'.|[^[\]']|${COLUMN})*\]`;
const NAME = String.raw`[\p{L}_\\][\p{L}\p{N}_.]*`;
const CELL = String.raw`\$?[A-Z]{1,3}\$?\d+`;

const TABLE_REFERENCE = new RegExp(`${QUOTED}|(${NAME})?(${SPECIFIER})|(${NAME})(?![\\p{L}\\p{N}_.(!])`, 'gu');
const SPILL_REFERENCE = new RegExp(`((?:(?:'(?:[^']|'')*'|${NAME})!)?${CELL})#|${QUOTED}|${SPECIFIER}`, 'giu');
const RELATIVE_ROW = new RegExp(
  `${QUOTED}|${SPECIFIER}|(?<![\\p{L}\\p{N}_.])(\\$?[A-Z]{1,3})(\\d+)(?![\\p{L}\\p{N}_.(![])`,
  'giu',
);
const OPAQUE = new RegExp(`${QUOTED}|${SPECIFIER}`, 'gu');
const OVERLONG_TEXT = /^"(?:[^"]|""){256}/;

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** A sheet's name as it stands before the `!` of an address. */
export function quotedSheetName(name: string): string {
  const isPlain = new RegExp(`^(?!${CELL}$)${NAME}$`, 'iu').test(name);
  return isPlain ? name : `'${name.replaceAll("'", "''")}'`;
}

/** Rewrites each name and the brackets after it. `Gear[Price]` has both; `Gear` and `[@Price]` have one. */
export function mapReferences(formula: string, rewrite: (name: string, specifier: string) => string): string {
  return formula.replace(TABLE_REFERENCE, (whole, table?: string, specifier?: string, bareName?: string) =>
    (specifier ?? bareName) ? rewrite(table ?? bareName ?? '', specifier ?? '') : whole,
  );
}

/** Rewrites the headers in a specifier, and spells `@` out as `[#This Row]`. */
export function mapHeaders(specifier: string, rewrite: (header: string) => string): string {
  return specifier
    .replace(/^\[@(.+)\]$/su, (_, rest: string) => `[[#This Row],${rest.startsWith('[') ? rest : `[${rest}]`}]`)
    .replace(new RegExp(COLUMN, 'gu'), (column) => {
      if (column.startsWith('[#')) return column;
      const header = column.slice(1, -1).replace(/'(.)/gu, '$1');
      return `[${rewrite(header).replace(/[[\]#']/g, "'$&")}]`;
    });
}

/** `A1#` as Excel stores it in a file. */
export function withAnchorArrays(formula: string): string {
  return formula.replace(SPILL_REFERENCE, (whole, anchor?: string) => (anchor ? `ANCHORARRAY(${anchor})` : whole));
}

/** The formula as it reads when copied `rows` down. */
export function movedDown(formula: string, rows: number): string {
  return formula.replace(RELATIVE_ROW, (whole, column?: string, row?: string) =>
    column ? `${column}${Number(row) + rows}` : whole,
  );
}

/** Catches the slips for which Excel refuses a formula: an open quote or bracket, a missing operand, overlong text. */
export function isWellFormed(formula: string): boolean {
  if (formula.match(OPAQUE)?.some((part) => OVERLONG_TEXT.test(part))) return false;
  let rest = formula.replace(OPAQUE, '_');
  if (/["'[\]]|[-+*/^&=<>]\s*($|[),])/.test(rest)) return false;
  while (/\([^()]*\)/.test(rest)) rest = rest.replace(/\([^()]*\)/g, '_');
  return !/[()]/.test(rest);
}
