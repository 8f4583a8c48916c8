import type { GameSchema } from '../schema/game';
import type { PageSpec } from '../schema/page';
import type { Book } from './book';
import { goTo } from './selection';
import { make, SHARED_TABLES } from './set-up';
import type { SheetDefaults } from './sheet-defaults';

/** The name of a page's sheet, if the page is there and whole. */
async function sheetOfPage(book: Book, page: PageSpec): Promise<string | undefined> {
  await book.relist();
  const isFinished = book.names.value(`Unfinished_${page.name}`) === undefined;
  return isFinished && (page.tables ?? []).every((spec) => book.find(spec)) ? book.findPage(page)?.name : undefined;
}

/** Goes to a page, unless one of `rivals` is in view. Says whether it was there, and whole. */
export async function showPage(book: Book, page: PageSpec, rivals: readonly PageSpec[] = []): Promise<boolean> {
  const active = book.workbook.worksheets.getActiveWorksheet().load('name');
  const sheet = await sheetOfPage(book, page);
  if (sheet === undefined) return false;
  if (rivals.every((rival) => book.findPage(rival)?.name !== active.name)) await goTo(book, { sheet });
  return true;
}

/** Makes whatever is missing of a page and of the tables that it draws on. */
export async function makePage(book: Book, defaults: SheetDefaults, schema: GameSchema, page: PageSpec): Promise<void> {
  await make(book, defaults, { tables: [...schema.tables, ...SHARED_TABLES], schema, page });
}
