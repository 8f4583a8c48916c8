import type { Range } from './api/range';
import type { Workbook } from './api/workbook';
import type { CellValue } from './grid/entry';

/** The range at `Log!A1:B2`, or at `A1:B2` on the active sheet. */
export function rangeAt({ worksheets }: Workbook, address: string): Range {
  const sheetName = /^'?(.*?)'?!/.exec(address)?.[1]?.replaceAll("''", "'");
  return (sheetName ? worksheets.getItem(sheetName) : worksheets.getActiveWorksheet()).getRange(address);
}

/** Every body row of a table, blank ones too, keyed by header. */
export function recordsOf({ tables }: Workbook, name: string): Record<string, CellValue | undefined>[] {
  const table = tables.getItem(name);
  const headers = table.columns.items.map((column) => column.name);
  const rows = table.getDataBodyRange().values as CellValue[][];
  return rows.map((row) => Object.fromEntries(headers.map((header, index) => [header, row[index]])));
}
