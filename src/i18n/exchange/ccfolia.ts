import type { GameId } from '../games';
import { Problem, quoted } from '../problem';
import { both, type Text } from '../text';

/** As Ccfolia's room settings list them. Ru/Li/Lu/Ra has none of its own. */
const DICE_BOTS: Readonly<Record<GameId, string>> = {
  shadowrun: 'シャドウラン 5th Edition',
  gurps: 'ガープス',
  rulilura: 'DiceBot',
  nechronica: 'ネクロニカ',
};

export const ccfoliaText = {
  copy: both('Copy for Ccfolia', 'ココフォリア用にコピー'),
  copyHint: both(
    'Paste it on the board. Ccfolia rolls by the standard rules, not the house rules.',
    '盤面に貼り付けます。ココフォリアでの判定は標準ルールで、ハウスルールは適用されません。',
  ),
  memo: (game: GameId): Text =>
    both(
      `Ccfolia rolls by the standard rules, not the house rules. Dice bot: ${DICE_BOTS[game]}.\nThe figures are those at the time of copying.`,
      `ココフォリアでの判定は標準ルールで行われ、ハウスルールは適用されません。ダイスボット：${DICE_BOTS[game]}\n数値はコピーした時点のものです。`,
    ),
  gone: (name: string): Problem =>
    new Problem(
      both(`Nobody is named ${quoted(name).en} now.`, `${quoted(name).ja}というキャラクターが見つかりません。`),
    ),

  defense: both('Defense', '防御'),
  soak: both('Damage resistance', 'ダメージ抵抗'),
  check: both('Check', '判定'),
  initiative: both('Initiative', 'イニシアチブ'),
  parts: both('Parts', 'パーツ'),
  damage: (source: string): Text => both(`${source} damage`, `${source}のダメージ`),
  madness: (toward: string): Text => both(`Madness: ${toward}`, `狂気点：${toward}`),
};
