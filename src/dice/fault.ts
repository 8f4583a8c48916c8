/** Why a dice command was refused. */
export type FaultReason =
  | 'empty'
  | 'tooLong'
  | 'unexpected'
  | 'numberExpected'
  | 'unclosedBracket'
  | 'spaceInCommand'
  | 'noDice'
  | 'diceInNumber'
  | 'numberTooLarge'
  | 'divisionByZero'
  | 'diceCount'
  | 'sides'
  | 'repeats'
  | 'poolSides'
  | 'poolTarget'
  | 'negativeLimit'
  | 'explodingLimit'
  | 'table';

/** A stretch of the text as it was typed. It is empty where something is missing. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export class CommandFault extends Error {
  constructor(
    readonly reason: FaultReason,
    readonly span: Span,
  ) {
    super(reason);
  }
}
