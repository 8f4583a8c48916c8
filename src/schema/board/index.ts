import { sum } from '../../core/lists';
import { verbatim, type Text } from '../../core/text';
import { boardText as text } from '../../text/board';
import { fightText } from '../../text/fight';
import { addressOf } from '../extent';
import type { Block, Colouring, Page, PageSpec, Style } from '../page';
import type { SheetReferences } from '../references';
import { SIDE_SHADES } from '../side-shades';
import { cardBlocks, rowsTakenBy } from './cards';
import type { BoardDesign } from './design';
import { lastResult, roundOf, whoActs } from './headline';
import { columnAt, FILLS, formula, HEADING, INKS, span, WIDTH } from './layout';
import { Lines, MARKS, MOST_LINES } from './lines';
import { when, Workings } from './workings';

/** Workings start after so many columns, whatever the game uses of them. */
const MOST_COLUMNS = 12;
const [MARK, , NAME, SIDE, FIRST_GAUGE] = [0, 1, 2, 3, 4];

const FIRST_CARD = 2;

/** Heights in points, and widths in characters. A board with cards is drawn tighter, to leave room for ten lines. */
const ROOMY = { band: 30, result: 48, heading: 15, line: 24, size: 12, rank: 7, name: 22, side: 11, gauge: 20 };
const TIGHT = { band: 22, result: 36, heading: 12, line: 15, size: 10, rank: 8, name: 15, side: 9, gauge: 15 };

interface Column {
  readonly title: Text;
  readonly width: number;
  readonly formulas: readonly string[];
  readonly style: Style;
  readonly wraps?: boolean;
}

export function boardPage(design: BoardDesign): PageSpec {
  return { name: design.name, sheet: design.sheet, isOnDemand: true, draw: (references) => draw(design, references) };
}

function draw(design: BoardDesign, references: SheetReferences): Page {
  const workings = new Workings(references, MOST_COLUMNS);
  const lines = new Lines(design, workings);
  const cards = design.cards?.(workings, lines.inOrder);
  const scale = cards ? TIGHT : ROOMY;
  const columns = columnsOf(design, workings, lines, scale);
  const widths = columns.map(({ width }) => width);
  const right = columns.length - 1;
  const top = FIRST_CARD + rowsTakenBy(cards) + 1;
  const bottom = top + MOST_LINES - 1;
  const beyond = `${lines.count}-${MOST_LINES}`;
  const leftOut = when(`${beyond}>0`, workings.say(text.leftOut, beyond, String(MOST_LINES)));
  const blocks = [
    ...headline(design, workings, widths, scale),
    ...(cards ? cardBlocks(workings, cards, FIRST_CARD, widths) : []),
    ...columns.flatMap(({ title, formulas, style, wraps }, left): Block[] => [
      {
        at: addressOf(top - 1, left),
        content: [[title[references.language]]],
        style: { ...HEADING, align: style.align, shrinks: true },
      },
      {
        at: span(top, left, left, bottom),
        content: formulas.map((each) => [formula(each)]),
        style: { ...style, lines: 'under' },
        wraps,
      },
    ]),
    { at: addressOf(top - 1, MARK), height: scale.heading },
    { at: span(top, MARK, MARK, bottom), height: scale.line },
    { at: addressOf(bottom + 1, MARK), content: [[formula(leftOut)]], style: { color: INKS.low, bold: true } },
  ];
  const colourings = colouringsOf(lines, top, right);
  const { layout } = workings;
  return {
    widths: [...widths, ...Array<number>(MOST_COLUMNS - widths.length).fill(0), ...layout.widths],
    blocks: [...blocks, layout.block],
    colourings,
  };
}

function columnsOf(design: BoardDesign, workings: Workings, lines: Lines, scale: typeof ROOMY): Column[] {
  const { size } = scale;
  const { rank, gauges, details = [] } = lines.lineUp;
  const column = (title: Text, width: number, spill: string, style: Style): Column => ({
    title,
    width,
    formulas: [spill],
    style: { size, align: 'Left', ...style },
  });
  const { names } = workings.rows(design.roster);
  const fixed = [
    column(verbatim(''), 3, lines.marks(), { align: 'Center', bold: true }),
    column(rank.title, scale.rank, lines.down(rank.cells), { align: 'Center', color: INKS.faint }),
    column(text.name, scale.name, lines.down(names), { size: size + 1, bold: true, shrinks: true }),
    column(fightText.side, scale.side, lines.sides(), { size: 10, bold: true, align: 'Center', shrinks: true }),
    ...gauges.map((gauge) =>
      column(gauge.title, scale.gauge, lines.gauge(gauge), {
        size: 10,
        color: gauge.damageInk ?? INKS.well,
        shrinks: true,
      }),
    ),
    ...details.map((detail) =>
      column(detail.title, detail.width, lines.detail(detail), { size: 10, align: 'Center', shrinks: true }),
    ),
  ];
  const conditions: Column = {
    title: fightText.conditions,
    width: WIDTH - sum(fixed.map(({ width }) => width)),
    formulas: Array.from({ length: MOST_LINES }, (_, line) => lines.conditionsOn(line + 1)),
    style: { size: 9, shrinks: size < ROOMY.size },
    wraps: size === ROOMY.size,
  };
  return [...fixed, conditions];
}

/** A1 has the sheet's name, by which its language is known. */
function headline(design: BoardDesign, workings: Workings, widths: readonly number[], scale: typeof ROOMY): Block[] {
  const right = widths.length - 1;
  const middle = Math.min(right, columnAt(widths, 0.6));
  const band: Style = { fill: design.game.colour, color: INKS.white };
  const large: Style = { ...band, size: 16, bold: true, shrinks: true };
  const merged = (at: string, body: string, style: Style): Block => ({
    at,
    content: [[formula(body)]],
    isMerged: true,
    style,
  });
  return [
    {
      at: span(0, MARK, NAME),
      content: [[design.sheet[workings.references.language]]],
      style: { ...band, size: 10 },
      height: scale.band,
    },
    merged(span(0, SIDE, middle - 1), roundOf(design, workings), { ...large, align: 'Left' }),
    merged(span(0, middle, right), `${whoActs(design, workings)}&" "`, { ...large, align: 'Right' }),
    {
      ...merged(span(1, MARK, right), lastResult(design, workings), { fill: FILLS.quiet, size: scale.size - 1 }),
      wraps: true,
      height: scale.result,
    },
  ];
}

/** Each reads one cell, since a rule is worked out for every cell that it covers. */
function colouringsOf(lines: Lines, top: number, right: number): Colouring[] {
  const down = (left: number, last = left): string => span(top, left, last, top + MOST_LINES - 1);
  const [mark, side] = [`$${addressOf(top, MARK)}`, addressOf(top, SIDE)];
  const lows = lines.lineUp.gauges.flatMap((gauge, nth) =>
    gauge.damageInk
      ? []
      : { at: down(FIRST_GAUGE + nth), when: `${lines.lows(gauge).replace('$1#', '1')}=1`, color: INKS.low },
  );
  return [
    ...SIDE_SHADES.map(([shape, fill, color]) => ({
      at: down(SIDE),
      when: `LEFT(${side})="${shape}"`,
      fill,
      color,
    })),
    { at: down(MARK, right), when: `${mark}="${MARKS.acting}"`, fill: FILLS.acting },
    { at: down(MARK, NAME), when: `${mark}="${MARKS.fallen}"`, color: INKS.gone },
    ...lows,
  ];
}
