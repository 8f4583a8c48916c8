import { gurpsHelp } from './gurps';
import type { PrefixHelp } from './help';
import { illuminationHelp } from './illumination';
import { nechronicaHelp } from './nechronica';
import { ruliluraHelp } from './rulilura';
import { shadowrunHelp } from './shadowrun';

/** Each file in `functions/` with its help. */
export const helpByFile: Readonly<Record<string, PrefixHelp>> = {
  shadowrun: shadowrunHelp,
  gurps: gurpsHelp,
  illumination: illuminationHelp,
  rulilura: ruliluraHelp,
  nechronica: nechronicaHelp,
};
