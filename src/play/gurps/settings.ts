import { rollLog } from '../../i18n/gurps/log';
import { compose } from '../../i18n/text';
import type { InputColumn } from '../../schema/column';
import { gurpsSettings } from '../../schema/gurps/settings';
import type { SettingValues } from '../../schema/settings';
import type { Campaign } from '../campaign';
import { played, type Played } from './played';

type Values = SettingValues<typeof gurpsSettings.fields>;

export function changeSetting<Key extends keyof Values>(campaign: Campaign, key: Key, value: Values[Key]): Played {
  const field: InputColumn<unknown> = gurpsSettings.fields[key];
  return played({
    action: rollLog.of(
      field.header,
      compose((language) => String(field.write(value, language))),
    ),
    changes: campaign.settings(gurpsSettings).update({ [key]: value }),
  });
}
