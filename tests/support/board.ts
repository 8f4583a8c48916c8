import { MOST_LINES } from '../../src/schema/board/lines';
import { fightText } from '../../src/text/fight';
import { boardText } from '../../src/text/board';

/** What a board shows, as a person reads it. `book` is a headless workbook or a preview. */
export async function readBoard(book, sheet, language = 'en') {
  const cells = await book.values(`'${sheet}'!A1:L46`);
  const filled = (row) => row.filter((cell) => cell !== '');
  const at = cells.findIndex(
    (row) => row.includes(fightText.conditions[language]) && row.includes(boardText.name[language]),
  );
  const last = cells[at].indexOf(fightText.conditions[language]);
  const lines = cells.slice(at + 1, at + 1 + MOST_LINES).filter((row) => filled(row).length > 0);
  const [, round, acting = ''] = filled(cells[0]);
  const [titles = [], lists, ...strips] = cells.slice(2, at);
  const cards = [
    ...titles.flatMap((title, x) => (title ? [[title, lists[x]]] : [])),
    ...strips.map(([title, , list]) => [title, list]),
  ].map(([title, list]) => [title, list.replaceAll('\u00a0', ' ')]);
  return {
    round,
    acting: acting.trim(),
    result: cells[1][0],
    cards: Object.fromEntries(cards),
    lines: lines.map(([mark, rank, name, side, ...rest]) => ({
      mark,
      rank,
      name,
      side,
      figures: rest.slice(0, last - 4),
      conditions: rest[last - 4],
    })),
    note: cells[at + 1 + MOST_LINES][0],
  };
}
