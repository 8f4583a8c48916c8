import { nechronicaProblems } from '../i18n/nechronica/problems';
import { SIDES } from '../rules/nechronica/check';
import { dice } from './lists';
import type { Reader } from './reader';

const tenSided = dice(SIDES);

/** The dice of a check, which always has at least one. */
export const checkDice: Reader<number[]> = (cells, subject) => {
  const faces = tenSided(cells, subject);
  if (faces.length === 0) throw nechronicaProblems.noDice(subject);
  return faces;
};
