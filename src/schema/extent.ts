import type { Place } from '../core/place';
import { LANGUAGES, type Language } from '../core/text';
import { loosen } from '../core/vocabulary';
import { workbookProblems } from '../text/workbook-problems';
import { columnOf, ownHeader, ownKey, type TableSpec } from './table';

/** Where a table stands in the workbook now, and what it and its columns are called. */
export interface Extent {
  readonly name: string;
  readonly sheet: string;
  /** The sheet row and column of the first cell under the header, from 0. */
  readonly top: number;
  readonly left: number;
  readonly headers: readonly string[];
}

/** Set-up leaves two rows above the header for the title and a note. */
export const FIRST_BODY_ROW = 3;

const ALPHABET = 26;

export function columnLetters(index: number): string {
  const last = String.fromCharCode('A'.charCodeAt(0) + (index % ALPHABET));
  return index < ALPHABET ? last : columnLetters(Math.floor(index / ALPHABET) - 1) + last;
}

/** The A1 address of a row and column counted from 0. */
export function addressOf(row: number, column: number): string {
  return `${columnLetters(column)}${row + 1}`;
}

/** A block of cells. `top` and `left` count from 0. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rowCount: number;
  readonly columnCount: number;
}

export function addressOfArea({ top, left, rowCount, columnCount }: Area): string {
  return `${addressOf(top, left)}:${addressOf(top + rowCount - 1, left + columnCount - 1)}`;
}

export function isWithin({ top, left, rowCount, columnCount }: Area, row: number, column: number): boolean {
  return row >= top && row < top + rowCount && column >= left && column < left + columnCount;
}

/** The cells of an address such as `B2` or `Gear!B2:C5`. Whole rows and columns reach to infinity. */
export function areaAt(address: string): Area {
  const [, ...parts] = /([A-Z]*)(\d*)(?::([A-Z]*)(\d*))?$/.exec(address.replace(/^.*!|\$/g, '')) ?? [];
  const [fromColumn = '', fromRow = '', toColumn = fromColumn, toRow = fromRow] = parts;
  const number = (letters: string): number =>
    Array.from(letters).reduce((total, letter) => total * ALPHABET + parseInt(letter, 36) - 9, 0);
  const [top, left] = [Math.max(0, Number(fromRow) - 1), Math.max(0, number(fromColumn) - 1)];
  return { top, left, rowCount: (Number(toRow) || Infinity) - top, columnCount: (number(toColumn) || Infinity) - left };
}

/** A cell by its position in the table's body. Row -1 is the header. */
export function placeIn({ sheet, top, left }: Extent, row: number, column: number): Place {
  return { sheet, address: addressOf(top + row, left + column) };
}

/** The extent that set-up gives a table. */
export function newExtent(spec: TableSpec, language: Language): Extent {
  const headers = Object.values(spec.columns).map(({ header }) => header[language]);
  return { name: spec.name, sheet: spec.sheet[language], top: FIRST_BODY_ROW, left: 0, headers };
}

/** Finds our columns among a table's headers: in any order, in either language, as any release worded them, beside columns of the user's. */
export class HeaderMap {
  /** The language of most of the headers, which is the one that keywords are written in. */
  readonly language: Language;
  private readonly positions = new Map<string, number[]>();

  constructor(
    readonly spec: TableSpec,
    readonly extent: Extent,
  ) {
    const headers = extent.headers.map(loosen);
    let japaneseLead = 0;
    for (const [key, { header, formerly }] of Object.entries(spec.columns)) {
      const [en, ja] = LANGUAGES.map((language) =>
        [header, ...(formerly?.headers ?? [])].map((text) => loosen(text[language])),
      ) as [string[], string[]];
      this.positions.set(
        key,
        headers.flatMap((found, position) => (en.includes(found) || ja.includes(found) ? [position] : [])),
      );
      const isIn = (spellings: readonly string[]): number => Number(headers.some((found) => spellings.includes(found)));
      japaneseLead += isIn(ja) - isIn(en);
    }
    this.language = japaneseLead > 0 ? 'ja' : 'en';
  }

  get missing(): string[] {
    return [...this.positions].filter(([, found]) => found.length === 0).map(([key]) => key);
  }

  /** The share of our headers that it has. A table of an earlier release lacks the later ones. */
  get likeness(): number {
    return 1 - this.missing.length / this.positions.size;
  }

  position(key: string): number {
    const found = this.find(key);
    const position = found?.[0];
    const second = found?.[1];
    if (position !== undefined && second === undefined) return position;
    const column = columnOf(this.spec, key);
    throw second === undefined
      ? workbookProblems.missingColumn(placeIn(this.extent, -1, 0), column.header)
      : workbookProblems.doubledColumn(placeIn(this.extent, -1, second), column.header);
  }

  has(key: string): boolean {
    return this.find(key)?.length === 1;
  }

  /** The keys of the columns that the user added. */
  get ownKeys(): string[] {
    const ours = new Set([...this.positions.values()].flat());
    return this.extent.headers.filter((_, position) => !ours.has(position)).map(ownKey);
  }

  /** Which of our columns has this header, if any. */
  keyOf(header: string): string | undefined {
    const position = this.extent.headers.findIndex((found) => found.toLowerCase() === header.toLowerCase());
    return [...this.positions].find(([, found]) => found.includes(position))?.[0];
  }

  header(key: string): string {
    return this.extent.headers[this.position(key)] ?? '';
  }

  private find(key: string): readonly number[] | undefined {
    return this.positions.get(key) ?? this.extent.headers.flatMap((found, at) => (found === ownHeader(key) ? at : []));
  }
}
