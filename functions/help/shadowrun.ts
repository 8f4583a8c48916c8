import { shadowrunArguments } from '../../src/i18n/shadowrun/arguments';
import { attributeWords, testOptions, wearModes } from '../../src/i18n/shadowrun/words';
import { both } from '../../src/i18n/text';
import type * as functions from '../shadowrun';
import type { PrefixHelp } from './help';

const RATING = '本来のレーティング。';
const CURRENT = '現在のレーティング。';
const DICE = '振った出目。範囲か、"1,1,3,5,6" のような文字列。';
const POOL = '振るダイスの数。';
const FIRST_POOL = '最初に振ったダイスの数。出目に振り足し分が含まれる場合に指定します。';
const LIMIT = '有効なヒット数の上限。0 はリミットなし。';
const GREMLINS = '資質「グレムリン」のレベル。';
const MAX_BOXES = '無理をして受けてもよいダメージのマス数。0 なら無理をしません。';
const TEST_OPTIONS = '「もっと無理をする」「回避不可」「振り足し」「エッジ」「自律」から任意の数。';
const ODDS_OPTIONS = '「もっと無理をする」「振り足し」から任意の数。';

export const shadowrunHelp: PrefixHelp<typeof functions> = {
  arguments: shadowrunArguments,
  words: [
    { title: both('Wear modes', '消耗の方式'), vocabulary: wearModes },
    { title: both('Options', 'オプション'), vocabulary: testOptions },
    { title: both('Attributes', '能力値'), vocabulary: attributeWords },
  ],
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
    status: {
      ja: '装備の状態を intact（無傷）、worn（消耗）、broken（故障）で返します。',
      parameters: [RATING, CURRENT],
      examples: [
        { args: [12, 9], gives: 'worn' },
        { args: [12, 0], gives: 'broken' },
      ],
    },
    repairCost: {
      ja: '修理費用を返します。故障していればレーティング1点につき本体価格の3%、故障していなければ無料です。',
      parameters: [RATING, CURRENT, '装備の本体価格。'],
      examples: [
        { args: [6, 0, 1000], gives: 180 },
        { args: [6, 1, 1000], gives: 0 },
      ],
    },
    focus: {
      ja: '時間が経った後の収束具のフォースを返します。1時間に1点回復しますが、0になった場合は1日の間回復しません。',
      parameters: ['本来のフォース。', '回復を始める時点のフォース。', '経過した時間（整数）。'],
      examples: [
        { args: [4, 2, 1], gives: 3 },
        { args: [4, 0, 24], gives: 0 },
        { args: [4, 0, 25], gives: 1 },
      ],
    },
    test: {
      ja: 'テストの結果を1行で返します：リミット適用後のヒット数、ダメージのマス数、クリフハンガーかどうか、回復するエッジ。',
      parameters: [
        DICE,
        '「1」の目を置き換えて得るヒット数。1ヒットにつき1マスのダメージを受けます。',
        LIMIT,
        GREMLINS,
        TEST_OPTIONS,
        FIRST_POOL,
      ],
      examples: [
        { args: ['1,1,3,5,6', 1], gives: [[3, 1, false, 0]] },
        { args: ['1,1,1,2,4'], gives: [[0, 0, true, 1]] },
        { args: ['1,1,1,2,4', null, null, null, 'autonomous'], gives: [[0, 3, true, 0]] },
      ],
    },
    minStrain: {
      ja: 'クリフハンガーを避けるために必要な最小のマス数を返します。避けられない場合は #N/A です。',
      parameters: [DICE, GREMLINS, TEST_OPTIONS, FIRST_POOL],
      examples: [
        { args: ['1,1,1,2,4'], gives: 1 },
        { args: ['1,4', 1], gives: '#N/A' },
      ],
    },
    odds: {
      ja: '目標値以上のヒットが出る正確な確率を返します。',
      parameters: [POOL, '必要なヒット数。0 は1ヒットとして扱います。', MAX_BOXES, LIMIT, ODDS_OPTIONS],
      examples: [
        { args: [2, 1], gives: 5 / 9 },
        { args: [2, 1, 1], gives: 7 / 12 },
      ],
    },
    expected: {
      ja: '許す限り無理をした場合の、ヒット数の期待値を返します。',
      parameters: [POOL, MAX_BOXES, LIMIT, ODDS_OPTIONS],
      examples: [
        { args: [12], gives: 4 },
        { args: [2, 1], gives: 25 / 36 },
        { args: [10, 0, 0, 'explode'], gives: 4 },
      ],
    },
    cliffOdds: {
      ja: '無理をしても避けられないクリフハンガーが起きる正確な確率を返します。',
      parameters: [POOL, MAX_BOXES, GREMLINS, TEST_OPTIONS],
      examples: [
        { args: [2], gives: 1 / 36 },
        { args: [2, 1], gives: 0 },
      ],
    },
    attribute: {
      ja: 'サイバーウェアの消耗で失われた強化を差し引いた能力値を返します。',
      parameters: [
        'サイバーウェアがすべて無傷のときの能力値。',
        '能力値の名前（反応力など）。',
        '"反応力 -1, 筋力 -2" のようなリスト。他の能力値の分は無視します。',
      ],
      examples: [{ args: [6, 'reaction', 'reaction -1, strength -2'], gives: 5 }],
    },
    boxes: {
      ja: 'コンディション・モニターのマス数を返します。',
      parameters: ['身体モニターなら強靱力、精神モニターなら意志力。'],
      examples: [{ args: [3], gives: 10 }],
    },
    woundMod: {
      ja: '負傷修正を返します。各モニターの3マスごとに -1 です。',
      parameters: ['身体ダメージのマス数。無理をしたダメージも含めます。', '精神ダメージのマス数。'],
      examples: [{ args: [4, 3], gives: -2 }],
    },
    limit: {
      ja: '固有リミットを返します。能力値1つの2倍に他の2つを足し、3で割って切り上げます。',
      parameters: [
        '身体リミットは筋力、精神リミットは論理力、社交リミットは魅力。',
        '同じ順に、強靱力、直観力、意志力。',
        '同じ順に、反応力、意志力、エッセンス。',
      ],
      examples: [
        { args: [3, 4, 4], gives: 5 },
        { args: [4, 3, 4.2], gives: 6 },
      ],
    },
  },
};
