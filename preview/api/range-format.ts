import {
  BooleanNumber,
  BorderStyleTypes,
  HorizontalAlign,
  VerticalAlign,
  WrapStrategy,
  type IBorderData,
  type IBorderStyleData,
  type IStyleData,
} from '@univerjs/core';
import {
  SetColVisibleMutation,
  SetWorksheetColWidthMutation,
  SetWorksheetRowHeightMutation,
  SetWorksheetRowIsAutoHeightMutation,
} from '@univerjs/sheets';
import { found, invalidArgument, supported } from '../excel-error';
import type { Area } from '../grid/area';
import { indented, indentOf } from '../grid/cell-formats';
import type { Sheet } from '../grid/sheet';
import { ApiObject } from './api-object';
import { colour, Fill, Font, type Styled } from './style';

const PIXELS_PER_POINT = 96 / 72;
const DEEPEST_INDENT = 250;
const HORIZONTAL = {
  General: HorizontalAlign.UNSPECIFIED,
  Left: HorizontalAlign.LEFT,
  Center: HorizontalAlign.CENTER,
  Right: HorizontalAlign.RIGHT,
};
const VERTICAL = { Top: VerticalAlign.TOP, Center: VerticalAlign.MIDDLE, Bottom: VerticalAlign.BOTTOM };
const LINES = {
  None: BorderStyleTypes.NONE,
  Continuous: BorderStyleTypes.THIN,
  Dash: BorderStyleTypes.DASHED,
  Dot: BorderStyleTypes.DOTTED,
  Double: BorderStyleTypes.DOUBLE,
};

/** For each border of a range, the cells that carry it and on which of their sides. */
const EDGES: Record<string, [cells: (area: Area) => Area, side: keyof IBorderData]> = {
  EdgeTop: [(area) => ({ ...area, endRow: area.startRow }), 't'],
  EdgeBottom: [(area) => ({ ...area, startRow: area.endRow }), 'b'],
  EdgeLeft: [(area) => ({ ...area, endColumn: area.startColumn }), 'l'],
  EdgeRight: [(area) => ({ ...area, startColumn: area.endColumn }), 'r'],
  InsideHorizontal: [(area) => ({ ...area, endRow: area.endRow - 1 }), 'b'],
  InsideVertical: [(area) => ({ ...area, endColumn: area.endColumn - 1 }), 'r'],
};

function keywordOf<T>(keywords: Record<string, T>, value: T): string | undefined {
  return Object.keys(keywords).find((keyword) => keywords[keyword] === value);
}

/** Where a range's format is read. */
function firstOf(areas: readonly Area[]): Area {
  return found(areas[0], 'The range');
}

function styled(sheet: Sheet, areas: readonly Area[]): Styled {
  return {
    read: () => sheet.style(firstOf(areas).startRow, firstOf(areas).startColumn),
    add(style: IStyleData) {
      sheet.requireUnprotected();
      for (const area of areas) sheet.restyle(area, () => style);
    },
  };
}

class RangeBorder extends ApiObject {
  constructor(
    private readonly cells: Styled,
    private readonly side: keyof IBorderData,
  ) {
    super();
  }

  get style(): string {
    return keywordOf(LINES, this.#line?.s) ?? 'None';
  }

  set style(style: string) {
    this.#draw({ s: supported(LINES, style, 'border style') });
  }

  get color(): string {
    return this.#line?.cl.rgb ?? '#000000';
  }

  set color(color: string) {
    this.#draw({ cl: colour(color) });
  }

  get #line(): IBorderStyleData | undefined {
    return this.cells.read().bd?.[this.side] ?? undefined;
  }

  #draw(change: Partial<IBorderStyleData>): void {
    const line = { s: BorderStyleTypes.THIN, cl: { rgb: '#000000' }, ...this.#line, ...change };
    this.cells.add({ bd: { [this.side]: line } });
  }
}

class RangeBorderCollection extends ApiObject {
  constructor(
    private readonly sheet: Sheet,
    private readonly areas: readonly Area[],
  ) {
    super();
  }

  getItem(edge: string): RangeBorder {
    const [cells, side] = supported(EDGES, edge, 'border');
    return new RangeBorder(styled(this.sheet, this.areas.map(cells)), side);
  }
}

class FormatProtection extends ApiObject {
  constructor(private readonly cells: Styled) {
    super();
  }

  get locked(): boolean {
    return !this.cells.read().unlocked;
  }

  set locked(locked: boolean) {
    this.cells.add({ unlocked: locked ? null : true });
  }
}

export class RangeFormat extends ApiObject {
  readonly #cells: Styled;

  constructor(
    private readonly sheet: Sheet,
    private readonly areas: readonly Area[],
    cells = styled(sheet, areas),
  ) {
    super();
    this.#cells = cells;
  }

  get fill(): Fill {
    return new Fill(this.#cells);
  }

  get font(): Font {
    return new Font(this.#cells);
  }

  get protection(): FormatProtection {
    return new FormatProtection(this.#cells);
  }

  get borders(): RangeBorderCollection {
    return new RangeBorderCollection(this.sheet, this.areas);
  }

  get columnWidth(): number {
    return this.sheet.model.getColumnWidth(firstOf(this.areas).startColumn) / PIXELS_PER_POINT;
  }

  set columnWidth(points: number) {
    // Giving a hidden column a width shows it again.
    this.#resize(SetColVisibleMutation, {});
    this.#resize(SetWorksheetColWidthMutation, { colWidth: points * PIXELS_PER_POINT });
  }

  get rowHeight(): number {
    return this.sheet.model.getRowHeight(firstOf(this.areas).startRow) / PIXELS_PER_POINT;
  }

  set rowHeight(points: number) {
    this.#resize(SetWorksheetRowIsAutoHeightMutation, { autoHeightInfo: BooleanNumber.FALSE });
    this.#resize(SetWorksheetRowHeightMutation, { rowHeight: points * PIXELS_PER_POINT });
  }

  get wrapText(): boolean {
    return this.#cells.read().tb === WrapStrategy.WRAP;
  }

  set wrapText(wraps: boolean) {
    this.#cells.add({ tb: wraps ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW });
  }

  get shrinkToFit(): boolean {
    return Boolean(this.#cells.read().shrinks);
  }

  set shrinkToFit(shrinks: boolean) {
    this.#cells.add({ shrinks: shrinks || null });
  }

  get indentLevel(): number {
    return indentOf(this.#cells.read());
  }

  set indentLevel(level: number) {
    if (!Number.isInteger(level) || level < 0 || level > DEEPEST_INDENT) {
      throw invalidArgument(`An indent is a whole number from 0 to ${DEEPEST_INDENT}.`);
    }
    this.#cells.add(indented(level));
  }

  get horizontalAlignment(): string {
    return keywordOf(HORIZONTAL, this.#cells.read().ht) ?? 'General';
  }

  set horizontalAlignment(alignment: string) {
    this.#cells.add({ ht: supported(HORIZONTAL, alignment, 'alignment') });
  }

  get verticalAlignment(): string {
    return keywordOf(VERTICAL, this.#cells.read().vt) ?? 'Bottom';
  }

  set verticalAlignment(alignment: string) {
    this.#cells.add({ vt: supported(VERTICAL, alignment, 'alignment') });
  }

  #resize(mutation: { id: string }, size: object): void {
    this.sheet.requireUnprotected();
    this.sheet.execute(mutation, { ranges: this.areas.map((area) => this.sheet.reach(area)), ...size });
  }
}
