import type { Language } from '../../core/text';
import { columnLetters, type Area } from '../../schema/extent';
import type { TabDesign } from '../../schema/tab/design';
import { columnCount, hiddenColumn } from '../../schema/tab/layout';
import { TILE_FONTS } from '../../schema/tab/measure';
import { choicesOf, placed, type Line, type Tile, type TileLook } from '../../schema/tab/tiles';
import { runsOf, sum } from '../../core/lists';
import { POINTS_A_CHARACTER } from '../../schema/widths';
import { addColourings, CENTRED, colours, paintCells, paints, setWidths, tones, type Paint } from '../looks';
import { areasBy, blocksBy, covering, rangesBy } from '../ranges';
import { addDropDown } from '../validation';

/** How one tab is dressed. */
export interface Style {
  readonly design: TabDesign;
  readonly language: Language;
  /** The game's. */
  readonly colour: string;
}

export interface LineAt {
  readonly at: number;
  readonly tiles: Line;
}

interface Manner {
  readonly ink?: 'game' | 'good' | 'white' | 'faint' | 'danger';
  readonly align?: 'Left' | 'Right';
  readonly isBar?: boolean;
  readonly isDrawn?: boolean;
}

const MANNERS: Readonly<Record<TileLook, Manner>> = {
  title: { ink: 'game', align: 'Left' },
  note: { ink: 'faint', align: 'Left' },
  heading: { ink: 'white', align: 'Left', isBar: true },
  caption: { ink: 'white', isBar: true },
  leftCaption: { ink: 'white', align: 'Left', isBar: true },
  label: { ink: 'faint', align: 'Right' },
  words: { align: 'Left' },
  prose: { align: 'Left' },
  cell: {},
  figure: {},
  boxes: { ink: 'game', align: 'Left', isDrawn: true },
  track: { ink: 'game', align: 'Right', isDrawn: true },
  pips: { ink: 'game', isDrawn: true },
  aside: { ink: 'faint', align: 'Left' },
  bar: { ink: 'good' },
  alert: { ink: 'danger', align: 'Left' },
};

/** Office has it on Windows and Mac, and its boxes and pips are all one size. */
const GLYPH_FONT = 'MS Gothic';

const EDGES = ['EdgeTop', 'EdgeBottom', 'EdgeLeft', 'EdgeRight'] as const;

/** In points. */
const A4 = { width: 595, height: 842, margin: 28 };
/** A sheet that is only this much too tall is made smaller instead of running on. */
const MOST_SHRINKING = 1.25;

export function dressSheet(sheet: Excel.Worksheet, { design }: Style): void {
  const { pageLayout } = sheet;
  const { margin } = A4;
  sheet.showGridlines = false;
  setWidths(
    sheet.getRangeByIndexes(0, 0, 1, columnCount(design)),
    Array.from({ length: columnCount(design) }, (_, column) => design.widths[column] ?? 0),
  );
  pageLayout.paperSize = 'A4';
  pageLayout.centerHorizontally = true;
  pageLayout.setPrintMargins('Points', { top: margin, bottom: margin, left: margin, right: margin });
  pageLayout.setPrintTitleRows('1:1');
}

export function fitToPaper({ pageLayout }: Excel.Worksheet, { widths }: TabDesign, height: number): void {
  const scale = Math.min(1, (A4.width - 2 * A4.margin) / (sum(widths) * POINTS_A_CHARACTER));
  const isOnePage = height * scale <= (A4.height - 2 * A4.margin) * MOST_SHRINKING;
  pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: isOnePage ? 1 : 0 };
}

/** Excel pastes nothing over part of a merged cell, so a heading's words just run on. */
function isMerged({ span, formula, label, look }: Tile): boolean {
  return span > 1 && Boolean(look === 'caption' ? label : formula);
}

/** How a tile differs from a plain cell. */
function paintOf(tile: Tile, colour: string): Paint {
  const { look, input, label, span } = tile;
  const { ink, align, isBar, isDrawn } = MANNERS[look];
  const inks = {
    game: colour,
    good: colours.accent,
    white: colours.white,
    faint: colours.faint,
    danger: tones.danger.color,
  };
  const font = { ...TILE_FONTS[look], ...(ink && { color: inks[ink] }), ...(isDrawn && { name: GLYPH_FONT }) };
  return {
    ...(look !== 'cell' && { font }),
    ...(align && { horizontalAlignment: align }),
    ...(isBar && { fill: { color: colour } }),
    ...(input && { fill: { color: colours.input } }),
    ...(label && span > 1 && !isMerged(tile) && { wrapText: false }),
  };
}

/** Gives lines their looks, in place of any that they inherited or were pasted over with. */
export function dressLines(
  sheet: Excel.Worksheet,
  { design, language, colour }: Style,
  lines: readonly LineAt[],
): void {
  for (const run of runsOf(lines, (next, above) => next.at === above.at + 1)) {
    const range = sheet.getRangeByIndexes(run[0].at, 0, run.length, design.widths.length);
    range.unmerge();
    range.clear('Formats');
    range.dataValidation.clear();
    range.format.set({ ...CENTRED, ...paints.calculated, wrapText: true, font: TILE_FONTS.cell });
    const painted = run.map(({ tiles }) =>
      tiles.flatMap((tile) => Array<Paint>(tile.span).fill(paintOf(tile, colour))),
    );
    paintCells(
      range,
      painted.map((cells) => design.widths.map((_, column) => cells[column])),
    );
  }
  const tiles = lines.flatMap(({ at, tiles }) =>
    placed(tiles).map(({ tile, left }): Tile & { area: Area } => ({
      ...tile,
      area: { top: at, left, rowCount: 1, columnCount: tile.span },
    })),
  );
  for (const { blocks } of blocksBy(tiles, ({ input }) => input && 'input')) outline(sheet, blocks);
  for (const { range } of rangesBy(sheet, tiles.filter(isMerged), ({ area }) => `${area.left}/${area.columnCount}`))
    range.merge(true);
  for (const { areas, item } of areasBy(sheet, tiles, (tile) => JSON.stringify(choicesOf(tile))))
    addDropDown(areas, choicesOf(item) ?? [], language);
}

function outline(sheet: Excel.Worksheet, blocks: readonly Area[]): void {
  const line = { style: 'Continuous', color: colours.rule } as const;
  for (const { format } of covering(sheet, blocks)) for (const edge of EDGES) format.borders.getItem(edge).set(line);
  const [tall, wide] = [
    blocks.filter(({ rowCount }) => rowCount > 1),
    blocks.filter(({ columnCount }) => columnCount > 1),
  ];
  for (const { format } of covering(sheet, tall)) format.borders.getItem('InsideHorizontal').set(line);
  for (const { format } of covering(sheet, wide)) format.borders.getItem('InsideVertical').set(line);
}

/** Colours each line as its hidden tone says. Only the name is filled, so that inputs stay white. */
export function addTones(sheet: Excel.Worksheet, design: TabDesign, rowCount: number): void {
  const [names, rest] = [
    sheet.getRangeByIndexes(0, 0, rowCount, 1),
    sheet.getRangeByIndexes(0, 1, rowCount, design.widths.length - 1),
  ];
  const used = new Set(
    design.parts.flatMap(({ list, table }) => (list && table.highlights?.map(({ tone }) => tone)) ?? []),
  );
  sheet.getRangeByIndexes(0, 0, rowCount, design.widths.length).conditionalFormats.clearAll();
  addColourings(
    [...used].flatMap((tone) => {
      const when = `$${columnLetters(hiddenColumn(design, 'tone'))}1="${tone}"`;
      return [
        { range: names, when, ...tones[tone] },
        { range: rest, when, color: tones[tone].color },
      ];
    }),
  );
}
