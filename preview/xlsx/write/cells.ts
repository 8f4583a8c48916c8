import { BooleanNumber, CellValueType, ObjectMatrix, Tools, type IRange, type IStyleData } from '@univerjs/core';
import { FormulaDataModel } from '@univerjs/engine-formula';
import { areaAt, mapCells } from '../../grid/area';
import type { CellValue } from '../../grid/entry';
import type { Sheet } from '../../grid/sheet';
import { PIXELS_PER_POINT } from '../keywords';
import { cornersOf, type Target } from './target';
import { escaped, tag } from './xml';

/** A file holds #VALUE! in place of any other. */
const STORED_ERRORS = ['#NULL!', '#DIV/0!', '#VALUE!', '#REF!', '#NAME?', '#NUM!', '#N/A'];
const LIKE_A_FORMULA = /^\s*[=+\-@']/;

/** Writes a sheet's rows. */
export class CellWriter {
  readonly #spills: ObjectMatrix<IRange>;
  readonly #spilt = new ObjectMatrix<boolean>();
  readonly #styleIds = new Map<string, number>();

  constructor(
    private readonly sheet: Sheet,
    private readonly target: Target,
  ) {
    const { injector, unitId } = sheet.grid;
    this.#spills = new ObjectMatrix(injector.get(FormulaDataModel).getArrayFormulaRange()[unitId]?.[sheet.id] ?? {});
    this.#spills.forValue((row, column) => {
      mapCells(this.#spillAt(row, column), (...cell) => this.#spilt.setValue(...cell, true));
    });
  }

  get rows(): string[] {
    const { model } = this.sheet;
    const [own, spilt] = [model.getCellMatrix().getMatrix(), this.#spilt.getMatrix()];
    const indexes = (...lines: (object | undefined)[]) =>
      [...new Set(lines.flatMap((line) => Object.keys(line ?? {})))].map(Number).sort((a, b) => a - b);
    return indexes(own, spilt, model.getConfig().rowData).map((row) => {
      const { h, ia, hd, s } = model.getRowManager().getRow(row) ?? {};
      const isFixed = h !== undefined && ia !== BooleanNumber.TRUE;
      const layout = {
        ...(s && { s: this.target.styles.cell(model.getRowStyle(row) ?? {}), customFormat: true }),
        ...(isFixed && { ht: h / PIXELS_PER_POINT, customHeight: true }),
        hidden: hd === BooleanNumber.TRUE || undefined,
      };
      return tag(
        'row',
        { r: row + 1, ...layout },
        indexes(own[row], spilt[row]).map((column) => this.#cell(row, column)),
      );
    });
  }

  /** The cells that a formula fills. */
  #spillAt(row: number, column: number): IRange {
    const spill = this.sheet.formula(row, column) ? this.#spills.getValue(row, column) : undefined;
    return spill ?? areaAt(row, column);
  }

  #cell(row: number, column: number): string {
    const { sheet, target } = this;
    const r = `${Tools.chatAtABC(column)}${row + 1}`;
    const typed = sheet.formula(row, column);
    const formula = typed === undefined ? undefined : target.formulas.write(typed);
    if (formula) {
      const ref = cornersOf(this.#spillAt(row, column));
      const isArray = formula.needsArray || ref !== r;
      const [t, v] = this.#result(row, column);
      const f = tag('f', isArray ? { t: 'array', ref } : {}, escaped(formula.text));
      return tag('c', { r, s: this.#style(row, column), t, cm: isArray ? 1 : undefined }, f, v);
    }
    if (typed !== undefined) target.leftOut.add('badFormulas', `${sheet.name}!${r}`);
    const value = typed ?? sheet.value(row, column);
    const isSpilt = this.#spilt.getValue(row, column) === true;
    const isError = typed === undefined && sheet.isError(row, column) && sheet.numberFormat(row, column) !== '@';
    if (typeof value !== 'string' || isSpilt || isError) {
      const [t, v] = this.#result(row, column);
      return tag('c', { r, s: this.#style(row, column), t }, v);
    }
    if (value === '') return sheet.cell(row, column)?.s ? tag('c', { r, s: this.#style(row, column) }) : '';
    const cell = sheet.cell(row, column);
    if ((cell?.p?.body?.textRuns?.length ?? 0) > 1) target.leftOut.add('richText', `${sheet.name}!${r}`);
    const isQuoted = cell?.t === CellValueType.FORCE_STRING || LIKE_A_FORMULA.test(value);
    return tag('c', { r, s: this.#style(row, column, isQuoted), t: 's' }, `<v>${target.strings.add(value)}</v>`);
  }

  #result(row: number, column: number): [type: string | undefined, markup: string] {
    const value = this.sheet.value(row, column);
    const stored = (text: CellValue) => `<v>${escaped(String(text))}</v>`;
    if (typeof value === 'number') return Number.isFinite(value) ? [undefined, stored(value)] : ['e', stored('#NUM!')];
    if (typeof value === 'boolean') return ['b', stored(Number(value))];
    if (this.sheet.isError(row, column)) return ['e', stored(STORED_ERRORS.includes(value) ? value : '#VALUE!')];
    return ['str', value === value.trim() ? stored(value) : tag('v', { 'xml:space': 'preserve' }, escaped(value))];
  }

  /** Univer lays a cell's style over its row's and column's; in a file, a cell's format is all of it. */
  #style(row: number, column: number, isQuoted = false): number | undefined {
    const { model } = this.sheet;
    const key = JSON.stringify([
      column,
      model.getRowManager().getRow(row)?.s,
      this.sheet.cell(row, column)?.s,
      isQuoted,
    ]);
    let id = this.#styleIds.get(key);
    if (id === undefined) {
      const style: IStyleData = { ...model.getRowStyle(row), ...this.sheet.style(row, column) };
      this.#styleIds.set(key, (id = this.target.styles.cell(style, isQuoted)));
    }
    return id || undefined;
  }
}
