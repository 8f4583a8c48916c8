import type { WearMode } from '../../rules/shadowrun/wear';
import { Vocabulary } from '../vocabulary';

export const wearModes = new Vocabulary<WearMode>({
  step: ['1点ずつ', '通常'],
  halve: ['半減', '半分', '消耗状態'],
});

/** What stands in place of a number for a weapon that takes its Accuracy from the Physical limit. */
export const physicalAccuracy = new Vocabulary({ physical: ['身体', '身体リミット', 'physical limit'] });

const single = ['もっと無理をする', '1個'] as const;
const explode = ['振り足し', '6の法則', 'rule of six'] as const;

export const oddsOptions = new Vocabulary({ single, explode });

export const testOptions = new Vocabulary({
  single,
  noescape: ['回避不可', '置き換え不可'],
  explode,
  edge: ['エッジ'],
  autonomous: ['自律'],
});
