import type { IStyleData } from '@univerjs/core';
import { notImplemented } from '../excel-error';
import type { Sheet } from '../grid/sheet';
import { RangeFormat } from './range-format';

/** Sets each property as a call of its own would, so that the same ones are refused. */
function assign(target: object, properties: object): void {
  for (const [name, value] of Object.entries(properties) as [string, unknown][]) {
    if (!(name in target)) throw notImplemented(`${name} in cell properties`);
    if (typeof value === 'object' && value) assign(Reflect.get(target, name) as object, value);
    else Reflect.set(target, name, value);
  }
}

/** What one cell's part of `setCellProperties` adds to its style. */
export function styleFrom(sheet: Sheet, properties: Excel.SettableCellProperties): IStyleData | undefined {
  let style: IStyleData | undefined;
  const format = new RangeFormat(sheet, [], {
    read: () => style ?? {},
    add: (more) => (style = { ...style, ...more }),
  });
  assign({ format }, properties);
  return style;
}
