import { labelled, senseLog } from '../../i18n/gurps/log';
import { signed, type Text } from '../../i18n/text';
import { rangeModifier, sizeModifier } from '../../rules/gurps/measures';
import { isNearsighted, type Sense, type Stimulus } from '../../rules/gurps/senses';
import { ACTIVE_LOOK, apparentDistance, VISION_BASE, type Eyes } from '../../rules/gurps/vision';
import { lightModifier } from '../../rules/illumination/light';
import { levelOn, type Square } from '../../rules/illumination/scene';
import type { Campaign } from '../campaign';
import type { Character } from './characters';
import { sceneOf } from './scene';

export interface View {
  readonly distance: number;
  readonly size: number;
  readonly speed: number;
  /** Where the target stands. Off the map, it has only the ambient light. */
  readonly square: Square | undefined;
  /** For infravision and the like. Glare still counts. */
  readonly seesInDark: boolean;
}

/** An attempt to notice something. Only vision has a `view`. */
export interface Look {
  readonly observer: Character;
  readonly target: string;
  readonly sense: Sense;
  readonly view?: View | undefined;
  readonly stimulus?: Stimulus | undefined;
  /** The observer is spending ten seconds on looking. */
  readonly isActive: boolean;
  readonly modifier: number;
}

export interface Modifier {
  readonly reason: keyof typeof senseLog.modifiers;
  readonly value: number;
}

export function eyesOf({ eyesight, animal }: Character, isMoving: boolean): Eyes {
  return {
    nearsighted: eyesight === 'nearsighted' || isNearsighted(animal, isMoving),
    farsighted: eyesight === 'farsighted',
  };
}

/** What is looked up in the speed/range table. */
export function rangeOf(observer: Character, { distance, speed }: View): number {
  return apparentDistance(distance, eyesOf(observer, speed > 0)) + speed;
}

function viewModifiers(campaign: Campaign, observer: Character, view: View): Modifier[] {
  const scene = sceneOf(campaign);
  const level = view.square ? levelOn(scene, view.square) : scene.ambient;
  return [
    { reason: 'range', value: rangeModifier(rangeOf(observer, view)) },
    { reason: 'size', value: sizeModifier(view.size) },
    { reason: 'base', value: VISION_BASE },
    { reason: 'light', value: lightModifier(view.seesInDark ? Math.max(0, level) : level) },
  ];
}

export function modifiersOf(campaign: Campaign, { observer, view, isActive, modifier }: Look): Modifier[] {
  const modifiers = view ? viewModifiers(campaign, observer, view) : [];
  if (isActive)
    modifiers.push(view ? { reason: 'active', value: ACTIVE_LOOK } : { reason: 'distracted', value: -ACTIVE_LOOK });
  if (modifier !== 0) modifiers.push({ reason: 'other', value: modifier });
  return modifiers;
}

export function modifierText({ reason, value }: Modifier): Text {
  return labelled(senseLog.modifiers[reason], signed(value));
}
