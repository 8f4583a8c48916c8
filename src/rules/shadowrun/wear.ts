/** `step` takes a point for each wear. `halve` takes half the rating for the first and the rest for the second. */
export type WearMode = 'step' | 'halve';

export interface Worn {
  /** Negative for gear that gives opponents a penalty. */
  readonly rating: number;
  readonly wear: number;
  /** Points mended since the wear was taken. */
  readonly repaired: number;
}

/** The rating now. Wear moves it toward 0 and never past; repairs move it back, up to the full rating. */
export function currentRating({ rating, wear, repaired }: Worn, mode: WearMode): number {
  const full = Math.abs(rating);
  const left = mode === 'halve' ? halved(full, wear) : Math.max(0, full - wear);
  const now = Math.min(full, left + repaired);
  return now === 0 ? 0 : Math.sign(rating) * now;
}

function halved(full: number, wear: number): number {
  if (wear === 0) return full;
  return wear === 1 && full > 1 ? Math.ceil(full / 2) : 0;
}
