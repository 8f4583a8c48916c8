import type { Colouring, Look, Style } from '../schema/page';
import type { Tone } from '../schema/table';
import { fonts, POINTS_A_CHARACTER, type Font } from '../schema/widths';

/** On every sheet, a cell to type in is white and a calculated one is grey. Other fills tell of a state. */
export const colours = {
  accent: '#0E6B3A',
  calculatedHeader: '#5B6670',
  calculated: '#ECEFF1',
  faint: '#68727A',
  rule: '#C9CED3',
  input: '#FFFFFF',
  white: '#FFFFFF',
} as const;

export const tones: Readonly<Record<Tone, Pick<Colouring, 'fill' | 'color'>>> = {
  good: { fill: '#DFF3E3', color: '#0E5A2E' },
  warning: { fill: '#FFEFC2', color: '#7A4B00' },
  danger: { fill: '#FBD9D7', color: '#9C1C14' },
  doubtful: { color: '#B25E00' },
  muted: { color: '#8A9299' },
};

/** In characters, one for each column of the range. A column of no width is hidden. */
export function setWidths(range: Excel.Range, widths: readonly number[]): void {
  range.setColumnProperties(
    widths.map((width) =>
      width === 0 ? { columnHidden: true } : { format: { columnWidth: Math.round(width * POINTS_A_CHARACTER) } },
    ),
  );
}

/** In points, one for each row of the range. A row of no height is hidden, and one with none stays as it is. */
export function setHeights(range: Excel.Range, heights: readonly (number | undefined)[]): void {
  if (heights.every((height) => height === undefined)) return;
  range.setRowProperties(
    heights.map((rowHeight) => {
      if (rowHeight === undefined) return {};
      return rowHeight === 0 ? { rowHidden: true } : { rowHidden: false, format: { rowHeight } };
    }),
  );
}

/** What a cell looks like, as both `format.set` and `paintCells` take it. */
export interface Paint {
  readonly font?: Partial<Font> & { readonly color?: string; readonly name?: string };
  readonly fill?: { readonly color: string };
  readonly horizontalAlignment?: 'Left' | 'Center' | 'Right';
  readonly verticalAlignment?: 'Center';
  readonly wrapText?: boolean;
}

/** One call, however much the cells differ. A cell with no paint stays as it is. */
export function paintCells(range: Excel.Range, rows: readonly (readonly (Paint | null | undefined)[])[]): void {
  range.setCellProperties(rows.map((row) => row.map((format) => (format ? { format } : {}))));
}

export const TITLE_HEIGHT = 26;
export const CENTRED = { horizontalAlignment: 'Center', verticalAlignment: 'Center' } as const;
const FAINT = { ...fonts.small, color: colours.faint };

export const paints: Readonly<Record<Look, Paint>> = {
  title: { font: { ...fonts.title, color: colours.accent } },
  note: { font: FAINT },
  heading: { font: { bold: true, color: colours.white }, fill: { color: colours.accent } },
  label: { font: FAINT, fill: { color: colours.calculated } },
  value: { font: { bold: true, size: 12 }, horizontalAlignment: 'Left' },
  line: { ...CENTRED, horizontalAlignment: 'Left' },
  input: { font: { bold: true }, fill: { color: colours.input } },
  calculated: { fill: { color: colours.calculated } },
  centred: CENTRED,
  spot: { ...CENTRED, font: { ...FAINT, size: 8 } },
  square: {},
};

function rule({ borders }: Excel.RangeFormat, rowCount: number, lines: NonNullable<Style['lines']>): void {
  const edges = [
    'EdgeBottom',
    ...(lines === 'around' ? (['EdgeTop', 'EdgeLeft', 'EdgeRight'] as const) : []),
    ...(rowCount > 1 ? (['InsideHorizontal'] as const) : []),
  ] as const;
  for (const edge of edges) borders.getItem(edge).set({ style: 'Continuous', color: colours.rule });
}

/** The part of a look that no cell holds by itself. */
const finishes: Partial<Record<Look, (format: Excel.RangeFormat, rowCount: number) => void>> = {
  title: (format) => (format.rowHeight = TITLE_HEIGHT),
  line: (format, rowCount) => rule(format, rowCount, 'under'),
  input: (format, rowCount) => rule(format, rowCount, 'around'),
  // White lines show only where the map has coloured the squares.
  square: ({ borders }) => {
    for (const edge of ['InsideHorizontal', 'InsideVertical'] as const)
      borders.getItem(edge).set({ style: 'Continuous', color: colours.white });
  },
};

export function applyLook({ format }: Excel.Range, look: Look, rowCount: number): void {
  format.set(paints[look]);
  finishes[look]?.(format, rowCount);
}

export function applyStyle({ format }: Excel.Range, style: Style, rowCount: number): void {
  const { fill, align = 'Left', shrinks = false, lines, ...font } = style;
  format.set({ ...CENTRED, horizontalAlignment: align, shrinkToFit: shrinks, font });
  if (fill) format.fill.color = fill;
  if (lines) rule(format, rowCount, lines);
}

/** Excel puts each new rule above the others, so the one that should win is added last. */
export function addColourings(rules: readonly (Omit<Colouring, 'at'> & { readonly range: Excel.Range })[]): void {
  for (const { range, when, fill, color } of [...rules].reverse()) {
    const { rule, format } = range.conditionalFormats.add('Custom').custom;
    rule.formula = `=${when}`;
    if (fill) format.fill.color = fill;
    if (color) format.font.color = color;
  }
}
