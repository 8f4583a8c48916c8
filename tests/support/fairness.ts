/** Chi-square over its critical value at p = 0.001 (Wilson–Hilferty). Fair dice stay under 1. */
export function unfairness(rollDie, sides, throws) {
  const counts = new Array(sides).fill(0);
  for (let thrown = 0; thrown < throws; thrown++) counts[rollDie(sides) - 1]++;
  const expected = throws / sides;
  const chiSquare = counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  const freedom = sides - 1;
  const variance = 2 / (9 * freedom);
  return chiSquare / (freedom * (1 - variance + 3.0902 * Math.sqrt(variance)) ** 3);
}
