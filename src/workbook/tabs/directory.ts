import hash from '@emotion/hash';
import type { GameId } from '../../core/game-id';
import { GAMES } from '../../games';
import { gameWithId } from '../../games/lookup';
import type { Campaign } from '../../play/campaign';
import { Subject } from '../../play/tabs/subject';
import type { TabDesign } from '../../schema/tab/design';
import type { Book } from '../book';
import { sheetNamer } from '../draw-page';
import { markerName, wholeSheet } from '../markers';

/** A character's own sheet. */
export interface Tab {
  readonly game: GameId;
  /** A hash of the character's id, which may be any text, while a defined name may not. */
  readonly mark: string;
  readonly sheetId: string;
}

/** Those that the user has not deleted, whatever they are called now. */
export function tabsIn({ names, sheets }: Book): Tab[] {
  return GAMES.flatMap(({ id: game }) =>
    names.endings(`Tab_${game}_`).flatMap((mark) => {
      const sheet = sheets.find(({ name }) => name === names.sheet(markerName(`Tab_${game}_${mark}`)));
      return sheet ? { game, mark, sheetId: sheet.id } : [];
    }),
  );
}

export function tabOf(book: Book, game: GameId, id: string): Tab | undefined {
  return tabsIn(book).find((tab) => tab.game === game && tab.mark === hash(id));
}

/** None while the character is not in the table. */
export function subjectOf({ mark }: Tab, design: TabDesign, campaign: Campaign): Subject | undefined {
  const id = [...campaign.grid(design.characters).rows.keys()].find((each) => hash(each) === mark);
  return id === undefined ? undefined : new Subject(design, campaign, id);
}

/** Queues an empty tab for each, just before the game's characters. */
export function addTabs<T extends { readonly subject: Subject }>(
  book: Book,
  game: GameId,
  wanted: readonly T[],
): (T & { sheet: Excel.Worksheet })[] {
  const freeName = sheetNamer(book.sheets);
  return wanted.map((each, index) => {
    const { id, name, design } = each.subject;
    const sheetName = freeName(name);
    const sheet = book.workbook.worksheets.add(sheetName);
    book.mark(`Tab_${game}_${hash(id)}`, wholeSheet(sheetName));
    sheet.tabColor = gameWithId(game).colour;
    sheet.position = book.sheets.findIndex((each) => each.id === book.extent(design.characters).sheetId) + index;
    return { ...each, sheet };
  });
}

/**
 * Calls a tab after its character, or with none, puts its name in brackets, which leaves the name free for another.
 * It is never deleted: the character may come back, and the user may have written on it.
 */
export async function nameTab(book: Book, { sheetId }: Tab, name: string | undefined): Promise<Excel.Worksheet> {
  await book.relist();
  const others = book.sheets.filter(({ id }) => id !== sheetId);
  const sheet = book.sheet({ sheetId });
  sheet.name = sheetNamer(others)(name ?? `(${book.sheets.find(({ id }) => id === sheetId)?.name ?? ''})`);
  return sheet;
}

/** The sheet stays, as one of the user's. */
export async function giveUpTab(book: Book, tab: Tab): Promise<void> {
  await nameTab(book, tab, undefined);
  book.unmark(`Tab_${tab.game}_${tab.mark}`);
  await book.relist();
}
