import { printExpression, type Expression } from './expression';

export type Comparator = '<=' | '>=' | '<' | '>' | '=' | '<>';

export interface Comparison {
  readonly comparator: Comparator;
  readonly target: number;
}

/** `2D6+1`, `1D100<=60`. */
export interface SumRoll {
  readonly kind: 'sum';
  readonly expression: Expression;
  readonly comparison: Comparison | undefined;
}

/** A Shadowrun pool: `12B6@5`, or `12R6` with exploding sixes. */
export interface PoolRoll {
  readonly kind: 'pool';
  readonly pool: number;
  /** 0 is no limit. */
  readonly limit: number;
  readonly explode: boolean;
}

/** A Nechronica check or attack: `2NC+1`, `NA-1`. */
export interface NechronicaRoll {
  readonly kind: 'nechronica';
  readonly count: number;
  readonly modifier: number;
  readonly attack: boolean;
}

export type Roll = SumRoll | PoolRoll | NechronicaRoll;

/** A whole line: `x3 S2D6+1 ambush`. */
export interface Command {
  readonly roll: Roll;
  readonly repeats: number;
  readonly secret: boolean;
  /** Exactly as typed. */
  readonly comment: string;
}

export function holds({ comparator, target }: Comparison, total: number): boolean {
  switch (comparator) {
    case '<=':
      return total <= target;
    case '>=':
      return total >= target;
    case '<':
      return total < target;
    case '>':
      return total > target;
    case '=':
      return total === target;
    case '<>':
      return total !== target;
  }
}

/** The roll in half-width capitals, with its arithmetic done. */
export function printRoll(roll: Roll): string {
  switch (roll.kind) {
    case 'sum': {
      const { expression, comparison } = roll;
      return printExpression(expression) + (comparison ? `${comparison.comparator}${comparison.target}` : '');
    }
    case 'pool':
      return `${roll.pool}${roll.explode ? 'R' : 'B'}6${roll.limit > 0 ? `@${roll.limit}` : ''}`;
    case 'nechronica':
      return `${roll.count}N${roll.attack ? 'A' : 'C'}${roll.modifier > 0 ? '+' : ''}${roll.modifier || ''}`;
  }
}
