import { rollDice, type RollDie } from './random';

/** Each highest face adds one more die, which may add another. The dice first rolled come first. */
export function rollExplodingDice(rollDie: RollDie, count: number, sides: number): number[] {
  const faces = rollDice(rollDie, count, sides);
  for (const face of faces) if (face === sides) faces.push(rollDie(sides));
  return faces;
}
