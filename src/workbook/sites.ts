import { remembered } from '../core/remembered';
import { LANGUAGES, type Language } from '../core/text';
import { GAMES } from '../games';
import { pagesOf } from '../schema/character-sheet';
import { isInput, type Cell } from '../schema/column';
import { addressOf, areaAt, type Area, type HeaderMap } from '../schema/extent';
import { canonical, fingerprint } from '../schema/fingerprint';
import { columnFormula, sheetReferences } from '../schema/formula';
import { allTablesOf, type GameSchema } from '../schema/game';
import { logTable } from '../schema/log';
import { formulasOn, type Content, type PageSpec } from '../schema/page';
import { isReleasedFormula } from '../schema/released';
import { settingsTable } from '../schema/settings';
import type { TableSpec } from '../schema/table';
import type { Book, Loading, SheetEntry } from './book';
import { isFormula } from './write-cells';

/** A table's body, or a page. */
export interface Site extends Area {
  readonly sheet: SheetEntry;
  readonly isPage: boolean;
  readonly isRetired?: boolean;
  readonly isProtected: boolean;
  readonly hasHiddenRows: boolean;
}

/** Of a sheet, from 0. */
export interface Rows {
  readonly first: number;
  readonly last: number;
}

/** The rows to look at on a sheet, or none to pass it over. */
export type Scope = (sheetId: string) => Rows | undefined;

export interface SeenCell {
  readonly row: number;
  readonly column: number;
  readonly value: Cell;
  readonly content: Content;
}

/** The formula that a cell should hold, and the column or page that it belongs to. */
export type Wanted = (cell: SeenCell) => { readonly formula: string; readonly home: string } | undefined;

/** A site, and what it should hold. */
export interface Survey {
  readonly site: Site;
  readonly spell: (formula: string) => string;
  readonly wantedOf: (cells: readonly SeenCell[]) => Wanted | 'rearranged';
}

const PREFIX = GAMES.flatMap(({ prefixes }) => prefixes).join('|');
/** Excel shows a call to a function that it has not bound as `_xldudf_PREFIX_NAME(`. */
const UNBOUND_CALL = new RegExp(`_xldudf_(${PREFIX})_`, 'gi');
export const OUR_CALL = new RegExp(`\\b(?:${PREFIX})\\.\\w+\\(`, 'i');

export const bound = (formula: string): string => formula.replace(UNBOUND_CALL, '$1.');

/** The places where a game has formulas, as far as they are in `scope`. */
export function loadSites(book: Book, schema: GameSchema, scope: Scope): Loading<Survey>[] {
  const specs = [...allTablesOf(schema), settingsTable, logTable];
  return [
    ...schema.tables.flatMap((spec) => loadTable(book, spec, specs, scope)),
    ...pagesOf(schema).flatMap((page) => loadPage(book, page, specs, scope)),
  ];
}

function speller(book: Book, specs: readonly TableSpec[], home?: HeaderMap): Survey['spell'] {
  const tables = specs.filter((spec) => book.find(spec)).map((spec) => book.headers(spec));
  const known = new Map<string, string>();
  return (formula) => remembered(known, formula, () => canonical(bound(formula), tables, home));
}

function loadTable(book: Book, spec: TableSpec, specs: readonly TableSpec[], scope: Scope): Loading<Survey>[] {
  const known = book.find(spec);
  const rows = known && scope(known.sheetId);
  if (!rows) return [];
  const loading = book.loadExtent(known.id);
  const survey = (): Survey => {
    const extent = loading();
    const headers = book.headers(spec);
    const top = Math.max(extent.top, rows.first);
    const wanted = new Map(
      Object.entries(spec.columns).flatMap(([key, column]) => {
        if (isInput(column)) return [];
        const formula = columnFormula(book.headersIn(specs), spec.name, column);
        return [[extent.left + headers.position(key), { formula, home: `${spec.name}.${key}` }] as const];
      }),
    );
    return {
      site: {
        ...extent,
        sheet: { id: extent.sheetId, name: extent.sheet },
        top,
        rowCount: Math.min(extent.top + extent.rowCount, rows.last + 1) - top,
        columnCount: extent.headers.length,
        isPage: false,
      },
      spell: speller(book, specs, headers),
      wantedOf: () => (cell) => wanted.get(cell.column),
    };
  };
  return [survey];
}

/** A page is always read whole, to see whether it has been rearranged. */
function loadPage(book: Book, page: PageSpec, specs: readonly TableSpec[], scope: Scope): Loading<Survey>[] {
  const known = book.findPage(page);
  const needed = page.isOnDemand ? [logTable, ...(page.tables ?? [])] : [];
  if (!known || !scope(known.id) || needed.some((spec) => !book.find(spec))) return [];
  const sheet = book.workbook.worksheets.getItem(known.id).load('name');
  const protection = sheet.protection.load('protected');
  const used = sheet.getUsedRangeOrNullObject(true).load('rowIndex,columnIndex,rowCount,columnCount');
  const survey = (): Survey => {
    const drawn = (language: Language): Map<string, string> =>
      formulasOn(page.draw(sheetReferences(book.headersIn(specs), language)));
    const spell = speller(book, specs);
    const declared = [...drawn('en').keys()].map(areaAt);
    return {
      site: {
        sheet: { id: known.id, name: sheet.name },
        top: 0,
        left: 0,
        rowCount: Math.max(
          used.isNullObject ? 0 : used.rowIndex + used.rowCount,
          ...declared.map(({ top }) => top + 1),
        ),
        columnCount: Math.max(
          used.isNullObject ? 0 : used.columnIndex + used.columnCount,
          ...declared.map(({ left }) => left + 1),
        ),
        isPage: true,
        isRetired: page.isRetired,
        isProtected: protection.protected,
        hasHiddenRows: false,
      },
      spell,
      wantedOf(cells) {
        const language = LANGUAGES.find((each) => page.sheet[each] === cells[0]?.value) ?? book.language ?? 'en';
        const formulas = drawn(language);
        const ours = new Set([...formulas.values()].map((formula) => fingerprint(page.name, spell(formula))));
        const isStray = ({ row, column, content }: SeenCell): boolean =>
          isFormula(content) &&
          !formulas.has(addressOf(row, column)) &&
          (ours.has(fingerprint(page.name, spell(content.formula))) ||
            isReleasedFormula(page.name, spell(content.formula)));
        if (cells.some(isStray)) return 'rearranged';
        return ({ row, column }) => {
          const formula = formulas.get(addressOf(row, column));
          return formula === undefined ? undefined : { formula, home: page.name };
        };
      },
    };
  };
  return [survey];
}
