import type { RollDie } from './random';

/** `/` rounds down, `/U` up and `/R` to the nearest. */
export type Operator = '+' | '-' | '*' | '/' | '/U' | '/R';

/** Dice and arithmetic. Parts without dice are already worked out to a number. */
export type Expression =
  | number
  | { readonly kind: 'dice'; readonly count: number; readonly sides: number }
  | { readonly kind: 'negated' | 'bracketed'; readonly inner: Expression }
  | { readonly kind: 'operation'; readonly operator: Operator; readonly left: Expression; readonly right: Expression };

export function operate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return Math.floor(left / right);
    case '/U':
      return Math.ceil(left / right);
    case '/R':
      return Math.sign(left / right) * Math.round(Math.abs(left / right));
  }
}

/** Rolls the dice from left to right. */
export function evaluate(expression: Expression, rollDie: RollDie): number {
  if (typeof expression === 'number') return expression;
  switch (expression.kind) {
    case 'dice': {
      let total = 0;
      for (let rolled = 0; rolled < expression.count; rolled++) total += rollDie(expression.sides);
      return total;
    }
    case 'negated':
      return -evaluate(expression.inner, rollDie);
    case 'bracketed':
      return evaluate(expression.inner, rollDie);
    case 'operation':
      return operate(expression.operator, evaluate(expression.left, rollDie), evaluate(expression.right, rollDie));
  }
}

export function countDice(expression: Expression): number {
  if (typeof expression === 'number') return 0;
  if (expression.kind === 'dice') return expression.count;
  return expression.kind === 'operation'
    ? countDice(expression.left) + countDice(expression.right)
    : countDice(expression.inner);
}

/** A size that no result, and no step on the way to one, can exceed. */
export function largestSize(expression: Expression): number {
  if (typeof expression === 'number') return Math.abs(expression);
  if (expression.kind === 'dice') return expression.count * expression.sides;
  if (expression.kind !== 'operation') return largestSize(expression.inner);
  const { operator, left, right } = expression;
  if (operator === '*') return Math.max(1, largestSize(left)) * Math.max(1, largestSize(right));
  return largestSize(left) + largestSize(right);
}

export function printExpression(expression: Expression): string {
  if (typeof expression === 'number') return String(expression);
  switch (expression.kind) {
    case 'dice':
      return `${expression.count}D${expression.sides}`;
    case 'negated':
      return `-${printExpression(expression.inner)}`;
    case 'bracketed':
      return `(${printExpression(expression.inner)})`;
    case 'operation': {
      const { operator, left, right } = expression;
      return printExpression(left) + operator.charAt(0) + printExpression(right) + operator.slice(1);
    }
  }
}

/** Splits off the fixed numbers added around a roll: `3D6+2-1` is `3D6` with a modifier of 1. */
export function splitModifier(expression: Expression, modifier = 0): { core: Expression; modifier: number } {
  if (typeof expression !== 'number' && expression.kind === 'operation') {
    const { operator, left, right } = expression;
    if (operator === '+' && typeof left === 'number') return splitModifier(right, modifier + left);
    if ((operator === '+' || operator === '-') && typeof right === 'number') {
      return splitModifier(left, operate(operator, modifier, right));
    }
  }
  return { core: expression, modifier };
}

export function isDice(expression: Expression, count: number, sides: number): boolean {
  if (typeof expression === 'number' || expression.kind !== 'dice') return false;
  return expression.count === count && expression.sides === sides;
}
