// Univer redraws the whole view after every change to any sheet. These keep a full screen, such as a map, quick.
import { Worksheet } from '@univerjs/core';
import { IRenderManagerService, Layer, type IRender } from '@univerjs/engine-render';
import {
  ConditionalFormattingRuleModel,
  ConditionalFormattingService,
  ConditionalFormattingViewModel,
} from '@univerjs/sheets-conditional-formatting';
import { AutoHeightController, SheetSkeletonManagerService } from '@univerjs/sheets-ui';
import { found } from '../excel-error';
import { WHOLE_SHEET, width } from '../grid/area';
import type { Grid } from '../grid/grid';

const MOST_COLUMNS = width(WHOLE_SHEET);
/** What Univer asks a sheet again for each of the seven layers that it draws. */
const READS = ['getCell', 'getRowVisible', 'getCellInfoInMergeData'] as const;

type ByCell<T> = (row: number, column: number) => T;

/** A read of a whole row has no column. */
function remembering<T>(read: ByCell<T>): (row: number, column?: number) => T {
  const known = new Map<number, T>();
  return (row, column = 0) => {
    const key = row * MOST_COLUMNS + column;
    if (!known.has(key)) known.set(key, read(row, column));
    return known.get(key) as T;
  };
}

function drawSparingly({ workbook, calculation }: Grid, { scene }: IRender): void {
  const render = scene.render.bind(scene);
  scene.render = (...options) => {
    // The scene stays dirty, and is drawn with the results.
    if (calculation.isDue) return;
    const sheet = workbook.getActiveSheet();
    for (const read of READS) Reflect.set(sheet, read, remembering<unknown>(Worksheet.prototype[read].bind(sheet)));
    try {
      render(...options);
    } finally {
      for (const read of READS) Reflect.deleteProperty(sheet, read);
    }
  };
}

/** A layer learns a moment late that it has changed, and so is drawn twice. Only a change during a drawing must wait. */
function markLayersAtOnce({ scene }: IRender): void {
  let isDrawing = false;
  scene.beforeRender$.subscribe(() => (isDrawing = true));
  scene.afterRender$.subscribe(() => (isDrawing = false));
  const markLater = Reflect.get(Layer.prototype, 'makeDirtyWithDebounce');
  Layer.prototype.makeDirtyWithDebounce = function (state) {
    if (isDrawing || this.scene !== scene) markLater.call(this, state);
    else this.makeDirty(state);
  };
}

/** Univer remembers those of too few cells, and forgets them when a rule changes on any sheet. Gives a way to forget. */
function rememberConditionalFormats({ injector }: Grid): (sheetId: string) => void {
  const formats = injector.get(ConditionalFormattingService);
  const compose = formats.composeStyle.bind(formats);
  const bySheet = new Map<string, ByCell<ReturnType<typeof compose>>>();
  formats.composeStyle = (unitId, sheetId, row, column) => {
    const ofSheet = bySheet.get(sheetId) ?? remembering((...cell) => compose(unitId, sheetId, ...cell));
    bySheet.set(sheetId, ofSheet);
    return ofSheet(row, column);
  };
  injector.get(ConditionalFormattingRuleModel).$ruleChange.subscribe(({ subUnitId }) => bySheet.delete(subUnitId));
  return (sheetId) => bySheet.delete(sheetId);
}

/** Univer gathers news of colours for up to 116 ms, and so draws each edit a second time. */
function recolourAtOnce({ injector, workbook }: Grid, view: IRender, forget: (sheetId: string) => void): void {
  const colours = injector.get(ConditionalFormattingViewModel);
  const mark = Reflect.get(colours, '_markRuleDirtyAtOnce') as typeof colours.markRuleDirty;
  // A rule is marked before it has been changed.
  colours.markRuleDirty = (...rule) => queueMicrotask(() => mark(...rule));
  const redraw = ({ subUnitId }: { subUnitId: string }): void => {
    forget(subUnitId);
    if (subUnitId !== workbook.getActiveSheet(true)?.getSheetId()) return;
    view.with(SheetSkeletonManagerService).reCalculate();
    view.mainComponent?.makeDirty();
  };
  Object.assign(colours, { _markDirty$: { next: redraw } });
}

/** When a drop-down spreads with its table, on any sheet, Univer measures those rows of the sheet in view. */
function leaveDropDownsUnmeasured({ injector }: Grid): void {
  const heights = injector.get(AutoHeightController);
  const measure = heights.getUndoRedoParamsOfAutoHeight.bind(heights);
  heights.getUndoRedoParamsOfAutoHeight = (ranges, sheetId, ...rest) =>
    sheetId ? measure(ranges, sheetId, ...rest) : { undos: [], redos: [] };
}

export function spareDrawing(grid: Grid): void {
  const view = found(grid.injector.get(IRenderManagerService).getRenderById(grid.unitId) ?? null, 'The view');
  drawSparingly(grid, view);
  markLayersAtOnce(view);
  recolourAtOnce(grid, view, rememberConditionalFormats(grid));
  leaveDropDownsUnmeasured(grid);
}
