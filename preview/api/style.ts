import {
  BooleanNumber,
  ColorKit,
  HorizontalAlign,
  VerticalAlign,
  WrapStrategy,
  type IColorStyle,
  type IStyleData,
} from '@univerjs/core';
import { invalidArgument, supported } from '../excel-error';
import { indented, indentOf, PLAIN_FONT } from '../grid/cell-formats';
import { ApiObject } from './api-object';

/** Whatever has a style: a range (which reports that of its first cell), or a conditional format. */
export interface Styled {
  readonly read: () => IStyleData;
  readonly add: (style: IStyleData) => void;
}

const DEEPEST_INDENT = 250;
const HORIZONTAL = {
  General: HorizontalAlign.UNSPECIFIED,
  Left: HorizontalAlign.LEFT,
  Center: HorizontalAlign.CENTER,
  Right: HorizontalAlign.RIGHT,
};
const VERTICAL = { Top: VerticalAlign.TOP, Center: VerticalAlign.MIDDLE, Bottom: VerticalAlign.BOTTOM };

export function keywordOf<T>(keywords: Record<string, T>, value: T): string | undefined {
  return Object.keys(keywords).find((keyword) => keywords[keyword] === value);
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

/** The part of a range's format that each cell holds for itself. */
export class CellFormat extends ApiObject {
  constructor(private readonly cells: Styled) {
    super();
  }

  get fill(): Fill {
    return new Fill(this.cells);
  }

  get font(): Font {
    return new Font(this.cells);
  }

  get protection(): FormatProtection {
    return new FormatProtection(this.cells);
  }

  get wrapText(): boolean {
    return this.cells.read().tb === WrapStrategy.WRAP;
  }

  set wrapText(wraps: boolean) {
    this.cells.add({ tb: wraps ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW });
  }

  get shrinkToFit(): boolean {
    return Boolean(this.cells.read().shrinks);
  }

  set shrinkToFit(shrinks: boolean) {
    this.cells.add({ shrinks: shrinks || null });
  }

  get indentLevel(): number {
    return indentOf(this.cells.read());
  }

  set indentLevel(level: number) {
    if (!Number.isInteger(level) || level < 0 || level > DEEPEST_INDENT) {
      throw invalidArgument(`An indent is a whole number from 0 to ${DEEPEST_INDENT}.`);
    }
    this.cells.add(indented(level));
  }

  get horizontalAlignment(): string {
    return keywordOf(HORIZONTAL, this.cells.read().ht) ?? 'General';
  }

  set horizontalAlignment(alignment: string) {
    this.cells.add({ ht: supported(HORIZONTAL, alignment, 'alignment') });
  }

  get verticalAlignment(): string {
    return keywordOf(VERTICAL, this.cells.read().vt) ?? 'Bottom';
  }

  set verticalAlignment(alignment: string) {
    this.cells.add({ vt: supported(VERTICAL, alignment, 'alignment') });
  }
}
