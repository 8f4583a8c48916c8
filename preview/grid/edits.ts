import { ObjectMatrix } from '@univerjs/core';
import { SetRangeValuesMutation, type ISetRangeValuesMutationParams } from '@univerjs/sheets';
import { areaAt, enclosing, type Area } from './area';
import type { Grid } from './grid';
import type { Sheet } from './sheet';

export interface Edit {
  readonly sheet: Sheet;
  readonly area: Area;
  /** Made by the workbook in answer to another change, such as a formula filled into a new row. */
  readonly isConsequence: boolean;
}

/** Reports changes to what cells hold, whoever made them; not formats, nor calculated results. */
export function onEdit(grid: Grid, listener: (edit: Edit) => void): void {
  grid.after<ISetRangeValuesMutationParams>(SetRangeValuesMutation, ({ unitId, subUnitId, cellValue }, options) => {
    if (options.onlyLocal || unitId !== grid.unitId) return;
    let area: Area | undefined;
    new ObjectMatrix(cellValue).forValue((row, column, cell) => {
      if (!cell || 'v' in cell || 'f' in cell || 'p' in cell) area = enclosing(area, areaAt(row, column));
    });
    if (area) listener({ sheet: grid.sheet(subUnitId), area, isConsequence: Boolean(options.consequence) });
  });
}
