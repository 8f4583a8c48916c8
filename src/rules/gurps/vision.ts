import { farthestWith, rangeModifier, sizeModifier } from './measures';

export type VisionOption = 'active' | 'nearsighted' | 'farsighted';

export interface Eyes {
  readonly nearsighted: boolean;
  readonly farsighted: boolean;
}

export const VISION_BASE = 4;
/** For ten seconds of looking. Every other sense suffers as much meanwhile. */
export const ACTIVE_LOOK = 4;
const FARSIGHTED_NEAREST = 2;

/** The distance that these eyes look up in the table, before speed is added. */
export function apparentDistance(distance: number, { nearsighted, farsighted }: Eyes): number {
  return Math.max(nearsighted ? distance * 2 : distance, farsighted ? FARSIGHTED_NEAREST : 0);
}

/** `range` is apparent distance plus speed. */
export function visionModifier(range: number, size: number, active: boolean): number {
  return rangeModifier(range) + sizeModifier(size) + VISION_BASE + (active ? ACTIVE_LOOK : 0);
}

/** The range at which the penalty has shrunk by the margin of failure, if any is near enough. */
export function spottingRange(range: number, missedBy: number): number | undefined {
  return farthestWith(rangeModifier(range) + missedBy);
}
