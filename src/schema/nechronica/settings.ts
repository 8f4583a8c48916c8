import { count } from '../../cells/numbers';
import { keptByPane, settingText as text } from '../../i18n/nechronica/sheets';
import { flagColumn, numberColumn, textColumn } from '../column';
import { defineSettings, setting } from '../settings';

export const nechronicaSettings = defineSettings('nechronica', {
  lenient: setting(flagColumn(text.lenient, { hint: text.lenientHint }), false),
  round: setting(numberColumn(text.round, count, { hint: text.roundHint }), 0),
  count: setting(numberColumn(text.count, count, { hint: keptByPane }), 0),
  active: setting(textColumn(text.active, { hint: keptByPane }), ''),
});
