import { succeeded } from '../../outcome';
import { opposedWinner } from '../check';
import { rollCheck, type Step } from './events';
import type { OrderOf } from './orders';
import { findUnit, type Unit } from './state';

export const NO_COVER_MODIFIER = -20;

export function hide(step: Step, unit: Unit, { chance, cover, hex }: OrderOf<'hide'>): void {
  const { outcome, margin } = rollCheck(step, unit.name, 'hide', chance + (cover ? 0 : NO_COVER_MODIFIER));
  if (!succeeded(outcome)) return;
  unit.hiddenBy = margin;
  unit.hex = hex;
  step.events.push({ kind: 'hides', unit: unit.name });
}

export function reveal({ events }: Step, unit: Unit): void {
  if (unit.hiddenBy === undefined) return;
  unit.hiddenBy = undefined;
  events.push({ kind: 'revealed', unit: unit.name });
}

/** The scout must beat the margin by which a unit hid. A tie leaves it hidden. */
export function scout(step: Step, unit: Unit, { chance, hex, hiddenThere }: OrderOf<'scout'>): void {
  step.events.push({ kind: 'scouts', unit: unit.name, hex });
  const check = rollCheck(step, unit.name, 'scout', chance);
  for (const quarry of step.battle.units) {
    if (!hiddenThere.includes(quarry.name) || quarry.hiddenBy === undefined) continue;
    if (opposedWinner(check, { outcome: 'success', margin: quarry.hiddenBy }) !== 1) continue;
    quarry.hiddenBy = undefined;
    step.events.push({ kind: 'found', unit: unit.name, target: quarry.name });
  }
}

/** Looks a mech over for a self-destruct device. */
export function inspect(step: Step, unit: Unit, { chance, target }: OrderOf<'inspect'>): void {
  const subject = findUnit(step.battle, target);
  if (!succeeded(rollCheck(step, unit.name, 'inspect', chance).outcome) || !subject) return;
  const device = subject.mech?.selfDestruct === true;
  if (device && !subject.knownTo.includes(unit.name)) subject.knownTo = [...subject.knownTo, unit.name];
  step.events.push({ kind: 'inspected', unit: unit.name, target, device });
}
