import { cryptoDice, diceFrom, rollDice } from '../../src/dice/random';
import { seededDice } from '../support/dice';
import { unfairness } from '../support/fairness';

const diceFromWords = (...first) => diceFrom((words) => words.set(first));

test('words that would favour the low faces are thrown away', () => {
  // 2^32 leaves a remainder of 4 when divided by 6, and of 96 when divided by 100.
  expect(diceFromWords(2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5)(6)).toBe(6);
  expect(diceFromWords(2 ** 32 - 96, 2 ** 32 - 97)(100)).toBe(100);
  expect(diceFromWords(2 ** 32 - 1)(8)).toBe(8);
});

test('each word is used once, across refills', () => {
  let next = 0;
  const rollDie = diceFrom((words) => words.set(words.map(() => next++)));
  expect(rollDice(rollDie, 1000, 1000)).toEqual(Array.from({ length: 1000 }, (_, index) => index + 1));
});

test.each([6, 10, 100])('a d%i is fair on even words', (sides) => {
  expect(unfairness(seededDice(sides), sides, 60_000)).toBeLessThan(1);
});

test('the measure of fairness notices a loaded die', () => {
  const fair = seededDice(1);
  expect(unfairness((sides) => (fair(50) === 1 ? 1 : fair(sides)), 6, 60_000)).toBeGreaterThan(1);
});

test('the real source gives faces of the die', () => {
  expect(rollDice(cryptoDice, 1000, 6).filter((face) => ![1, 2, 3, 4, 5, 6].includes(face))).toEqual([]);
});
