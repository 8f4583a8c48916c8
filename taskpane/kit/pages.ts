import type { GameSchema } from '../../src/schema/game';
import type { PageSpec } from '../../src/schema/page';
import type { Session } from '../../src/workbook/session';

/** Brings one of a game's pages up in the grid, unless one of `rivals` is in view. It is made the first time. */
export async function bringUp(
  session: Session,
  schema: GameSchema,
  page: PageSpec,
  rivals: readonly PageSpec[] = [],
): Promise<void> {
  const { makePage, showPage } = await import('../../src/workbook/pages');
  const show = (): Promise<boolean> => session.connection.run((book) => showPage(book, page, rivals));
  if (await show()) return;
  await session.changeSheets((book) => makePage(book, session.defaults, schema, page));
  await show();
}
