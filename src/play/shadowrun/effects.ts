import { effectsText as text, healthText } from '../../i18n/shadowrun/play';
import { gearUses } from '../../i18n/shadowrun/sheet-words';
import type { Text } from '../../i18n/text';
import { edgeLeft } from '../../rules/shadowrun/character';
import { conditionOf } from '../../rules/shadowrun/condition';
import { isBroken, ratingNow, type Gear } from '../../rules/shadowrun/gear';
import type { Options } from '../../rules/shadowrun/options';
import type { Runner } from '../../rules/shadowrun/runner';

function itemEffects(before: Gear, after: Gear, options: Options): Text[] {
  const [from, to] = [ratingNow(before, options), ratingNow(after, options)];
  if (from !== to) return [text.rating(after.name, from, to, isBroken(after, options))];
  return before.use === after.use ? [] : [text.use(after.name, gearUses.label(after.use))];
}

/** What changed about a runner, for the log and for the price shown before confirming. */
export function effectsOn(before: Runner, after: Runner): Text[] {
  const [was, is] = [before.character, after.character];
  const differences = [
    [text.physical, is.physical - was.physical],
    [text.stun, is.stun - was.stun],
    [text.strain, is.strain - was.strain],
    [text.edge, edgeLeft(is) - edgeLeft(was)],
    [text.bill, is.repairsPaid - was.repairsPaid],
  ] as const;
  return [
    ...differences.filter(([, by]) => by !== 0).map(([describe, by]) => describe(by)),
    ...after.gear.flatMap((item, index) => itemEffects(before.gear[index] ?? item, item, after.options)),
  ];
}

/** What the GM must not miss. */
export function dangersTo(before: Runner, after: Runner, knockedDown: boolean): Text[] {
  const { health } = conditionOf(after);
  const falls = health !== 'standing' && health !== conditionOf(before).health;
  return [...(knockedDown ? [text.knockedDown] : []), ...(falls ? [healthText[health]] : [])];
}
