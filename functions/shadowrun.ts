import { amount, count } from '../src/cells/numbers';
import {
  attributeName,
  lostBoosts,
  oddsTerms,
  prospect,
  ratingLeft,
  testTerms,
  thrown,
  wearableRating,
  wearMode,
} from '../src/cells/shadowrun';
import { shadowrunArguments as arg } from '../src/i18n/shadowrun/arguments';
import { shadowrunProblems } from '../src/i18n/shadowrun/problems';
import { countOnes, mostStrain, scoreTest, strainToEscape } from '../src/rules/shadowrun/check';
import { inherentLimit, monitorBoxes, woundModifier } from '../src/rules/shadowrun/monitors';
import { cliffhangerOdds, expectedHits, hitOdds } from '../src/rules/shadowrun/odds';
import { currentRating, repairBill, lessBoosts, restedForce, wearStatus } from '../src/rules/shadowrun/wear';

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
    {
      rating: wearableRating(rating, arg.rating),
      wear: count(wear, arg.wear),
      repaired: count(repaired, arg.repaired),
    },
    wearMode(mode, arg.mode),
  );
}

/**
 * Whether a piece of gear is intact, worn or broken.
 * @customfunction SR.STATUS
 * @param rating The full rating.
 * @param current The rating now.
 */
export function status(rating: unknown, current: unknown): string {
  const full = wearableRating(rating, arg.rating);
  return wearStatus(full, ratingLeft(current, full));
}

/**
 * The bill for repairing gear: 3% of its price for each point of rating if it is broken, and otherwise nothing.
 * @customfunction SR.REPAIRCOST
 * @param rating The full rating.
 * @param current The rating now.
 * @param price What the gear costs new.
 */
export function repairCost(rating: unknown, current: unknown, price: unknown): number {
  const full = wearableRating(rating, arg.rating);
  return repairBill(full, ratingLeft(current, full), amount(price, arg.price));
}

/**
 * The Force of a worn focus after rest. It regains 1 an hour, after an idle day if it fell to 0.
 * @customfunction SR.FOCUS
 * @param force The full Force.
 * @param current The Force when the rest began.
 * @param hours Whole hours of rest.
 */
export function focus(force: unknown, current: unknown, hours: unknown): number {
  const full = count(force, arg.force);
  return restedForce(full, ratingLeft(count(current, arg.current), full), count(hours, arg.hours));
}

/**
 * Scores a test. Gives a row: hits after the limit, boxes of damage, whether it is a cliffhanger, Edge regained.
 * @customfunction SR.TEST
 * @param dice The dice as they fell: a range, or text such as "1,1,3,5,6".
 * @param [strain] Hits bought with 1s, each for a box of damage.
 * @param [limit] The most hits that count. 0 is no limit.
 * @param [gremlins] The level of Gremlins.
 * @param [options] Any of: single, noescape, explode, edge, autonomous.
 * @param [pool] The dice first rolled, when the list includes exploded ones.
 */
export function test(
  dice: unknown[][],
  strain?: unknown,
  limit?: unknown,
  gremlins?: unknown,
  options?: unknown[][],
  pool?: unknown,
): unknown[][] {
  const terms = testTerms(options, gremlins);
  const roll = thrown(dice, pool, terms);
  const choices = { strain: count(strain, arg.strain), limit: count(limit, arg.limit), cancelled: terms.cancelled };
  const most = mostStrain(countOnes(roll.dice), roll.pool, terms);
  if (choices.strain > most) throw shadowrunProblems.tooMuchStrain(arg.strain, choices.strain, most);
  const { hits, boxes, cliffhanger, edgeRegained } = scoreTest(roll, terms, choices);
  return [[hits, boxes, cliffhanger, edgeRegained]];
}

/**
 * The fewest boxes of strain that avoid a cliffhanger, or #N/A if none do.
 * @customfunction SR.MINSTRAIN
 * @param dice The dice as they fell: a range, or text such as "1,1,1,2,4".
 * @param [gremlins] The level of Gremlins.
 * @param [options] Any of: single, noescape, explode, edge, autonomous.
 * @param [pool] The dice first rolled, when the list includes exploded ones.
 */
export function minStrain(dice: unknown[][], gremlins?: unknown, options?: unknown[][], pool?: unknown): number {
  const terms = testTerms(options, gremlins);
  const roll = thrown(dice, pool, terms);
  const boxes = terms.cancelled ? 0 : strainToEscape(countOnes(roll.dice), roll.pool, terms);
  if (boxes === undefined) throw shadowrunProblems.noEscape(arg.dice);
  return boxes;
}

/**
 * The exact chance of reaching a threshold.
 * @customfunction SR.ODDS
 * @param pool The number of dice.
 * @param threshold The hits needed. 0 is one hit.
 * @param [maxBoxes] The most strain damage the roller will take. 0 gives the book's odds.
 * @param [limit] The most hits that count. 0 is no limit.
 * @param [options] Any of: single, explode.
 */
export function odds(
  pool: unknown,
  threshold: unknown,
  maxBoxes?: unknown,
  limit?: unknown,
  options?: unknown[][],
): number {
  const roll = prospect(pool, maxBoxes, oddsTerms(options, 0));
  return hitOdds(roll, count(threshold, arg.threshold), count(limit, arg.limit));
}

/**
 * The mean number of hits, straining as far as allowed.
 * @customfunction SR.EXPECTED
 * @param pool The number of dice.
 * @param [maxBoxes] The most strain damage the roller will take. 0 gives the book's mean.
 * @param [limit] The most hits that count. 0 is no limit.
 * @param [options] Any of: single, explode.
 */
export function expected(pool: unknown, maxBoxes?: unknown, limit?: unknown, options?: unknown[][]): number {
  return expectedHits(prospect(pool, maxBoxes, oddsTerms(options, 0)), count(limit, arg.limit));
}

/**
 * The exact chance of a cliffhanger that the roller cannot strain out of.
 * @customfunction SR.CLIFFODDS
 * @param pool The number of dice.
 * @param [maxBoxes] The most strain damage the roller will take.
 * @param [gremlins] The level of Gremlins.
 * @param [options] Any of: single, noescape, explode, edge, autonomous.
 */
export function cliffOdds(pool: unknown, maxBoxes?: unknown, gremlins?: unknown, options?: unknown[][]): number {
  const terms = testTerms(options, gremlins);
  const roll = prospect(pool, maxBoxes, terms);
  return terms.cancelled ? 0 : cliffhangerOdds(roll);
}

/**
 * The number of boxes in a condition monitor.
 * @customfunction SR.BOXES
 * @param attribute Body for the physical monitor, Willpower for the stun monitor.
 */
export function boxes(attribute: unknown): number {
  return monitorBoxes(count(attribute, arg.attribute));
}

/**
 * The wound modifier: -1 for every three boxes on each monitor.
 * @customfunction SR.WOUNDMOD
 * @param physical Boxes of physical damage, strain included.
 * @param [stun] Boxes of stun damage.
 */
export function woundMod(physical: unknown, stun?: unknown): number {
  return woundModifier(count(physical, arg.physical), count(stun, arg.stun));
}

/**
 * An inherent limit: twice one attribute plus two others, divided by 3 and rounded up.
 * @customfunction SR.LIMIT
 * @param doubled Strength for the Physical limit, Logic for the Mental, Charisma for the Social.
 * @param second Body, Intuition or Willpower, for the same three.
 * @param third Reaction, Willpower or Essence, for the same three.
 */
export function limit(doubled: unknown, second: unknown, third: unknown): number {
  return inherentLimit(amount(doubled, arg.doubled), amount(second, arg.second), amount(third, arg.third));
}

/**
 * An attribute less the boost that worn cyberware has lost.
 * @customfunction SR.ATTRIBUTE
 * @param score The attribute with all its cyberware intact.
 * @param attribute Which attribute it is, such as reaction.
 * @param [boostsLost] A list such as "reaction -1, strength -2". Other attributes in it are ignored.
 */
export function attribute(score: unknown, attribute: unknown, boostsLost?: unknown[][]): number {
  const name = attributeName(attribute, arg.attribute);
  const lost = lostBoosts(boostsLost, arg.boostsLost).filter((boost) => boost.attribute === name);
  return lessBoosts(
    count(score, arg.score),
    lost.map(({ points }) => points),
  );
}
