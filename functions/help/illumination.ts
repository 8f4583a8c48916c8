import { illuminationArguments } from '../../src/i18n/illumination/arguments';
import { sourceNames, viewers } from '../../src/i18n/illumination/words';
import { both } from '../../src/i18n/text';
import type * as functions from '../illumination';
import type { PrefixHelp } from './help';

const source = '「松明」などの名前、または照度。0 は照度 0、"" は明かりなしです。';
const ambient = '周囲の明るさ。「満月の夜」などの名前、または照度。0 は照度 0、"" は明かりなしです。';
const scene = [
  '各行に光源、列、行（1 から）、必要なら範囲と威力。列が空欄の行は無視します。',
  '横のスクエア数。',
  '縦のスクエア数。',
  ambient,
] as const;

export const illuminationHelp: PrefixHelp<typeof functions> = {
  arguments: illuminationArguments,
  words: [
    { title: both('Sources of light', '光源'), vocabulary: sourceNames },
    { title: both('Viewers', '見る者'), vocabulary: viewers },
  ],
  functions: {
    level: {
      ja: '光源の照度（2m 離れた地点での値）を返します。',
      parameters: [
        source,
        '《持続光》《白光》の消費点数、または［直接攻撃］［幻光］の威力。',
        '「他者」（既定）か「術者」。熱・光・熱い実体の［直接攻撃］は、術者には最大 +3 です。',
      ],
      examples: [
        { args: ['松明'], gives: 0 },
        { args: ['white light', 1.5], gives: 0 },
        { args: ['heat attack', 8], gives: 7 },
        { args: ['heat attack', 8, 'self'], gives: 3 },
      ],
    },
    at: {
      ja: '光源から離れた地点の照度を返します。周囲の方が明るければその照度です。-10 は照らされていません。',
      parameters: [
        source,
        '光源からの距離（m）。50cm のようにも書けます。',
        ambient,
        '減衰せずに照らす距離。その外側では、範囲の端から減衰します。',
      ],
      examples: [
        { args: ['torch', 1], gives: 2 },
        { args: [0, 10], gives: -4 },
        { args: ['torch', 100], gives: -10 },
        { args: ['torch', 30, 'full moon'], gives: -3 },
        { args: [3, 15, null, 5], gives: -1 },
      ],
    },
    mod: {
      ja: '照度による判定の修正を返します。0 未満では暗さ、+5 を超えると明る過ぎる事による不利な修正です。',
      parameters: ['ILLUM.AT などで求めた照度。'],
      examples: [
        { args: [-4], gives: -4 },
        { args: [5], gives: 0 },
        { args: [7], gives: -2 },
        { args: [20], gives: -10 },
      ],
    },
    reach: {
      ja: '光源が指定の照度を保てる最大の距離（m）を返します。',
      parameters: [source, '求める照度。-9 なら明かりが届く限界です。'],
      examples: [
        { args: ['torch', -9], gives: 70 },
        { args: ['candle', -9], gives: 20 },
        { args: ['full moon', -9], gives: '#N/A' },
      ],
    },
    map: {
      ja: '1m 四方のスクエアごとに、明かりによる判定の修正を並べた表を返します。',
      parameters: scene,
      examples: [
        {
          args: [[['candle', 1, 1]], 4, 2, 'new moon'],
          gives: [
            [-1, -1, -3, -4],
            [-1, -2, -4, -5],
          ],
        },
      ],
    },
    levelMap: {
      ja: '1m 四方のスクエアごとに照度を並べた表を返します。暗さと明る過ぎを区別できます。',
      parameters: scene,
      examples: [{ args: [[['heat attack', 1, 1, '', 8]], 4, 1], gives: [[9, 9, 7, 6]] }],
    },
  },
};
