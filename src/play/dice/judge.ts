import { holds, type NechronicaRoll, type PoolRoll, type Roll, type SumRoll } from '../../dice/command';
import { rollExplodingDice } from '../../dice/exploding';
import { evaluate, isDice, splitModifier } from '../../dice/expression';
import { rollDice, sum, type RollDie } from '../../dice/random';
import { comparedText, marginText, nechronicaText, poolText } from '../../i18n/dice/results';
import type { GameId } from '../../i18n/games';
import { verbatim, type Text } from '../../i18n/text';
import * as gurps from '../../rules/gurps/check';
import * as nechronica from '../../rules/nechronica/check';
import type { Outcome } from '../../rules/outcome';
import * as rulilura from '../../rules/rulilura/check';
import * as shadowrun from '../../rules/shadowrun/check';

/** The game whose rules judge a sum. A pool or a Nechronica check names its own. */
export interface Judging {
  readonly game?: GameId;
  /** Ru/Li/Lu/Ra's special rolls, all off by default. */
  readonly ranges?: rulilura.Ranges;
}

export interface Die {
  readonly sides: number;
  readonly face: number;
  /** Whether the die helped or hurt, where the game looks at single dice. */
  readonly look?: 'good' | 'bad';
}

export interface Judged {
  readonly dice: readonly Die[];
  /** Absent where there is nothing to beat. */
  readonly outcome?: Outcome;
  readonly result: Text;
}

const NO_RANGES: rulilura.Ranges = { critical: 0, fumble: 0, autoSuccess: 0, autoFailure: 0 };

function lookOf(good: boolean, bad: boolean): Die['look'] {
  if (good) return 'good';
  return bad ? 'bad' : undefined;
}

/** Judged as it lies, with no strain and no Edge. */
function judgePool({ pool, limit, explode }: PoolRoll, rollDie: RollDie): Judged {
  const faces = explode ? rollExplodingDice(rollDie, pool, 6) : rollDice(rollDie, pool, 6);
  const choices = { strain: 0, limit, cancelled: false };
  const { hits, cliffhanger } = shadowrun.scoreTest({ dice: faces, pool }, shadowrun.USUAL_TERMS, choices);
  return {
    dice: faces.map((face) => ({ sides: 6, face, look: lookOf(shadowrun.isHit(face), face === 1) })),
    outcome: cliffhanger ? 'fumble' : undefined,
    result: poolText(hits, faces.filter(shadowrun.isHit).length - hits, cliffhanger),
  };
}

function judgeNechronica({ count, modifier, attack }: Omit<NechronicaRoll, 'kind'>, rollDie: RollDie): Judged {
  const { SIDES, LOWEST_SUCCESS, HIGHEST_FUMBLE } = nechronica;
  const faces = rollDice(rollDie, count, SIDES);
  const check = attack ? nechronica.judgeAttack(faces, modifier) : nechronica.judgeCheck(faces, modifier);
  const dice = faces.map((face) => ({
    sides: SIDES,
    face,
    look: lookOf(face + modifier >= LOWEST_SUCCESS, face + modifier <= HIGHEST_FUMBLE),
  }));
  return { dice, outcome: check.outcome, result: nechronicaText(check, count) };
}

/** The target and modifier of a sum that rolls those dice at or under a number. */
function rollUnder(roll: SumRoll, count: number, sides: number): { target: number; modifier: number } | undefined {
  const { core, modifier } = splitModifier(roll.expression);
  if (roll.comparison?.comparator !== '<=' || !isDice(core, count, sides)) return undefined;
  return { target: roll.comparison.target, modifier };
}

/** GURPS players write `3D6<=12` as `12-3D6` too. As in BCDice, what follows the dice is added to them. */
function targetLessDice({ expression, comparison }: SumRoll): { target: number; modifier: number } | undefined {
  const { core, modifier } = splitModifier(expression);
  if (comparison || typeof core === 'number' || core.kind !== 'operation' || core.operator !== '-') return undefined;
  return typeof core.left === 'number' && isDice(core.right, 3, 6) ? { target: core.left, modifier } : undefined;
}

function judgeGurps(roll: SumRoll, rollDie: RollDie): Judged | undefined {
  const terms = rollUnder(roll, 3, 6) ?? targetLessDice(roll);
  if (!terms) return undefined;
  const faces = rollDice(rollDie, 3, 6);
  const { outcome, margin } = gurps.check(terms.target, sum(faces), terms.modifier);
  const dice = faces.map((face) => ({ sides: 6, face }));
  return { dice, outcome, result: marginText(sum(faces) + terms.modifier, outcome, margin) };
}

/** The special ranges belong to the die, so a modifier moves the target instead. */
function judgeRulilura(roll: SumRoll, rollDie: RollDie, ranges: rulilura.Ranges): Judged | undefined {
  const terms = rollUnder(roll, 1, 100);
  if (!terms) return undefined;
  const face = rollDie(100);
  const { outcome, margin } = rulilura.judgeCheck(terms.target - terms.modifier, face, ranges);
  return { dice: [{ sides: 100, face }], outcome, result: marginText(face + terms.modifier, outcome, margin) };
}

/** `1D10+1>=6` spells out a Nechronica check. */
function judgeSpelledOutCheck({ expression, comparison }: SumRoll, rollDie: RollDie): Judged | undefined {
  const { core, modifier } = splitModifier(expression);
  const isCheck = comparison?.comparator === '>=' && comparison.target === nechronica.LOWEST_SUCCESS;
  if (!isCheck || !isDice(core, 1, nechronica.SIDES)) return undefined;
  return judgeNechronica({ count: 1, modifier, attack: false }, rollDie);
}

function judgePlainSum({ expression, comparison }: SumRoll, rollDie: RollDie): Judged {
  const dice: Die[] = [];
  const total = evaluate(expression, (sides) => {
    const face = rollDie(sides);
    dice.push({ sides, face });
    return face;
  });
  if (!comparison) return { dice, result: verbatim(total) };
  const outcome = holds(comparison, total) ? 'success' : 'failure';
  return { dice, outcome, result: comparedText(total, outcome) };
}

function judgeAsCheck(roll: SumRoll, { game, ranges = NO_RANGES }: Judging, rollDie: RollDie): Judged | undefined {
  switch (game) {
    case 'gurps':
      return judgeGurps(roll, rollDie);
    case 'rulilura':
      return judgeRulilura(roll, rollDie, ranges);
    case 'nechronica':
      return judgeSpelledOutCheck(roll, rollDie);
    default:
      return undefined;
  }
}

/** Throws the dice once, and says how it went. */
export function judgeRoll(roll: Roll, judging: Judging, rollDie: RollDie): Judged {
  switch (roll.kind) {
    case 'pool':
      return judgePool(roll, rollDie);
    case 'nechronica':
      return judgeNechronica(roll, rollDie);
    case 'sum':
      return judgeAsCheck(roll, judging, rollDie) ?? judgePlainSum(roll, rollDie);
  }
}
