import {
  BooleanNumber,
  BorderStyleTypes,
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
import { found, supported } from '../excel-error';
import type { Area } from '../grid/area';
import type { Sheet } from '../grid/sheet';
import { ApiObject } from './api-object';
import { CellFormat, colour, keywordOf, type Styled } from './style';

const PIXELS_PER_POINT = 96 / 72;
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

export class RangeFormat extends CellFormat {
  constructor(
    private readonly sheet: Sheet,
    private readonly areas: readonly Area[],
  ) {
    super(styled(sheet, areas));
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

  #resize(mutation: { id: string }, size: object): void {
    this.sheet.requireUnprotected();
    this.sheet.execute(mutation, { ranges: this.areas.map((area) => this.sheet.reach(area)), ...size });
  }
}
