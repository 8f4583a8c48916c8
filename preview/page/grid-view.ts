import { LifecycleService, LifecycleStages } from '@univerjs/core';
import type { FUniver } from '@univerjs/presets';
import { TableManager } from '@univerjs/sheets-table';
import { Table } from '../grid/table';
import type { Host } from '../host';

/** Ties what the user does in Univer's interface to what Excel would do about it. */
export async function connectView({ grid, editing }: Host, univerAPI: FUniver): Promise<void> {
  const tables = grid.injector.get(TableManager);
  const withButtons = tables.getSheetFilterRangeWithState.bind(tables);
  tables.getSheetFilterRangeWithState = (unitId, sheetId) =>
    withButtons(unitId, sheetId).filter(({ tableId }) => new Table(grid.sheet(sheetId), tableId).look.showFilterButton);

  await grid.injector.get(LifecycleService).onStage(LifecycleStages.Rendered);
  const { Event } = univerAPI;
  univerAPI.addEvent(Event.SheetEditStarted, () => editing.next(true));
  univerAPI.addEvent(Event.SheetEditEnded, () => editing.next(false));
  univerAPI.addEvent(Event.BeforeSheetEditStart, (event) => {
    event.cancel = grid.activeSheet.isProtected;
  });
}
