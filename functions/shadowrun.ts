import { count, integer } from '../src/cells/numbers';
import { optional } from '../src/cells/reader';
import { keyword } from '../src/cells/words';
import { shadowrunArguments as arg } from '../src/i18n/shadowrun/arguments';
import { wearModes } from '../src/i18n/shadowrun/words';
import { currentRating } from '../src/rules/shadowrun/wear';

const wearMode = optional(keyword(wearModes), 'step');

/**
 * The rating of a piece of gear after wear and repairs.
 * @customfunction SR.WEAR
 * @param rating The full rating. A negative one wears toward 0.
 * @param wear How many times the gear took wear.
 * @param [mode] step (the default) takes 1 for each wear; halve takes half, then the rest.
 * @param [repaired] Points repaired since, added back up to the full rating.
 */
export function wear(rating: unknown, wear: unknown, mode?: unknown, repaired?: unknown): number {
  return currentRating(
    { rating: integer(rating, arg.rating), wear: count(wear, arg.wear), repaired: count(repaired, arg.repaired) },
    wearMode(mode, arg.mode),
  );
}
