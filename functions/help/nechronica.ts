import { nechronicaArguments } from '../../src/i18n/nechronica/arguments';
import { stackTops, timings } from '../../src/i18n/nechronica/words';
import { both } from '../../src/i18n/text';
import type * as functions from '../nechronica';
import type { PrefixHelp } from './help';

const DICE = '10面ダイスの出目。セル範囲か、"3,8" のような文字列で指定します。';
const MODIFIER = 'それぞれの出目に加える修正。';

export const nechronicaHelp: PrefixHelp<typeof functions> = {
  arguments: nechronicaArguments,
  words: [
    { title: both('Timings', 'タイミング'), vocabulary: timings },
    { title: both('Top of the stack', 'スタックの一番上'), vocabulary: stackTops },
  ],
  functions: {
    canDeclare: {
      ja: '現在のスタックに対して、そのタイミングのマニューバを宣言できるかを返します。',
      parameters: [
        'アクション、ラピッド、ジャッジ、ダメージ、オートのいずれか。',
        'スタックの一番上にあるもの。空（または空欄）、マニューバ、行為判定、ダメージ処理のいずれか。',
        'アクティブなキャラクターでなければ TRUE。',
      ],
      examples: [
        { args: ['rapid', 'check'], gives: false },
        { args: ['action', 'empty'], gives: true },
        { args: ['action', 'empty', true], gives: false },
      ],
    },
    check: {
      ja: '判定の成否（critical＝大成功、success＝成功、failure＝失敗、fumble＝大失敗）と、最も高い判定値を1行で返します。',
      parameters: [DICE, MODIFIER],
      examples: [
        { args: ['1,5'], gives: [['fumble', 5]] },
        { args: ['2,10', 1], gives: [['critical', 11]] },
      ],
    },
    attack: {
      ja: '攻撃判定の成否、命中箇所（defender＝防御側任意、legs＝脚、torso＝胴、arms＝腕、head＝頭、attacker＝攻撃側任意、外れは空欄）、追加ダメージを1行で返します。',
      parameters: [DICE, MODIFIER],
      examples: [
        { args: ['9', 5], gives: [['critical', 'attacker', 4]] },
        { args: [8], gives: [['success', 'torso', 0]] },
      ],
    },
    odds: {
      ja: '判定が大成功、成功、失敗、大失敗になる正確な確率を1行で返します。',
      parameters: ['振るダイスの数（1～200）。', MODIFIER],
      examples: [
        { args: [1], gives: [[0, 0.5, 0.4, 0.1]] },
        { args: [2, 1], gives: [[0.19, 0.65, 0.16, 0]] },
      ],
    },
  },
};
