// The boxes between a board's headline and its order. Each lists as much as it has room for, and counts the rest.
import { sum } from '../../core/lists';
import type { Language } from '../../core/text';
import type { Block, Style } from '../page';
import { POINTS_A_CHARACTER } from '../widths';
import type { Card, Cards, Listing, Strip } from './design';
import { columnAt, formula, HEADING, span } from './layout';
import { when, type Workings } from './workings';

const TEXT: Style = { size: 9, lines: 'around' };
const LINE_POINTS = 12;
const TRACK_LINES = 3;
/** The columns of a strip's title. */
const TITLE_COLUMNS = 2;

/** How wide a letter of a list is on average, in points, and the share of a line that wrapping leaves in use. */
const LETTER: Readonly<Record<Language, number>> = { en: 4.6, ja: 7.2 };
const WRAPPED = 0.85;
const MORE = '  +99'.length;

/** The items that fit in `room` letters, then how many do not. */
function fitted(workings: Workings, { items, between }: Listing, room: number): string {
  const all = workings.keepOne(`TEXTJOIN("${between}",TRUE,${items})`);
  const gapsIn = (text: string): string => `(LEN(${text})-LEN(SUBSTITUTE(${text},"${between}","")))/${between.length}`;
  const head = `LEFT(${all},${room - MORE})`;
  const whole = `LEFT(${all},FIND(CHAR(1),SUBSTITUTE(${all},"${between}",CHAR(1),${gapsIn(head)}))-1)`;
  const rest = `${gapsIn(all)}+1-MAX(1,${gapsIn(head)})`;
  const cut = `IF(${gapsIn(head)}>0,${whole},${head}&"…")&${when(`${rest}>0`, `"  +"&(${rest})`)}`;
  return `IF(LEN(${all})>${room},${cut},${all})`;
}

export function rowsTakenBy(cards: Cards | undefined): number {
  return cards ? 2 + cards.strips.length : 0;
}

export function cardBlocks(workings: Workings, cards: Cards, top: number, widths: readonly number[]): Block[] {
  const { language } = workings.references;
  const box = (row: number, left: number, end: number, style: Style): Block => ({
    at: span(row, left, end - 1),
    isMerged: true,
    style: { ...TEXT, ...style },
  });
  const list = (row: number, left: number, end: number, listing: Listing, lines: number, style: Style = {}): Block => {
    const letters = (sum(widths.slice(left, end)) * POINTS_A_CHARACTER) / LETTER[language];
    const room = Math.floor(lines > 1 ? letters * lines * WRAPPED : letters);
    return {
      ...box(row, left, end, { ...style, shrinks: lines === 1 }),
      content: [[formula(`IFERROR(${fitted(workings, listing, room)},"?")`)]],
      wraps: lines > 1,
      height: lines * LINE_POINTS + 1,
    };
  };
  // They share the width as evenly as the columns allow.
  const edgeOf = (nth: number): number => columnAt(widths, nth / cards.track.length);
  const card = (each: Card, nth: number): Block[] => [
    {
      ...box(top, edgeOf(nth), edgeOf(nth + 1), { ...HEADING, align: 'Center' }),
      content: [[formula(`IFERROR(${each.title},"?")`)]],
      height: LINE_POINTS,
    },
    list(top + 1, edgeOf(nth), edgeOf(nth + 1), each, TRACK_LINES, { align: 'Center' }),
  ];
  const strip = (each: Strip, nth: number): Block[] => [
    { ...box(top + 2 + nth, 0, TITLE_COLUMNS, HEADING), content: [[each.title[language]]], wraps: each.lines > 1 },
    list(top + 2 + nth, TITLE_COLUMNS, widths.length, each, each.lines),
  ];
  return [...cards.track.flatMap(card), ...cards.strips.flatMap(strip)];
}
