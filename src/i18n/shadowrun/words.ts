import type { WearMode } from '../../rules/shadowrun/wear';
import { Vocabulary } from '../vocabulary';

export const wearModes = new Vocabulary<WearMode>({
  step: ['1点ずつ', '通常'],
  halve: ['半減', '半分', '消耗状態'],
});
