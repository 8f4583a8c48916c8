import fc from 'fast-check';
import { call, message } from '../../support/functions';

test.each([
  [[13], [-13, -20, -26, -33, -39, -46, -52, -59], -65],
  [[13, 143], [-13, -20, -26, -33, -39, -46, -52, -59], -65],
  [[10, ''], [-10, -15, -20, -25, -30, -35, -40, -45], -50],
  [[15, 6], [-15, -23], -30],
  [[1], [-1, -2, -3, -4], -5],
])('HT and HP %j check at %j and die at %i', (body, thresholds, death) => {
  expect(call('GURPS.DEATHCHECKS', ...body)).toEqual(thresholds.map((total) => [total]));
  expect(call('GURPS.DEATHAT', ...body)).toBe(death);
});

test('a body that dies before its first check has none', () => {
  expect(call('GURPS.DEATHCHECKS', 15, 3)).toBe('#N/A');
  expect(message('GURPS.DEATHCHECKS', 15, 3).en).toContain('automatic at -15');
});

test('a blank HT is refused', () => {
  expect(message('GURPS.DEATHAT', null).ja).toContain('生命力');
});

test.each([
  ['healed and falling short of the next threshold', [10, -3, -14, -11], 0, 1],
  ['healed and landing on the next threshold', [10, -3, -15, -11], 1, 0.5],
  ['a blow across two thresholds', [10, 0, -15], 2, 0.25],
  ['starting on a threshold', [10, -10, -14], 0, 1],
  ['healing', [10, -20, -3], 0, 1],
  ['automatic death', [10, 0, -50], 0, 0],
  ['automatic death by low HP', [15, 6, -30, null, 6], 0, 0],
  ['very high HT, which still fails on 17', [20, 0, -20], 1, 212 / 216],
])('%s', (_, args, checks, chance) => {
  expect(call('GURPS.CHECKSDUE', ...args)).toBe(checks);
  expect(call('GURPS.SURVIVAL', ...args)).toBe(chance);
});

test('two blows call for as many checks as one blow of their sum', () => {
  const blow = fc.nat(40);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 25 }), blow, blow, (ht, first, second) => {
      fc.pre(first + second < 5 * ht);
      const due = (before, after) => call('GURPS.CHECKSDUE', ht, before, after);
      expect(due(0, -first) + due(-first, -first - second)).toBe(due(0, -first - second));
    }),
  );
});
