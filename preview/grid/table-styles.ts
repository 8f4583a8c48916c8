import { BooleanNumber, BorderStyleTypes } from '@univerjs/core';
import { RangeThemeStyle, SheetRangeThemeModel, type IRangeThemeStyleJSON } from '@univerjs/sheets';
import { notImplemented } from '../excel-error';
import type { Grid } from './grid';

type Theme = Omit<IRangeThemeStyleJSON, 'name'>;

/** Excel's styles come in runs of seven: black, then the six accents of the Office theme. */
const ACCENTS = [
  { strong: '#000000', pale: '#EDEDED' },
  { strong: '#4472C4', pale: '#D9E1F2' },
  { strong: '#ED7D31', pale: '#FCE4D6' },
  { strong: '#A5A5A5', pale: '#EDEDED' },
  { strong: '#FFC000', pale: '#FFF2CC' },
  { strong: '#5B9BD5', pale: '#DDEBF7' },
  { strong: '#70AD47', pale: '#E2EFDA' },
];

function theme(style: string, banded: boolean): Theme {
  const [, weight, number] = /^TableStyle(Light|Medium|Dark)(\d+)$/.exec(style) ?? [];
  const accent = ACCENTS[(Number(number) - 1) % ACCENTS.length];
  if (!accent) throw notImplemented(`the table style "${style}"`);
  const line = { s: BorderStyleTypes.THIN, cl: { rgb: accent.strong } };
  const header = weight === 'Light' ? { bd: { t: line, b: line } } : { bg: line.cl, cl: { rgb: '#FFFFFF' } };
  return {
    headerRowStyle: { ...header, bl: BooleanNumber.TRUE },
    lastRowStyle: { bd: { b: line } },
    ...(banded && { secondRowStyle: { bg: { rgb: accent.pale } } }),
  };
}

/** Gives Univer a theme close to one of Excel's table styles, and returns its name. */
export function registerTableTheme(grid: Grid, style: string, banded: boolean): string {
  const name = banded ? style : `${style}-plain`;
  grid.injector.get(SheetRangeThemeModel).registerDefaultRangeTheme(new RangeThemeStyle(name, theme(style, banded)));
  return name;
}
