import { groupBy, runsOf } from '../core/lists';
import { addressOfArea, type Area } from '../schema/extent';

/** Excel refuses some lists of 500 (OfficeDev/office-js#5198). */
const MOST_AREAS = 200;

interface Placed {
  readonly area: Area;
}

type KindOf<T> = (item: T) => string | undefined | false;

/** The blocks that cover each kind of item, with those that touch joined: a call for each is slow. */
export function blocksBy<T extends Placed>(items: readonly T[], kindOf: KindOf<T>): { blocks: Area[]; item: T }[] {
  const join = (areas: readonly Area[], continues: (area: Area, before: Area) => boolean): Area[] =>
    runsOf(areas, continues).map(([first, ...rest]) => {
      const { top, left, rowCount, columnCount } = rest.at(-1) ?? first;
      return { ...first, rowCount: top + rowCount - first.top, columnCount: left + columnCount - first.left };
    });
  return [...groupBy(items.filter(kindOf), (item) => String(kindOf(item))).values()].map((ofKind) => {
    const rows = join(
      ofKind.map(({ area }) => area),
      (a, b) => a.top === b.top && a.rowCount === b.rowCount && a.left === b.left + b.columnCount,
    );
    const blocks = join(
      rows.sort((a, b) => a.left - b.left || a.columnCount - b.columnCount),
      (a, b) => a.left === b.left && a.columnCount === b.columnCount && a.top === b.top + b.rowCount,
    );
    return { blocks, item: ofKind[0] };
  });
}

/** A range for each block, for what only a single range can do. */
export function rangesBy<T extends Placed>(
  sheet: Excel.Worksheet,
  items: readonly T[],
  kindOf: KindOf<T>,
): { range: Excel.Range; area: Area; item: T }[] {
  return blocksBy(items, kindOf).flatMap(({ blocks, item }) =>
    blocks.map((area) => ({
      range: sheet.getRangeByIndexes(area.top, area.left, area.rowCount, area.columnCount),
      area,
      item,
    })),
  );
}

/** All of a kind at once, wherever they lie. */
export function areasBy<T extends Placed>(
  sheet: Excel.Worksheet,
  items: readonly T[],
  kindOf: KindOf<T>,
): { areas: Excel.RangeAreas; item: T }[] {
  return blocksBy(items, kindOf).flatMap(({ blocks, item }) =>
    covering(sheet, blocks).map((areas) => ({ areas, item })),
  );
}

/** As few as will hold the blocks: mostly one. */
export function covering(sheet: Excel.Worksheet, blocks: readonly Area[]): Excel.RangeAreas[] {
  const addresses = blocks.map(addressOfArea);
  return Array.from({ length: Math.ceil(addresses.length / MOST_AREAS) }, (_, nth) =>
    sheet.getRanges(addresses.slice(nth * MOST_AREAS, (nth + 1) * MOST_AREAS).join()),
  );
}
