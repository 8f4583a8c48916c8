import { shadowrunArguments } from '../../src/i18n/shadowrun/arguments';
import { wearModes } from '../../src/i18n/shadowrun/words';
import { both } from '../../src/i18n/text';
import type * as functions from '../shadowrun';
import type { PrefixHelp } from './help';

export const shadowrunHelp: PrefixHelp<typeof functions> = {
  arguments: shadowrunArguments,
  words: [{ title: both('Wear modes', '消耗の方式'), vocabulary: wearModes }],
  functions: {
    wear: {
      ja: '消耗と修理を反映した、装備の現在のレーティングを返します。',
      parameters: [
        '本来のレーティング。マイナスの修正値は0に近づきます。',
        '消耗した回数。',
        '「1点ずつ」（既定）は消耗ごとに1減ります。「半減」は1回目で半分、2回目で故障します。',
        '修理で回復した点数。本来のレーティングまで戻ります。',
      ],
      examples: [
        { args: [12, 3], gives: 9 },
        { args: [-4, 1], gives: -3 },
        { args: [5, 1, 'halve', 1], gives: 4 },
      ],
    },
  },
};
