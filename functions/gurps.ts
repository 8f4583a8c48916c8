import { actorRows } from '../src/cells/gurps/actors';
import { armourSet, armoury, whyNotWorn, wornArmour } from '../src/cells/gurps/armour';
import { damageDice, damageForStrength, listing, strengthOrDamage } from '../src/cells/gurps/damage';
import { body, freshFall, measure, onTable } from '../src/cells/gurps/figures';
import { list, options as optionList } from '../src/cells/lists';
import { amount, count, integer, metres, whole } from '../src/cells/numbers';
import { checkResultSize, optional } from '../src/cells/reader';
import { keyword, knownName, language } from '../src/cells/words';
import { gurpsArguments as arg } from '../src/i18n/gurps/arguments';
import { pieceNames } from '../src/i18n/gurps/armour-words';
import { gurpsProblems as problems } from '../src/i18n/gurps/problems';
import { partWords, strikeCells, weaponKinds, weaponTraits } from '../src/i18n/gurps/weapon-words';
import * as words from '../src/i18n/gurps/words';
import { mindAgingTarget } from '../src/rules/gurps/aging';
import { check as judge } from '../src/rules/gurps/check';
import { printDice } from '../src/rules/gurps/damage';
import { automaticDeath, deathCheckThresholds, survivalChance, thresholdsCrossed } from '../src/rules/gurps/death';
import { areaChart, gridDistance, reachChart, step } from '../src/rules/gurps/grid';
import { rangeModifier, sizeModifier } from '../src/rules/gurps/measures';
import { outcomeOdds } from '../src/rules/gurps/odds';
import { quadrupedPinBonus, quadrupedStrength } from '../src/rules/gurps/quadruped';
import { animalSenseScore, senseOfPower, senseScore } from '../src/rules/gurps/senses';
import { strikes, strikesWith } from '../src/rules/gurps/strikes';
import { turnOrder as orderOfTurns } from '../src/rules/gurps/turn-order';
import { apparentDistance, spottingRange, visionModifier } from '../src/rules/gurps/vision';

const read = {
  threeDice: whole({ min: 3, max: 18 }),
  oneSquare: whole({ min: -1, max: 1 }),
  levels: list(count),
  visionOptions: optionList(words.visionOptions),
  animal: knownName(words.animalNames),
  sense: keyword(words.senseWords),
  stimulus: optional(keyword(words.stimulusWords), undefined),
  power: knownName(words.powerNames),
  medium: optional(keyword(words.mediumWords), undefined),
  weapon: knownName(weaponKinds),
  part: optional(keyword(partWords), undefined),
  traits: optionList(weaponTraits),
  swing: optional(listing('swing'), undefined),
  thrust: optional(listing('thrust'), undefined),
  strength: optional(strengthOrDamage, undefined),
  punch: optional(damageDice, undefined),
  action: keyword(words.strengthActions),
  world: optional(keyword(words.worldWords), 'standard'),
  ordering: optional(keyword(words.orderings), 'move'),
};

/**
 * A column of the hit point totals that call for a death check. Automatic death is not among them.
 * @customfunction GURPS.DEATHCHECKS
 * @param ht HT.
 * @param [hp] Full hit points, if they differ from HT.
 */
export function deathChecks(ht: unknown, hp?: unknown): number[][] {
  const victim = body(ht, hp);
  const thresholds = deathCheckThresholds(victim);
  if (thresholds.length === 0) throw problems.noDeathChecks(arg.hp, automaticDeath(victim));
  return thresholds.map((total) => [total]);
}

/**
 * The hit point total at which death is automatic.
 * @customfunction GURPS.DEATHAT
 * @param ht HT.
 * @param [hp] Full hit points, if they differ from HT.
 */
export function deathAt(ht: unknown, hp?: unknown): number {
  return automaticDeath(body(ht, hp));
}

/**
 * How many death checks a fall in hit points calls for. 0 if it ends in automatic death.
 * @customfunction GURPS.CHECKSDUE
 * @param ht HT.
 * @param before Hit points before the injury.
 * @param after Hit points after the injury.
 * @param [lowest] The lowest total of the last minute. Checks down to it are not made again.
 * @param [hp] Full hit points, if they differ from HT.
 */
export function checksDue(ht: unknown, before: unknown, after: unknown, lowest?: unknown, hp?: unknown): number {
  return thresholdsCrossed(body(ht, hp), freshFall(before, after, lowest)).length;
}

/**
 * The chance of passing every death check that a fall in hit points calls for.
 * @customfunction GURPS.SURVIVAL
 * @param ht HT.
 * @param before Hit points before the injury.
 * @param after Hit points after the injury.
 * @param [lowest] The lowest total of the last minute. Checks down to it are not made again.
 * @param [hp] Full hit points, if they differ from HT.
 */
export function survival(ht: unknown, before: unknown, after: unknown, lowest?: unknown, hp?: unknown): number {
  return survivalChance(body(ht, hp), freshFall(before, after, lowest));
}

/**
 * Judges a success roll. Gives a row: outcome (critical, success, failure or fumble) and margin.
 * @customfunction GURPS.CHECK
 * @param target The number to roll at or under, after modifiers.
 * @param roll The total of the three dice.
 */
export function check(target: unknown, roll: unknown): unknown[][] {
  const { outcome, margin } = judge(integer(target, arg.target), read.threeDice(roll, arg.roll));
  return [[outcome, margin]];
}

/**
 * The odds of a success roll. Gives a row: the chances of critical, success, failure and fumble.
 * @customfunction GURPS.ODDS
 * @param target The number to roll at or under, after modifiers.
 */
export function odds(target: unknown): number[][] {
  const { critical, success, failure, fumble } = outcomeOdds(integer(target, arg.target));
  return [[critical, success, failure, fumble]];
}

/**
 * The size modifier of a target.
 * @customfunction GURPS.SIZEMOD
 * @param size Metres, or text such as 15cm.
 */
export function sizeMod(size: unknown): number {
  return sizeModifier(measure(size, arg.size));
}

/**
 * The speed/range modifier. It is a bonus under 2 m.
 * @customfunction GURPS.RANGEMOD
 * @param distance Metres, or text such as 30cm.
 * @param [speed] Metres a second.
 */
export function rangeMod(distance: unknown, speed?: unknown): number {
  return rangeModifier(onTable(metres(distance, arg.distance) + metres(speed, arg.speed), arg.distance));
}

/**
 * The modifier to a vision roll: speed/range, size and 4. At +5 or more the GM may waive the roll.
 * @customfunction GURPS.VISION
 * @param distance Metres, or text such as 30cm.
 * @param size The target's size in metres, or text such as 15cm.
 * @param [speed] The target's speed in metres a second.
 * @param [options] Any of: active (looking for ten seconds), nearsighted, farsighted.
 * @param [bonus] Anything else, such as a conspicuous colour or ILLUM.MOD for the light.
 */
export function vision(
  distance: unknown,
  size: unknown,
  speed?: unknown,
  options?: unknown[][],
  bonus?: unknown,
): number {
  const chosen = read.visionOptions(options, arg.options);
  const eyes = { nearsighted: chosen.has('nearsighted'), farsighted: chosen.has('farsighted') };
  const range = apparentDistance(metres(distance, arg.distance), eyes) + metres(speed, arg.speed);
  const modifier = visionModifier(onTable(range, arg.distance), measure(size, arg.size), chosen.has('active'));
  return modifier + integer(bonus, arg.bonus);
}

/**
 * The greatest distance in metres at which a still target that was missed is noticed without a new roll.
 * @customfunction GURPS.SPOTRANGE
 * @param distance How far away the target was when the roll failed.
 * @param missedBy The margin of failure, with either sign.
 */
export function spotRange(distance: unknown, missedBy: unknown): number {
  const range = spottingRange(measure(distance, arg.distance), Math.abs(integer(missedBy, arg.missedBy)));
  if (range === undefined) throw problems.neverSpotted(arg.missedBy, missedBy);
  return range;
}

/**
 * The score for a sense roll.
 * @customfunction GURPS.SENSE
 * @param iq IQ.
 * @param [alertness] Levels of Alertness.
 * @param [acute] Levels of the matching Acute sense.
 * @param [modifier] Everything else: traits, powers, equipment and the situation.
 */
export function sense(iq: unknown, alertness?: unknown, acute?: unknown, modifier?: unknown): number {
  return senseScore(
    count(iq, arg.iq),
    integer(alertness, arg.alertness),
    integer(acute, arg.acute),
    integer(modifier, arg.modifier),
  );
}

/**
 * An animal's score for a sense roll.
 * @customfunction GURPS.ANIMALSENSE
 * @param animal dog, snake or typical animal.
 * @param sense vision, hearing, taste, smell or touch.
 * @param [stimulus] moving or vibration, to which some animals are keener.
 */
export function animalSense(animal: unknown, sense: unknown, stimulus?: unknown): number {
  const kind = read.animal(animal, arg.animal);
  const used = read.sense(sense, arg.sense);
  const score = animalSenseScore(kind, used, read.stimulus(stimulus, arg.stimulus));
  if (score !== undefined) return score;
  throw problems.noSuchSense(arg.sense, words.animalNames.label(kind), words.senseWords.label(used));
}

/**
 * The sense that a supernatural power rolls as: vision, hearing, taste, smell, touch or other.
 * @customfunction GURPS.POWERSENSE
 * @param power A power such as sonar or aura sensing.
 * @param [medium] How it works, where that matters: a sense, direct, radio waves or directional hearing.
 * @param [lang] en (the default) or ja.
 */
export function powerSense(power: unknown, medium?: unknown, lang?: unknown): string {
  const name = read.power(power, arg.power);
  const used = senseOfPower(name, read.medium(medium, arg.medium));
  if (used) return words.senseWords.label(used)[language(lang, arg.lang)];
  throw name === 'extended sense' ? problems.needsSense(arg.medium) : problems.notPhysical(arg.power, power);
}

/**
 * The total of one armour or several layers. Gives a row: PD, PD against impaling, DR, DR against impaling, kg, cost.
 * @customfunction GURPS.ARMOR
 * @param layers Names in any order: a range, or text split by commas or slashes.
 * @param [deflect] The Deflect level of each enchanted layer. The highest counts.
 * @param [fortify] The Fortify level of each enchanted layer. The highest counts.
 * @param [table] Your own armour: rows of name, those six figures and role (outer, plate, inner, uncounted or barred).
 */
export function armor(
  layers: unknown[][],
  deflect?: unknown[][],
  fortify?: unknown[][],
  table?: unknown[][],
): number[][] {
  const enchantments = { deflect: read.levels(deflect, arg.deflect), fortify: read.levels(fortify, arg.fortify) };
  const total = wornArmour(layers, enchantments, armoury(table, arg.table), arg.layers);
  return [[total.pd, total.pdImpaling, total.dr, total.drImpaling, total.kg, total.cost]];
}

/**
 * Why GURPS.ARMOR has no total for these layers, as text to show in a cell. Empty if it has one.
 * @customfunction GURPS.ARMORCHECK
 * @param layers Names in any order: a range, or text split by commas or slashes.
 * @param [table] Your own armour, as for GURPS.ARMOR.
 * @param [lang] en (the default) or ja.
 */
export function armorCheck(layers: unknown[][], table?: unknown[][], lang?: unknown): string {
  return whyNotWorn(layers, table)[language(lang, arg.lang)];
}

/**
 * The set of partial armour that stands in for a full suit. Gives a row: kg, cost.
 * @customfunction GURPS.SETTOTAL
 * @param suit A full suit, such as scale.
 * @param [variant] cheap (clothes), scale limbs or nanban (scale), or greathelm (half plate).
 */
export function setTotal(suit: unknown, variant?: unknown): number[][] {
  const { kg, cost } = armourSet(suit, variant);
  return [[kg, cost]];
}

/**
 * A column of the pieces of partial armour that stand in for a full suit.
 * @customfunction GURPS.SETPIECES
 * @param suit A full suit, such as scale.
 * @param [variant] cheap (clothes), scale limbs or nanban (scale), or greathelm (half plate).
 * @param [lang] en (the default) or ja.
 */
export function setPieces(suit: unknown, variant?: unknown, lang?: unknown): string[][] {
  return armourSet(suit, variant).pieces.map((piece) => [pieceNames.label(piece)[language(lang, arg.lang)]]);
}

/**
 * Basic damage for ST up to 20. Gives a row: thrust, swing.
 * @customfunction GURPS.DAMAGE
 * @param st ST.
 */
export function damage(st: unknown): string[][] {
  const { thrust, swing } = damageForStrength(st, arg.st);
  return [[printDice(thrust), printDice(swing)]];
}

/**
 * How a weapon strikes with any of its parts. Gives a row for each: part, skill, to-hit, damage, type, after-effect.
 * @customfunction GURPS.STRIKE
 * @param weapon The kind of weapon, such as sword, spear, bow or long gun.
 * @param [part] A part such as flat, hilt, butt or stock, or swing or thrust. Leave it out for every way to strike.
 * @param [st] The wielder's ST, or thrust and swing as 2d/4d. Without it, damage is given as sw+1.
 * @param [swing] The weapon's listed swing damage, such as sw+1 cut. Leave it out if there is none.
 * @param [thrust] The weapon's listed thrust damage, such as thr+2 imp. Leave it out if there is none.
 * @param [options] Any of: double-edged, curved, small, large, butt cap.
 * @param [quality] Damage added by a fine, vibrating or monowire edge.
 * @param [magic] Damage added by enchantment.
 * @param [punch] The wielder's punch damage, such as 1d-2, for blows with a hilt, grip or pistol butt.
 * @param [lang] en (the default) or ja.
 */
export function strike(
  weapon: unknown,
  part?: unknown,
  st?: unknown,
  swing?: unknown,
  thrust?: unknown,
  options?: unknown[][],
  quality?: unknown,
  magic?: unknown,
  punch?: unknown,
  lang?: unknown,
): unknown[][] {
  const all = strikes({
    kind: read.weapon(weapon, arg.weapon),
    swing: read.swing(swing, arg.swing),
    thrust: read.thrust(thrust, arg.thrust),
    traits: read.traits(options, arg.options),
    quality: integer(quality, arg.quality),
    magic: integer(magic, arg.magic),
  });
  const wanted = read.part(part, arg.part);
  const wielder = { basic: read.strength(st, arg.st), punch: read.punch(punch, arg.punch) };
  const chosen = wanted ? strikesWith(wanted, all) : all;
  if (chosen.length > 0) return chosen.map((each) => strikeCells(each, wielder, language(lang, arg.lang)));
  const allowed = all.map((each) => partWords.label(each.part));
  throw problems.noSuchStrike(arg.part, part, allowed);
}

/**
 * The ST that an animal without hands brings to an action in close combat.
 * @customfunction GURPS.QUADST
 * @param st The animal's full ST.
 * @param action An action such as takedown, pin, break free, slam or all-leg trap.
 */
export function quadSt(st: unknown, action: unknown): number {
  const attempted = read.action(action, arg.action);
  const strength = quadrupedStrength(count(st, arg.st), attempted);
  if (strength === undefined) throw problems.needsHands(arg.action, words.strengthActions.label(attempted));
  return strength;
}

/**
 * What a quadruped's weight adds to a pin: 1 for each full 50 kg by which it is the heavier.
 * @customfunction GURPS.PINBONUS
 * @param animalKg The animal's weight in kg.
 * @param foeKg Its foe's weight in kg.
 */
export function pinBonus(animalKg: unknown, foeKg: unknown): number {
  return quadrupedPinBonus(amount(animalKg, arg.animalKg), amount(foeKg, arg.foeKg));
}

/**
 * The distance in metres between two squares. A diagonal step is 1.5.
 * @customfunction GURPS.GRIDDIST
 * @param dx Squares across, with either sign.
 * @param dy Squares up or down, with either sign.
 */
export function gridDist(dx: unknown, dy: unknown): number {
  return gridDistance(integer(dx, arg.dx), integer(dy, arg.dy));
}

/**
 * One step on squares. Gives a row: its cost in Move, and its arc (front, left, right or back).
 * @customfunction GURPS.GRIDSTEP
 * @param right 1 for right, -1 for left, or 0.
 * @param forward 1 for forward, -1 for back, or 0.
 */
export function gridStep(right: unknown, forward: unknown): unknown[][] {
  const { cost, arc } = step(read.oneSquare(right, arg.right), read.oneSquare(forward, arg.forward));
  if (cost === 0) throw problems.noStep(arg.forward);
  return [[cost, arc]];
}

/**
 * A chart of the squares within a distance of the centre, for area spells and blasts.
 * @customfunction GURPS.GRIDAREA
 * @param distance Metres from the centre square, which is 0.
 */
export function gridArea(distance: unknown): unknown[][] {
  const limit = metres(distance, arg.distance);
  checkResultSize((2 * Math.floor(limit) + 1) ** 2, arg.distance);
  return areaChart(limit).map((row) => row.map((square) => square ?? ''));
}

/**
 * A chart of the squares that a melee weapon reaches. The attacker is the 0 in the bottom row, facing up.
 * @customfunction GURPS.GRIDREACH
 * @param reach The weapon's reach in metres.
 */
export function gridReach(reach: unknown): unknown[][] {
  const limit = metres(reach, arg.reach);
  checkResultSize((2 * Math.floor(limit) + 1) * (Math.floor(limit) + 1), arg.reach);
  return reachChart(limit).map((row) => row.map((square) => square ?? ''));
}

/**
 * The target of the aging roll for IQ, before medicine and other modifiers.
 * @customfunction GURPS.AGING
 * @param iq IQ.
 * @param ht HT.
 * @param world standard (HT), magic (IQ), best (the higher) or average (rounded down).
 */
export function aging(iq: unknown, ht: unknown, world: unknown): number {
  return mindAgingTarget(count(iq, arg.iq), count(ht, arg.ht), read.world(world, arg.world));
}

/**
 * The order of turns, with hazards, illusions and swarms. Gives a row for each turn: who acts, and what they maintain.
 * @customfunction GURPS.TURNORDER
 * @param actors In seating order, rows of name, Move, kind (character, hazard, illusion or swarm) and controller.
 * @param [order] move (the default) or clockwise.
 */
export function turnOrder(actors: unknown[][], order?: unknown): string[][] {
  const turns = orderOfTurns(actorRows(actors, arg.actors), read.ordering(order, arg.order));
  return turns.map(({ actor, maintains }) => [actor.name, maintains.map(({ name }) => name).join(', ')]);
}
