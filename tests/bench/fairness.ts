import { cryptoDice } from '../../src/dice/random';
import { unfairness } from '../support/fairness';
import { under } from './measure';

const THROWS = 6_000_000;

/** Two dice in a row as one of 36 sides, which is uneven if a die depends on the one before. */
const pairOfD6 = () => (cryptoDice(6) - 1) * 6 + cryptoDice(6);

export function measureFairness() {
  const line = (name, rollDie, sides) =>
    under(`Chi-square of ${name}`, unfairness(rollDie, sides, THROWS), 1, '× critical');
  return [...[6, 10, 100].map((sides) => line(`a d${sides}`, cryptoDice, sides)), line('pairs of d6', pairOfD6, 36)];
}
