import type { Attack, Check as NechronicaCheck, HitLocation } from '../../rules/nechronica/check';
import { succeeded, type Outcome } from '../../rules/outcome';
import { both, counted, type Text } from '../text';
import { outcomeWords } from '../words';

export function comparedText(total: number, outcome: Outcome): Text {
  const word = outcomeWords.label(outcome);
  return both(`${total}: ${word.en}`, `${total}：${word.ja}`);
}

/** A roll-under check. A critical or fumble that has no finite margin shows none. */
export function marginText(total: number, outcome: Outcome, margin: number): Text {
  const judged = comparedText(total, outcome);
  if (!Number.isFinite(margin)) return judged;
  return both(
    `${judged.en}, margin ${margin}`,
    `${judged.ja}（${succeeded(outcome) ? '成功度' : '失敗度'} ${margin}）`,
  );
}

export function poolText(hits: number, overLimit: number, cliffhanger: boolean): Text {
  return both(
    counted(hits, 'hit') +
      (overLimit > 0 ? ` (${overLimit} over the limit)` : '') +
      (cliffhanger ? ', cliffhanger' : ''),
    `${hits}ヒット` + (overLimit > 0 ? `（リミット超過${overLimit}）` : '') + (cliffhanger ? '、クリフハンガー' : ''),
  );
}

const NECHRONICA_OUTCOMES: Readonly<Record<Outcome, Text>> = {
  critical: both('great success', '大成功'),
  success: both('success', '成功'),
  failure: both('failure', '失敗'),
  fumble: both('great failure', '大失敗'),
};

const HIT_LOCATIONS: Readonly<Record<HitLocation, Text>> = {
  defender: both('defender chooses where', '防御側任意'),
  legs: both('legs', '脚'),
  torso: both('torso', '胴'),
  arms: both('arms', '腕'),
  head: both('head', '頭'),
  attacker: both('attacker chooses where', '攻撃側任意'),
};

function followedBy(text: Text, more: Text): Text {
  return both(`${text.en}, ${more.en}`, `${text.ja}、${more.ja}`);
}

export function nechronicaText(check: NechronicaCheck & Partial<Attack>, dice: number): Text {
  const { outcome, best, location, extraDamage } = check;
  const word = NECHRONICA_OUTCOMES[outcome];
  const judged = both(`${best}: ${word.en}`, `${best}：${word.ja}`);
  if (outcome === 'fumble' && dice > 1) return followedBy(judged, both('the parts used break', '使用パーツ全損'));
  if (!location) return judged;
  const hit = followedBy(judged, HIT_LOCATIONS[location]);
  return extraDamage ? followedBy(hit, both(`+${extraDamage} damage`, `追加ダメージ${extraDamage}`)) : hit;
}
