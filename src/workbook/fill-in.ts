import type { Language } from '../core/text';
import type { Campaign } from '../play/campaign';
import { backfillOf, firstRows } from '../play/first-rows';
import { pagesOf } from '../schema/character-sheet';
import { isInput } from '../schema/column';
import { rowSetNames, sheetReferences } from '../schema/formula';
import { allTablesOf, type GameSchema } from '../schema/game';
import { changesTable, logTable } from '../schema/log';
import { pickList, settingNames } from '../schema/names';
import type { Content } from '../schema/page';
import { campaignSettings, settingsTable, type SettingsSpec } from '../schema/settings';
import { ID, type TableSpec } from '../schema/table';
import { keepSharedLast } from './add-sheets';
import type { Book } from './book';
import { drawPage } from './draw-page';
import { dressColumns, dressSettings, loadRefresh } from './dress-table';
import { finishSheet } from './make-table';
import { editPatches, loadRoom, newRowsPatch, writePatches } from './patch';
import { loadCampaign } from './read-campaign';

/** Tables that are there by now, with the game whose pages, settings and names go with them. */
export interface Sheets {
  readonly tables: readonly TableSpec[];
  readonly schema?: GameSchema;
}

type NewRows = readonly Readonly<Record<string, Content>>[];

/** Queues all that unfinished tables, columns and pages lack: names, first rows, formats and layout. */
export async function fillIn(book: Book, sheets: Sheets, language: Language): Promise<void> {
  const { tables, schema } = sheets;
  defineNames(book, sheets);
  const readable = tables.filter((spec) => spec !== logTable && spec !== changesTable);
  const loading = loadCampaign(book, readable, language);
  const refreshes = book.isOlderFormat ? tables.map((spec) => loadRefresh(book, spec)) : [];
  await book.read();
  const campaign = await loading();
  const unfinished = new Map(tables.map((spec) => [spec, unfinishedColumns(book, spec)]));
  const newTables = tables.filter((spec) => unfinished.get(spec)?.length === Object.keys(spec.columns).length);
  const newRows = rowsToAdd(book, campaign, sheets, newTables);
  const append = await checkRoomFor(book, campaign, newRows, tables);
  const columnToBe = (spec: TableSpec, key: string): string[] => {
    const grid = campaign.grid(spec);
    const old = Array.from({ length: usedRows(campaign, spec) }, (_, row) => grid.at(row, key));
    const cells = [...old, ...(newRows.get(spec) ?? []).map((row) => row[key])];
    return cells.map((cell) => (typeof cell === 'object' ? '' : String(cell ?? '').trim()));
  };

  book.muteEvents();
  for (const refresh of refreshes) refresh();
  for (const [spec, keys] of unfinished) {
    dressColumns(book, spec, keys);
    if (schema && book.isOlderFormat) backfill(book, campaign, schema, spec, keys);
  }
  // A new table is dressed while it has one row, and its first rows then take after that one like any others.
  append();
  dressSettings(book, settingsOf(sheets), columnToBe(settingsTable, ID));
  const headersOf = book.headersIn(tables);
  const firstName = (table: string): string => {
    const { spec } = headersOf(table);
    return columnToBe(spec, spec.naming[0]).find((name) => name !== '') ?? '';
  };
  for (const page of schema ? pagesOf(schema) : []) {
    const sheet = book.names.value(`Unfinished_${page.name}`) === undefined ? undefined : book.findPage(page);
    if (sheet)
      drawPage(book.sheet({ sheetId: sheet.id }), page.draw(sheetReferences(headersOf, language)), language, firstName);
  }
  if (schema) keepSharedLast(book, [...allTablesOf(schema), ...pagesOf(schema)]);
  // Last, because it is what fails when another workbook has the focus.
  for (const spec of newTables) finishSheet(book, spec);
}

function settingsOf({ tables, schema }: Sheets): SettingsSpec[] {
  return tables.includes(settingsTable) ? [campaignSettings, ...(schema ? [schema.settings] : [])] : [];
}

/** A name that works is left, since the user may have pointed it elsewhere on purpose. */
function defineNames(book: Book, sheets: Sheets): void {
  const { tables, schema } = sheets;
  const headersOf = book.headersIn(tables);
  const names = [
    ...(schema?.tables.flatMap((spec) => [pickList(headersOf, spec), ...rowSetNames(headersOf, schema, spec)]) ?? []),
    ...settingsOf(sheets).flatMap((spec) => settingNames(headersOf, spec)),
  ];
  for (const { name, formula } of names) {
    if (book.names.formula(name)?.includes('#REF!') ?? true) book.define(name, formula);
  }
}

/** The keys of the columns that have been made and not yet formatted. */
function unfinishedColumns(book: Book, spec: TableSpec): string[] {
  const begun = book.names.value(`Unfinished_${spec.name}`);
  const isNew = typeof begun === 'string' || (book.isOlderFormat && book.noted(`unfinished:${spec.name}`) === true);
  const first = isNew ? 0 : (begun ?? Infinity);
  const headers = book.headers(spec);
  return Object.keys(spec.columns).filter((key) => headers.position(key) >= first);
}

function usedRows(campaign: Campaign, spec: TableSpec): number {
  return campaign.grid(spec).cells.findLastIndex((row) => row.some((cell) => cell !== '')) + 1;
}

function rowsToAdd(
  book: Book,
  campaign: Campaign,
  { tables, schema }: Sheets,
  newTables: readonly TableSpec[],
): Map<TableSpec, NewRows> {
  if (!tables.includes(settingsTable)) return new Map();
  const withSample = schema && book.names.value(`Sample_${schema.game}`) !== undefined;
  // The one blank row of a table that stays empty needs its formulas too.
  const blanks = newTables.filter(
    (spec) => usedRows(campaign, spec) === 0 && !Object.values(spec.columns).every(isInput),
  );
  return new Map<TableSpec, NewRows>([
    ...blanks.map((spec) => [spec, [{}]] as const),
    ...firstRows(campaign, book.headersIn(tables), { schema, newTables, withSample }).map(
      ({ grid, rows }) => [grid.spec, rows] as const,
    ),
  ]);
}

/** Throws what is in the way of new rows, or gives a way to queue them. */
async function checkRoomFor(
  book: Book,
  campaign: Campaign,
  newRows: ReadonlyMap<TableSpec, NewRows>,
  tables: readonly TableSpec[],
): Promise<() => void> {
  const writes = [...newRows].map(([spec, rows]) => ({
    // Nothing is in the way on a sheet that has just been made.
    checkRoom: loadRoom(book, spec, typeof book.names.value(`Unfinished_${spec.name}`) === 'string' ? 0 : rows.length),
    patches: newRowsPatch(book.headers(spec), usedRows(campaign, spec), rows),
  }));
  await book.context.sync();
  for (const { checkRoom, patches } of writes) checkRoom(patches);
  const all = writes.flatMap(({ patches }) => patches);
  return () => writePatches(book, all, book.headersIn(tables));
}

/** Gives old rows a value in new columns, where a blank would change what they mean. */
function backfill(book: Book, campaign: Campaign, schema: GameSchema, spec: TableSpec, keys: readonly string[]): void {
  const grid = campaign.grid(spec);
  const values = keys.map((key) => [grid.headers.position(key), backfillOf(campaign, schema, spec, key)] as const);
  const cells = new Map(values.filter(([, value]) => value !== ''));
  const edits = cells.size === 0 ? [] : [...grid.rows.values()].map((row) => ({ row, cells, isNew: false }));
  writePatches(book, editPatches(grid, edits), book.headersIn([spec]));
}
