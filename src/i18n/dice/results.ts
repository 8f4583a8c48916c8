import type { Attack, Check as NechronicaCheck, HitLocation } from '../../rules/nechronica/check';
import { succeeded, type Outcome } from '../../rules/outcome';
import { locations, outcomes } from '../nechronica/terms';
import { both, counted, type Text } from '../text';
import { outcomeWords } from '../words';

export function comparedText(total: number, outcome: Outcome, words = outcomeWords): Text {
  const word = words.label(outcome);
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

function hitLocationText(location: HitLocation): Text {
  if (location === 'defender') return both('defender’s choice', '防御側任意');
  return location === 'attacker' ? both('attacker’s choice', '攻撃側任意') : locations.label(location);
}

function followedBy(text: Text, more: Text): Text {
  return both(`${text.en}, ${more.en}`, `${text.ja}、${more.ja}`);
}

export function nechronicaText(check: NechronicaCheck & Partial<Attack>, dice: number): Text {
  const { outcome, best, location, extraDamage } = check;
  const judged = comparedText(best, outcome, outcomes);
  if (outcome === 'fumble' && dice > 1) return followedBy(judged, both('the parts used break', '使用パーツ全損'));
  if (!location) return judged;
  const hit = followedBy(judged, hitLocationText(location));
  return extraDamage ? followedBy(hit, both(`+${extraDamage} damage`, `追加ダメージ${extraDamage}`)) : hit;
}
