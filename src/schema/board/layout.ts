import { sum } from '../../core/lists';
import { addressOf } from '../extent';
import type { Formula, Style } from '../page';
import { FIRST_SCREEN } from '../widths';

/** In characters. */
export const WIDTH = FIRST_SCREEN - 3;

export const INKS = { white: '#FFFFFF', faint: '#5B6670', gone: '#8A9299', well: '#0E6B3A', low: '#B3261E' };
export const FILLS = { quiet: '#F3F5F7', heading: '#DDE2E7', acting: '#FFE9A8' };
export const HEADING: Style = { fill: FILLS.heading, color: INKS.faint, size: 9, bold: true };

export const formula = (body: string): Formula => ({ formula: `=${body}` });

export const span = (top: number, left: number, right: number, bottom = top): string =>
  `${addressOf(top, left)}:${addressOf(bottom, right)}`;

/** The column that starts nearest to this share of the board's width. */
export function columnAt(widths: readonly number[], share: number): number {
  const gaps = [...widths, 0].map((_, column) => Math.abs(sum(widths.slice(0, column)) - WIDTH * share));
  return gaps.indexOf(Math.min(...gaps));
}
