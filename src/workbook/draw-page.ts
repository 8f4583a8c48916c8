import type { Language } from '../core/text';
import { addressOf, areaAt } from '../schema/extent';
import { contentsOn, type Content, type Page } from '../schema/page';
import { addColourings, applyLook, applyStyle, setWidths } from './looks';
import { rangesBy } from './ranges';
import { addDropDown } from './validation';
import { writeCells } from './write-cells';

const LONGEST_SHEET_NAME = 31;
const RESERVED_SHEET_NAME = 'history';

/** A name like `wanted` that is not among `taken`, which then includes it. */
export function claimName(
  taken: Set<string>,
  wanted: string,
  numbered: (attempt: number) => string,
  longest = Infinity,
): string {
  for (let attempt = 1; ; attempt++) {
    const suffix = attempt === 1 ? '' : numbered(attempt);
    const name = wanted.slice(0, longest - suffix.length) + suffix;
    if (taken.has(name.toLowerCase())) continue;
    taken.add(name.toLowerCase());
    return name;
  }
}

/** Gives names for new sheets that none of `sheets` has. */
export function sheetNamer(sheets: readonly { readonly name: string }[]): (wanted: string) => string {
  const taken = new Set([RESERVED_SHEET_NAME, ...sheets.map(({ name }) => name.toLowerCase())]);
  return (wanted) => {
    const allowed = wanted.replace(/[:\\/?*[\]'：￥／？＊［］\s]+/g, ' ').trim() || '_';
    return claimName(taken, allowed, (attempt) => ` (${attempt})`, LONGEST_SHEET_NAME);
  };
}

/** Gives a way to add sheets that never touches one that is already there. */
export async function sheetMaker(context: Excel.RequestContext): Promise<{ add: (name: string) => Excel.Worksheet }> {
  const sheets = context.workbook.worksheets.load('items/name');
  await context.sync();
  const freeName = sheetNamer(sheets.items);
  return { add: (name) => sheets.add(freeName(name)) };
}

/** It can be drawn again over a half-drawn page. `firstName` gives the name that a drop-down starts on. */
export function drawPage(
  sheet: Excel.Worksheet,
  page: Page,
  language: Language,
  firstName: (table: string) => string = () => '',
): void {
  sheet.showGridlines = false;
  setWidths(sheet.getRangeByIndexes(0, 0, 1, page.widths.length), page.widths);
  const blocks = page.blocks.map((block) => (block.pick ? { content: [[firstName(block.pick)]], ...block } : block));
  writeContents(sheet, contentsOn({ blocks }));
  for (const { at, style } of blocks) if (style) applyStyle(sheet.getRange(at), style, areaAt(at).rowCount);
  const looks = blocks.flatMap(({ at, look }) => (look ? { area: areaAt(at), look } : []));
  for (const { range, area, item } of rangesBy(sheet, looks, ({ look }) => look))
    applyLook(range, item.look, area.rowCount);
  for (const { at, isMerged, wraps, height, pick } of blocks) {
    if (!(isMerged ?? wraps ?? height ?? pick)) continue;
    const range = sheet.getRange(at);
    if (isMerged) range.merge();
    if (wraps) range.format.wrapText = true;
    if (height) range.format.rowHeight = height;
    if (pick) addDropDown(range, pick, language);
  }
  if (page.colourings) sheet.getRange().conditionalFormats.clearAll();
  addColourings((page.colourings ?? []).map((colouring) => ({ ...colouring, range: sheet.getRange(colouring.at) })));
  if (page.frozen) sheet.freezePanes.freezeAt(page.frozen);
  if (page.printArea) {
    sheet.pageLayout.setPrintArea(page.printArea);
    sheet.pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: 1 };
  }
}

function writeContents(sheet: Excel.Worksheet, contents: ReadonlyMap<string, Content>): void {
  const cells = [...contents.keys()].map(areaAt);
  const [rowCount, columnCount] = [
    Math.max(...cells.map(({ top }) => top)) + 1,
    Math.max(...cells.map(({ left }) => left)) + 1,
  ];
  const rows = Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columnCount }, (_cell, column) => contents.get(addressOf(row, column)) ?? null),
  );
  writeCells(sheet.getRangeByIndexes(0, 0, rowCount, columnCount), rows);
}
