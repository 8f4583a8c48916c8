import fc from 'fast-check';
import { outcomeOf, paste, rollOn } from '../../support/commands';
import { seededDice } from '../../support/dice';

const { DynamicLoader } = nodeRequire('bcdice');

const number = (min, max) => fc.integer({ min, max });
const spelled = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const maybe = (part) => fc.oneof(fc.constant(''), part);
const modifier = maybe(spelled(fc.constantFrom('+', '-'), number(0, 5)));
const dice = spelled(number(1, 5), 'D', fc.constantFrom(4, 6, 10, 100));
const product = fc.oneof(
  dice,
  spelled('(', dice, modifier, ')*', number(1, 3)),
  spelled('(', dice, modifier, ')/', number(1, 4), fc.constantFrom('', 'U', 'R')),
);
const comparison = spelled(fc.constantFrom('<=', '>=', '<', '>', '=', '<>'), number(0, 30));

/** Rolls each command in BCDice, then gives us the same dice twice: typed, and as BCDice's own line. */
async function compare(system, judging, commands, check) {
  const GameSystem = await new DynamicLoader().dynamicLoad(system);
  fc.assert(
    fc.property(commands, fc.integer(), (command, seed) => {
      const bcdice = new GameSystem(command);
      bcdice.randomizer.$random = seededDice(seed);
      const rolled = jest.spyOn(bcdice.randomizer, '$random');
      const theirs = bcdice.eval();
      const faces = rolled.mock.results.map(({ value }) => value);
      const [ours] = rollOn(command, faces, judging).rolls;
      check(ours, theirs);
      expect(paste(theirs.text, judging).rolls[0].result).toEqual(ours.result);
    }),
    { numRuns: 200 },
  );
}

test('sums and comparisons agree with BCDice', () => {
  const sums = spelled(product, maybe(spelled(fc.constantFrom('+', '-'), product)), modifier, maybe(comparison));
  return compare('DiceBot', {}, sums, (ours, theirs) => {
    expect(ours.outcome).toBe(outcomeOf(theirs));
    expect(ours.result.ja).toBe(
      theirs.text
        .split(' ＞ ')
        .slice(ours.outcome ? -2 : -1)
        .join('：'),
    );
  });
});

test('GURPS checks agree with BCDice', () => {
  const checks = fc.oneof(spelled('3D6', modifier, '<=', number(3, 20)), spelled(number(3, 20), '-3D6', modifier));
  return compare('GURPS', { game: 'gurps' }, checks, (ours, theirs) => {
    expect(ours.outcome).toBe(outcomeOf(theirs));
    expect(ours.result.ja).toContain(`度 ${/度：(-?\d+)/.exec(theirs.text)[1]}）`);
  });
});

test('Shadowrun hits agree with BCDice, and a cliffhanger is its glitch unless sixes explode', () => {
  const pools = spelled('(', number(1, 12), '+', number(0, 3), ')', fc.constantFrom('B6', 'B6@2', 'B6@5', 'R6'));
  return compare('ShadowRun5', {}, pools, (ours, theirs) => {
    expect(parseInt(ours.result.en)).toBe(Number(/成功数(\d+)/.exec(theirs.text)[1]));
    if (theirs.text.includes('B6')) expect(ours.outcome === 'fumble').toBe(theirs.text.includes('グリッチ'));
  });
});

test('Nechronica checks and attacks agree with BCDice', () => {
  const checks = spelled(maybe(number(1, 4)), fc.constantFrom('NC', 'NA'), modifier);
  return compare('Nechronica', {}, checks, (ours, theirs) => {
    expect(ours.outcome).toBe(outcomeOf(theirs));
    for (const part of ours.result.ja.split(/[：、]/)) expect(theirs.text).toContain(part);
  });
});
