import { diceFrom } from '../../src/dice/random';

/** Dice that fall as listed. */
export function loadedDice(...faces) {
  return (sides) => {
    const face = faces.shift();
    if (!(face >= 1 && face <= sides)) throw new Error(`Loaded dice gave ${face} for a d${sides}`);
    return face;
  };
}

/** Dice that fall the same way for the same seed. */
export function seededDice(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return again ^ (again >>> 15);
  };
  return diceFrom((words) => words.set(words.map(next)));
}
