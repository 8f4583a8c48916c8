import { checkDice } from '../src/cells/nechronica';
import { integer, whole } from '../src/cells/numbers';
import { optional } from '../src/cells/reader';
import { flag, keyword } from '../src/cells/words';
import { MAX_DICE } from '../src/dice/random';
import { nechronicaArguments as arg } from '../src/i18n/nechronica/arguments';
import { stackTops, timings } from '../src/i18n/nechronica/words';
import { judgeAttack, judgeCheck } from '../src/rules/nechronica/check';
import { checkOdds } from '../src/rules/nechronica/odds';
import { timingAllows } from '../src/rules/nechronica/timing';

const timingWord = keyword(timings);
const stackTop = optional(keyword(stackTops), 'empty');
const diceCount = whole({ min: 1, max: MAX_DICE });

/**
 * Whether a maneuver of this timing may be declared on the stack as it stands.
 * @customfunction NECH.CANDECLARE
 * @param timing action, rapid, judge, damage or auto.
 * @param top What is on top of the stack: empty (or blank), maneuver, check or damage.
 * @param [outOfTurn] TRUE when the character is not the active one.
 */
export function canDeclare(timing: unknown, top: unknown, outOfTurn?: unknown): boolean {
  return timingAllows(timingWord(timing, arg.timing), stackTop(top, arg.top), !flag(outOfTurn, arg.outOfTurn));
}

/**
 * Judges a check. Gives a row: the outcome (critical, success, failure or fumble) and the best result.
 * @customfunction NECH.CHECK
 * @param dice The d10s as they fell: a range, or text such as "3,8".
 * @param [modifier] Added to each die.
 */
export function check(dice: unknown[][], modifier?: unknown): unknown[][] {
  const { outcome, best } = judgeCheck(checkDice(dice, arg.dice), integer(modifier, arg.modifier));
  return [[outcome, best]];
}

/**
 * Judges an attack. Gives a row: the outcome, the location hit or who chooses it (empty on a miss), and extra damage.
 * @customfunction NECH.ATTACK
 * @param dice The d10s as they fell: a range, or text such as "3,8".
 * @param [modifier] Added to each die.
 */
export function attack(dice: unknown[][], modifier?: unknown): unknown[][] {
  const { outcome, location, extraDamage } = judgeAttack(checkDice(dice, arg.dice), integer(modifier, arg.modifier));
  return [[outcome, location ?? '', extraDamage]];
}

/**
 * The exact odds of a check. Gives a row: the chances of a critical, a plain success, a plain failure and a fumble.
 * @customfunction NECH.ODDS
 * @param count How many dice are rolled, from 1 to 200.
 * @param [modifier] Added to each die.
 */
export function odds(count: unknown, modifier?: unknown): number[][] {
  const chances = checkOdds(diceCount(count, arg.count), integer(modifier, arg.modifier));
  return [[chances.critical, chances.success, chances.failure, chances.fumble]];
}
