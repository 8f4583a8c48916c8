import { argumentNames } from '../arguments';

export const shadowrunArguments = argumentNames({
  rating: 'レーティング',
  wear: '消耗',
  mode: '方式',
  repaired: '修理済み',
});
