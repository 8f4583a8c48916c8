import { diceCount, readAtom, readFixed, readSum } from './arithmetic';
import type { Command, Comparator, Comparison, NechronicaRoll, PoolRoll, Roll, SumRoll } from './command';
import { countDice } from './expression';
import { CommandFault } from './fault';
import { MAX_DICE } from './random';
import { Scanner } from './scanner';

export const MAX_COMMAND_LENGTH = 500;
export const MAX_REPEATS = 100;

const REPEAT = /(?:X|×|REP(?:EAT)?)(?=\d)/y;
/** BCDice's lookups in the rulebooks' tables. Its `D66` is one too, and no 66-sided die. */
const TABLE = /(?:FEAR|REACT|H?CRT|M?FMB|HIT|YS?FMB|YSCRT|NM[NE]?|D66[ANSD]?)(?![\dA-Z])/y;
const COMPARATOR = /[<>]=?|=[<>=]?|!=|[≤≥≠]/y;
const COMPARATOR_SPELLINGS: Readonly<Record<string, Comparator>> = {
  '=<': '<=',
  '≤': '<=',
  '=>': '>=',
  '≥': '>=',
  '==': '=',
  '!=': '<>',
  '≠': '<>',
};
/** What follows the space in `2D6 + 1` or `3D6 <=12` is surely meant as part of the roll. */
const SPACED_OUT = /(?:[-+*/=@] +|[<>≤≥]=? *-?)[\d(]/y;

function readComparison(scanner: Scanner): Comparison | undefined {
  const spelling = scanner.take('<>') ? '<>' : scanner.match(COMPARATOR)?.[0];
  if (spelling === undefined) return undefined;
  return {
    comparator: COMPARATOR_SPELLINGS[spelling] ?? (spelling as Comparator),
    target: readFixed(scanner, readSum),
  };
}

function readSumRoll(scanner: Scanner): SumRoll {
  const start = scanner.position;
  const expression = readSum(scanner);
  const dice = countDice(expression);
  if (dice > MAX_DICE) throw scanner.faultSince(start, 'diceCount');
  const comparison = readComparison(scanner);
  if (dice > 0) return { kind: 'sum', expression, comparison };
  throw scanner.peek() === ' ' ? scanner.faultSince(start, 'noDice') : scanner.faultAhead('unexpected');
}

function readLimit(scanner: Scanner, explode: boolean): number {
  const start = scanner.position;
  const echoed = scanner.take('LIMIT[');
  if (!echoed && !scanner.take('@')) return 0;
  const limit = readFixed(scanner, readAtom);
  if (echoed) scanner.take(']');
  // BCDice reads the `@5` of `12R6@5` as "5s explode too", which nobody who types it means.
  if (explode) throw scanner.faultSince(start, 'explodingLimit');
  if (limit < 0) throw scanner.faultSince(start, 'negativeLimit');
  return limit;
}

/** What follows the `12B` of `12B6@5`, or of BCDice's echo of it, `12B6[6]Limit[5]>=5`. */
function readPool(scanner: Scanner, pool: number, explode: boolean): PoolRoll {
  const sidesStart = scanner.position;
  if (scanner.digits() !== 6) throw scanner.faultSince(sidesStart, 'poolSides');
  scanner.take('[6]');
  const limit = readLimit(scanner, explode);
  const comparisonStart = scanner.position;
  const comparison = readComparison(scanner);
  if (comparison && (comparison.comparator !== '>=' || comparison.target !== 5)) {
    throw scanner.faultSince(comparisonStart, 'poolTarget');
  }
  return { kind: 'pool', pool, limit, explode };
}

function readModifier(scanner: Scanner): number {
  return scanner.peek() === '+' || scanner.peek() === '-' ? readFixed(scanner, readSum) : 0;
}

function readNechronica(scanner: Scanner, count: number): NechronicaRoll | undefined {
  if (scanner.take('NC')) return { kind: 'nechronica', count, modifier: readModifier(scanner), attack: false };
  if (scanner.take('NA')) return { kind: 'nechronica', count, modifier: readModifier(scanner), attack: true };
  // The older spelling: `1R10+2` is a check, and `1R10+2[1]` an attack.
  if (!scanner.take('R10')) return undefined;
  return { kind: 'nechronica', count, modifier: readModifier(scanner), attack: scanner.take('[1]') };
}

/** A roll whose letter names a game. It leaves the scanner anywhere when there is none. */
function readGameRoll(scanner: Scanner): Roll | undefined {
  const start = scanner.position;
  const first = scanner.peek();
  if (first === 'N') return readNechronica(scanner, 1);
  if (first !== '(' && (first < '0' || first > '9')) return undefined;
  const atom = readAtom(scanner);
  const letter = scanner.peek();
  if (letter !== 'B' && letter !== 'R' && letter !== 'N') return undefined;
  const count = diceCount(scanner, atom, start);
  const nechronica = readNechronica(scanner, count);
  if (nechronica || letter === 'N') return nechronica;
  scanner.position++;
  return readPool(scanner, count, letter === 'R');
}

function readRoll(scanner: Scanner): Roll {
  const start = scanner.position;
  if (scanner.sees(TABLE)) throw scanner.faultAhead('table');
  const gameRoll = readGameRoll(scanner);
  if (gameRoll) return gameRoll;
  scanner.position = start;
  return readSumRoll(scanner);
}

function readRepeats(scanner: Scanner): number {
  const start = scanner.position;
  if (!scanner.match(REPEAT)) return 1;
  const repeats = scanner.digits() ?? 0;
  if (scanner.peek() !== ' ' || repeats < 1 || repeats > MAX_REPEATS) throw scanner.faultSince(start, 'repeats');
  scanner.skipSpaces();
  return repeats;
}

/** Reads a line in BCDice's notation, or throws a `CommandFault`. */
export function parseCommand(text: string): Command {
  if (text.length > MAX_COMMAND_LENGTH)
    throw new CommandFault('tooLong', { start: MAX_COMMAND_LENGTH, end: text.length });
  if (text.trim() === '') throw new CommandFault('empty', { start: 0, end: text.length });
  const scanner = new Scanner(text);
  scanner.skipSpaces();
  const secretFirst = scanner.take('S');
  const repeats = readRepeats(scanner);
  const secret = secretFirst || scanner.take('S');
  const roll = readRoll(scanner);
  if (scanner.peek() !== ' ') throw scanner.faultAhead('unexpected');
  const end = scanner.position;
  scanner.skipSpaces();
  if (scanner.sees(SPACED_OUT)) throw scanner.faultSince(end, 'spaceInCommand');
  return { roll, repeats, secret, comment: text.slice(scanner.position).trimEnd() };
}
