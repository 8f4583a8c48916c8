import type { Language, Text } from '../core/text';
import { pickListName } from '../schema/formula';
import { sheetText } from '../text/sheets';

const LONGEST_VALIDATION_TEXT = 255;

type Cells = Excel.Range | Excel.RangeAreas;

function withinExcelLimit(text: string): string {
  if (text.length > LONGEST_VALIDATION_TEXT) throw new Error(`Too long for data validation: ${text}`);
  return text;
}

/** A drop-down warns instead of refusing, because other spellings and the other language are read too. */
export function addDropDown({ dataValidation }: Cells, source: string | readonly Text[], language: Language): void {
  const list =
    typeof source === 'string' ? `=${pickListName(source)}` : source.map((choice) => choice[language]).join(',');
  dataValidation.rule = { list: { inCellDropDown: true, source: withinExcelLimit(list) } };
  dataValidation.errorAlert = { showAlert: true, style: 'Warning', title: '', message: sheetText.notInList[language] };
}

/** It shows while one of the cells is selected. */
export function addHint({ dataValidation }: Cells, hint: string): void {
  dataValidation.prompt = { showPrompt: true, title: '', message: withinExcelLimit(hint) };
}
