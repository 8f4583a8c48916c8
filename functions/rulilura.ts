import { face, list } from '../src/cells/lists';
import { amount as sumOfMoney, count, decimal, integer, percentile, whole } from '../src/cells/numbers';
import { optional } from '../src/cells/reader';
import {
  cockpitThrow,
  gradeOf,
  moveBonus,
  movePair,
  rateForAutoloader,
  rateOfFire,
  readRanges,
} from '../src/cells/rulilura';
import { readEntrants, readHitLocations } from '../src/cells/rulilura-rosters';
import { flag, keyword, language } from '../src/cells/words';
import { ruliluraArguments as arg } from '../src/i18n/rulilura/arguments';
import { armyEquivalents, gradeNumber, gradeWords } from '../src/i18n/rulilura/grades';
import { cityWords, currencyWords, hitWords, legWords, terrainWords } from '../src/i18n/rulilura/words';
import { exchanged, heroAbilities, hiringModifier, repairBill, YEN_PER_DOLLAR } from '../src/rules/rulilura/campaign';
import { judgeCheck, opposedWinner, printMargin, resistanceTarget } from '../src/rules/rulilura/check';
import { damageTaken, shiftedRow } from '../src/rules/rulilura/damage';
import { turnOrder as orderOfUnits } from '../src/rules/rulilura/initiative';
import * as movement from '../src/rules/rulilura/movement';
import { autoloaderCosts, mostAttacks, printRate, rateInMode } from '../src/rules/rulilura/rate-of-fire';
import { senses } from '../src/rules/rulilura/senses';
import * as timing from '../src/rules/rulilura/timing';

const d100 = face(100);
const fromOne = whole({ min: 1 });
const money = decimal();
const legDamage = optional(keyword(legWords), 'intact');
const terrains = list(keyword(terrainWords));
const hitKind = optional(keyword(hitWords), 'normal');
const currency = keyword(currencyWords);
const citySize = keyword(cityWords);
const exchangeRate = optional(decimal({ min: 0.001 }), YEN_PER_DOLLAR);

/**
 * A d100 check, as a row: the outcome and the margin.
 * @customfunction RLR.CHECK
 * @param target The number to roll at or under.
 * @param roll The d100, from 1 to 100.
 * @param [critical] The highest roll that is a critical. Blank is off.
 * @param [fumble] The lowest roll that is a fumble. Blank is off.
 * @param [autoSuccess] The highest roll that always succeeds. Blank is off.
 * @param [autoFailure] The lowest roll that always fails. Blank is off.
 */
export function check(
  target: unknown,
  roll: unknown,
  critical?: unknown,
  fumble?: unknown,
  autoSuccess?: unknown,
  autoFailure?: unknown,
): unknown[][] {
  const ranges = readRanges(critical, fumble, autoSuccess, autoFailure);
  const { outcome, margin } = judgeCheck(percentile(target, arg.target), d100(roll, arg.roll), ranges);
  return [[outcome, printMargin(margin)]];
}

/**
 * The winner of an opposed check: 1, 2, or 0 for a tie.
 * @customfunction RLR.OPPOSED
 * @param target1 The first side's target.
 * @param roll1 The first side's d100.
 * @param target2 The second side's target.
 * @param roll2 The second side's d100.
 * @param [critical] The highest roll that is a critical. Blank is off.
 * @param [fumble] The lowest roll that is a fumble. Blank is off.
 * @param [autoSuccess] The highest roll that always succeeds. Blank is off.
 * @param [autoFailure] The lowest roll that always fails. Blank is off.
 */
export function opposed(
  target1: unknown,
  roll1: unknown,
  target2: unknown,
  roll2: unknown,
  critical?: unknown,
  fumble?: unknown,
  autoSuccess?: unknown,
  autoFailure?: unknown,
): number {
  const ranges = readRanges(critical, fumble, autoSuccess, autoFailure);
  return opposedWinner(
    judgeCheck(percentile(target1, arg.target1), d100(roll1, arg.roll1), ranges),
    judgeCheck(percentile(target2, arg.target2), d100(roll2, arg.roll2), ranges),
  );
}

/**
 * The target of a resistance check: 10 less for each level of the caster.
 * @customfunction RLR.RESIST
 * @param target The target before the penalty.
 * @param casterLevel The level of the unit that used the song or effect.
 */
export function resist(target: unknown, casterLevel: unknown): number {
  return resistanceTarget(percentile(target, arg.target), count(casterLevel, arg.casterLevel));
}

/**
 * The order in which units act, as a column of names. The highest initiative goes first.
 * @customfunction RLR.TURNORDER
 * @param names The units. Ties and team members keep this order.
 * @param initiatives Each unit's initiative. A team uses the first one given for it.
 * @param [teams] Each unit's team, for team initiative. Teams take turns, one unit at a time.
 * @param [heroes] For each NPC songstress, her hero's name. She acts right after that hero.
 */
export function turnOrder(
  names: unknown[][],
  initiatives: unknown[][],
  teams?: unknown[][],
  heroes?: unknown[][],
): string[][] {
  const order = orderOfUnits(readEntrants(names, initiatives, teams, heroes));
  return order.length === 0 ? [['']] : order.map(({ name }) => [name]);
}

/**
 * A mech's move pair after bonuses and then leg damage.
 * @customfunction RLR.MOVE
 * @param move The base move, as text such as "3/1".
 * @param [bonus] What modes and songs add: a pair such as "2/2", or one number for both figures.
 * @param [legs] intact (the default), or what is destroyed: foreleg or leg.
 */
export function move(move: unknown, bonus?: unknown, legs?: unknown): string {
  return movement.printMove(
    movement.currentMove(movePair(move, arg.move), moveBonus(bonus, arg.bonus), legDamage(legs, arg.legs)),
  );
}

/**
 * The move that a path costs. Each step costs 1, or 2 out of rough ground.
 * @customfunction RLR.PATHCOST
 * @param path A list of normal and rough hexes. The first is where the unit stands.
 */
export function pathCost(path: unknown[][]): number {
  return movement.pathCost(terrains(path, arg.path));
}

/**
 * How many hexes of a path a unit covers this turn.
 * @customfunction RLR.HEXES
 * @param move The current move, as text such as "3/1".
 * @param path A list of normal and rough hexes. The first is where the unit stands.
 * @param [acting] TRUE if the unit also acts, and so moves on the right-hand figure.
 */
export function hexes(move: unknown, path: unknown[][], acting?: unknown): number {
  return movement.hexesCovered(movePair(move, arg.move), terrains(path, arg.path), flag(acting, arg.acting));
}

/**
 * The move that a flight costs, with its take-off, climb, descent or landing.
 * @customfunction RLR.FLIGHTCOST
 * @param fromAltitude The altitude at the start. The ground is 0.
 * @param toAltitude The altitude at the end. 0 is a landing.
 * @param [hexes] Hexes flown, at 1 each.
 * @param [basicRules] TRUE without the supplement's altitudes: taking off and landing cost 2 each.
 */
export function flightCost(fromAltitude: unknown, toAltitude: unknown, hexes?: unknown, basicRules?: unknown): number {
  const from = count(fromAltitude, arg.fromAltitude);
  const to = count(toAltitude, arg.toAltitude);
  return movement.altitudeCost(from, to, flag(basicRules, arg.basicRules)) + count(hexes, arg.hexes);
}

/**
 * A mech's senses, as a row: how far it sees, how many hexes one Scouting check covers, how far a sound carries.
 * @customfunction RLR.SIGHT
 * @param [flying] TRUE if the mech is in flight.
 */
export function sight(flying?: unknown): number[][] {
  const { sight, scouted, hearing } = senses(flag(flying, arg.flying));
  return [[sight, scouted, hearing]];
}

/**
 * A weapon's rate of fire, as text. Limit-off mode doubles it.
 * @customfunction RLR.ROF
 * @param rof The base rate: a number, or text such as "1/2" or "1/2A".
 * @param [limitOff] TRUE in limit-off mode.
 */
export function rof(rof: unknown, limitOff?: unknown): string {
  return printRate(rateInMode(rateOfFire(rof, arg.rof), flag(limitOff, arg.limitOff)));
}

/**
 * The most attacks that a weapon makes in some turns, starting loaded.
 * @customfunction RLR.SHOTS
 * @param rof The base rate: a number, or text such as "1/2" or "1/2A".
 * @param turns How many turns.
 * @param [limitOff] TRUE in limit-off mode.
 */
export function shots(rof: unknown, turns: unknown, limitOff?: unknown): number {
  return mostAttacks(rateInMode(rateOfFire(rof, arg.rof), flag(limitOff, arg.limitOff)), count(turns, arg.turns));
}

/**
 * Fitting an autoloader, as a row: its price, the weapon's new upkeep and its new rate of fire.
 * @customfunction RLR.AUTOLOADER
 * @param price The weapon's price.
 * @param upkeep The weapon's upkeep.
 * @param rof The weapon's base rate, "1/2" or lower.
 */
export function autoloader(price: unknown, upkeep: unknown, rof: unknown): unknown[][] {
  const costs = autoloaderCosts({ price: count(price, arg.price), upkeep: count(upkeep, arg.upkeep) });
  return [[costs.price, costs.upkeep, printRate({ ...rateForAutoloader(rof, arg.rof), autoloader: true })]];
}

/**
 * The hit points lost to a hit, a critical, a shockwave or a cockpit hit.
 * @customfunction RLR.DAMAGE
 * @param damage The damage rolled.
 * @param [defense] The target's defence value.
 * @param [armor] The target's armour value. For a cockpit hit, the armour that the pilot wears.
 * @param [kind] normal (the default), critical, shockwave, or resisted for a shockwave that was resisted.
 * @param [powerStrike] The attacker's Power Strike bonus, which only a critical adds.
 * @param [cockpitDice] For a cockpit hit, the three d10 that it adds.
 */
export function damage(
  damage: unknown,
  defense?: unknown,
  armor?: unknown,
  kind?: unknown,
  powerStrike?: unknown,
  cockpitDice?: unknown[][],
): number {
  return damageTaken({
    damage: count(damage, arg.damage),
    defense: count(defense, arg.defense),
    armor: count(armor, arg.armor),
    kind: hitKind(kind, arg.kind),
    powerStrike: count(powerStrike, arg.powerStrike),
    cockpitDice: cockpitThrow(cockpitDice, arg.cockpitDice),
  });
}

/**
 * Where Mech Evasion moves a hit. It skips locations that are gone, and stops at the top and the bottom.
 * @customfunction RLR.SHIFTHIT
 * @param locations The mech's hit locations, from the top row down.
 * @param hit The location that was hit: its name, or its row number.
 * @param shift How many rows to move it. Negative is up.
 * @param [gone] The locations that are already destroyed.
 */
export function shiftHit(locations: unknown[][], hit: unknown, shift: unknown, gone?: unknown[][]): string {
  const { names, present, row } = readHitLocations(locations, hit, gone);
  return names[shiftedRow(present, row, integer(shift, arg.shift))] ?? '';
}

/**
 * A song's timing, as a row: the turn its effect starts, and the turn at whose start it ends.
 * @customfunction RLR.SONG
 * @param startTurn The turn on which the singing begins.
 * @param singing The singing time, in turns.
 * @param [duration] How long the effect lasts, in turns. Blank leaves the end empty.
 */
export function song(startTurn: unknown, singing: unknown, duration?: unknown): unknown[][] {
  const starts = timing.songStarts(fromOne(startTurn, arg.startTurn), fromOne(singing, arg.singing));
  const lasts = count(duration, arg.duration);
  return [[starts, lasts === 0 ? '' : starts + lasts]];
}

/**
 * The turn at whose start a restart check is made.
 * @customfunction RLR.RESTART
 * @param turn The turn on which the restart is declared.
 * @param [quick] TRUE with the hero ability Quick Restart.
 */
export function restart(turn: unknown, quick?: unknown): number {
  return timing.restartCheckTurn(fromOne(turn, arg.turn), flag(quick, arg.quick));
}

/**
 * Paying MP, as a row: the MP left, and whether the effect happens. MP must stay above 0.
 * @customfunction RLR.PAYMP
 * @param mp The MP before paying.
 * @param cost The MP that the effect costs.
 */
export function payMp(mp: unknown, cost: unknown): unknown[][] {
  const { left, paid } = timing.payMp(count(mp, arg.mp), count(cost, arg.cost));
  return [[left, paid]];
}

/**
 * A grade, as a row: its number, its name, and the army rank and post that it roughly matches.
 * @customfunction RLR.RANK
 * @param grade A number from 1 to 12, or the grade's name.
 * @param [lang] The language of the rank and post: en (the default) or ja.
 */
export function rank(grade: unknown, lang?: unknown): unknown[][] {
  const word = gradeOf(grade, arg.grade);
  const { rank, post } = armyEquivalents[word];
  const chosen = language(lang, arg.lang);
  return [[gradeNumber(word), gradeWords.label(word).ja, rank[chosen], post?.[chosen] ?? '']];
}

/**
 * Converts between golt, yen, dollars and FP, without rounding.
 * @customfunction RLR.EXCHANGE
 * @param amount The amount to convert.
 * @param from What it is in: G, yen, dollar or FP.
 * @param to What to convert it to: G, yen, dollar or FP.
 * @param [yenPerDollar] Yen to the dollar. The default is 100.
 */
export function exchange(amount: unknown, from: unknown, to: unknown, yenPerDollar?: unknown): number {
  const rate = exchangeRate(yenPerDollar, arg.yenPerDollar);
  return exchanged(money(amount, arg.amount), currency(from, arg.from), currency(to, arg.to), rate);
}

/**
 * The modifier to a check to hire a technician.
 * @customfunction RLR.HIRE
 * @param city The city's size: small, medium or large.
 * @param [connected] TRUE with good connections to the city's faction.
 */
export function hire(city: unknown, connected?: unknown): number {
  return hiringModifier(citySize(city, arg.city), flag(connected, arg.connected));
}

/**
 * What a mech's repairs cost, without rounding. Serving a faction halves it.
 * @customfunction RLR.REPAIRCOST
 * @param cost The full cost.
 * @param [serving] TRUE while serving a faction.
 */
export function repairCost(cost: unknown, serving?: unknown): number {
  return repairBill(sumOfMoney(cost, arg.cost), flag(serving, arg.serving));
}

/**
 * How many hero abilities a character has.
 * @customfunction RLR.ABILITIES
 * @param level The character's level.
 * @param [npc] TRUE for an NPC, who gains one in three levels.
 */
export function abilities(level: unknown, npc?: unknown): number {
  return heroAbilities(count(level, arg.level), flag(npc, arg.npc));
}
