import { keyItemRules } from '../../i18n/shadowrun/sheet-words';
import { optionsText as text } from '../../i18n/shadowrun/sheets';
import type { Options } from '../../rules/shadowrun/options';
import { choiceColumn, flagColumn } from '../column';
import { defineSettings, setting, type Setting } from '../settings';

function option(key: Exclude<keyof Options, 'keyItems'>): Setting<boolean> {
  return setting(flagColumn(text[key], { hint: text[`${key}Hint`] }), false);
}

export const optionalRules = defineSettings('shadowrun', {
  wearOnAnyTest: option('wearOnAnyTest'),
  strainHarder: option('strainHarder'),
  wearByHalves: option('wearByHalves'),
  keyItems: setting(choiceColumn(text.keyItems, keyItemRules, 'off', { hint: text.keyItemsHint }), 'off'),
  cyberwareWears: option('cyberwareWears'),
  faultyGear: option('faultyGear'),
  strainHeals: option('strainHeals'),
});
