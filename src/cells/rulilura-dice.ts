import type { Expression } from '../dice/expression';
import { CommandFault } from '../dice/fault';
import { parseCommand } from '../dice/parse';
import { ruliluraProblems } from '../i18n/rulilura/problems';
import { count, parseNumber } from './numbers';
import type { Reader } from './reader';

/** Dice to add up, or a fixed number. */
export const diceOrNumber: Reader<Expression> = (cell, subject) => {
  if (typeof cell !== 'string' || parseNumber(cell) !== undefined) return count(cell, subject);
  try {
    const { roll, comment } = parseCommand(cell.replace(/\s*([-+－＋])\s*/g, '$1'));
    if (roll.kind === 'sum' && !roll.comparison && comment === '') return roll.expression;
  } catch (error) {
    if (!(error instanceof CommandFault)) throw error;
  }
  throw ruliluraProblems.notDice(subject, cell);
};
