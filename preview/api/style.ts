import { BooleanNumber, ColorKit, type IColorStyle, type IStyleData } from '@univerjs/core';
import { invalidArgument } from '../excel-error';
import { PLAIN_FONT } from '../grid/cell-formats';
import { ApiObject } from './api-object';

/** Whatever has a style: a range (which reports that of its first cell), or a conditional format. */
export interface Styled {
  readonly read: () => IStyleData;
  readonly add: (style: IStyleData) => void;
}

const flag = (on: boolean) => (on ? BooleanNumber.TRUE : BooleanNumber.FALSE);

export function colour(text: string): IColorStyle {
  const parsed = new ColorKit(/^[\da-f]{6}$/i.test(text) ? `#${text}` : text);
  if (!parsed.isValid) throw invalidArgument(`"${text}" is not a colour.`);
  return { rgb: parsed.toHexString().toUpperCase() };
}

export class Fill extends ApiObject {
  constructor(private readonly target: Styled) {
    super();
  }

  get color(): string {
    return this.target.read().bg?.rgb ?? '#FFFFFF';
  }

  set color(color: string) {
    this.target.add({ bg: colour(color) });
  }
}

export class Font extends ApiObject {
  constructor(private readonly target: Styled) {
    super();
  }

  get bold(): boolean {
    return Boolean(this.target.read().bl);
  }

  set bold(bold: boolean) {
    this.target.add({ bl: flag(bold) });
  }

  get italic(): boolean {
    return Boolean(this.target.read().it);
  }

  set italic(italic: boolean) {
    this.target.add({ it: flag(italic) });
  }

  get strikethrough(): boolean {
    return Boolean(this.target.read().st?.s);
  }

  set strikethrough(struck: boolean) {
    this.target.add({ st: { s: flag(struck) } });
  }

  get color(): string {
    return this.target.read().cl?.rgb ?? '#000000';
  }

  set color(color: string) {
    this.target.add({ cl: colour(color) });
  }

  get name(): string {
    return this.target.read().ff ?? PLAIN_FONT.name;
  }

  set name(name: string) {
    this.target.add({ ff: name });
  }

  get size(): number {
    return this.target.read().fs ?? PLAIN_FONT.size;
  }

  set size(points: number) {
    this.target.add({ fs: points });
  }
}
