import fc from 'fast-check';
import { amount, count, decimal, integer, metres, percentile, refuseDate, whole } from '../../src/cells/numbers';
import { optional } from '../../src/cells/reader';
import { fullWidth } from '../support/full-width';
import { read, refusal } from '../support/readers';

test.each([
  ['１２', 12],
  [' 12　', 12],
  ['+2', 2],
  ['−3', -3],
  ['ー３', -3],
  ['±0', 0],
  ['-0', 0],
  ['1,000', 1000],
  ['¥1,000', 1000],
  ['￥１，０００', 1000],
  ['\\1,000', 1000],
  ['1,000円', 1000],
  ['＄560', 560],
  ['.5', 0.5],
  ['1,234.5', 1234.5],
])('%j is the number %d', (cell, value) => {
  expect(read(decimal(), cell)).toBe(value);
});

test('a whole number reads the same as text of either width, with or without separators', () => {
  fc.assert(
    fc.property(fc.integer(), (value) => {
      for (const text of [String(value), value.toLocaleString('en'), fullWidth(value.toLocaleString('en'))]) {
        expect(read(integer, text)).toBe(value);
      }
    }),
  );
});

test.each([null, undefined, '', '　', 0, -0, '0', '０'])('%j is blank', (cell) => {
  expect([integer, amount, percentile, metres].map((reader) => read(reader, cell))).toEqual([0, 0, 0, 0]);
  expect(read(optional(count, 'fallback'), cell)).toBe('fallback');
});

test('the noise of binary fractions does not make a number fractional', () => {
  expect(read(count, 0.1 * 3 * 10)).toBe(3);
});

test.each([
  [integer, '1,5', 'could be a decimal or a list'],
  [integer, '0,500', 'could be a decimal or a list'],
  [integer, '0x10', 'is not a number'],
  [integer, 'Infinity', 'is not a number'],
  [integer, NaN, 'is not a number'],
  [integer, true, 'TRUE is not a number'],
  [integer, { type: 'Entity' }, 'a linked data type is not a number'],
  [integer, 1.5, 'is not a whole number'],
  [integer, 1e300, 'is too large'],
  [integer, '9'.repeat(400), 'is too large'],
  [count, -1, 'Use 0 or more'],
  [whole({ max: 200 }), 201, 'Use 200 or less'],
  [percentile, 0.6, 'enter 60 without the % sign'],
  [percentile, '%', 'is not a number'],
  [metres, '5ft', 'is not a length'],
  [metres, '1,5m', 'could be a decimal or a list'],
  [metres, '-1m', 'is too small'],
])('refusal %#: %p, %j', (reader, cell, message) => {
  expect(refusal(reader, cell)).toMatchObject({ kind: 'invalid', en: expect.stringContaining(message) });
});

test('a message names the argument, what arrived and what would work', () => {
  expect(refusal(count, 'many')).toEqual({
    kind: 'invalid',
    en: 'size: “many” is not a number. Enter one such as 12.',
    ja: '大きさ：「many」は数値ではありません。12 のように入力してください。',
  });
});

test('a message shortens a long cell', () => {
  expect(refusal(count, `${'1'.repeat(32_000)}x`).en).toContain(`“${'1'.repeat(40)}…”`);
});

test.each([
  [60, 60],
  ['60%', 60],
  ['－２０ ％', -20],
])('%j is the percentile %d', (cell, value) => {
  expect(read(percentile, cell)).toBe(value);
});

test.each([
  [2, 2],
  ['2', 2],
  ['15cm', 0.15],
  ['７０㎝', 0.7],
  ['1.5 M', 1.5],
  ['1.1km', 1100],
  ['3メートル', 3],
  ['30センチ', 0.3],
])('%j is %d metres', (cell, value) => {
  expect(read(metres, cell)).toBe(value);
});

test('a pair that Excel turned into a date gets the cure', () => {
  const pair = (cell, subject) => refuseDate(cell, subject, '3/1');
  expect(refusal(pair, 46082).en).toContain("('3/1)");
  expect(() => read(pair, 999)).not.toThrow();
});
