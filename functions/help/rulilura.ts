import { ruliluraArguments } from '../../src/i18n/rulilura/arguments';
import { gradeWords } from '../../src/i18n/rulilura/grades';
import { cityWords, currencyWords, hitWords, legWords, terrainWords } from '../../src/i18n/rulilura/words';
import { both } from '../../src/i18n/text';
import type * as functions from '../rulilura';
import type { PrefixHelp } from './help';

const RANGES = [
  'クリティカルになる最大の出目。空欄なら適用しません。',
  'ファンブルになる最小の出目。空欄なら適用しません。',
  '自動成功になる最大の出目。空欄なら適用しません。',
  '自動失敗になる最小の出目。空欄なら適用しません。',
] as const;
const PATH = '「通常」「不整地」を並べたリスト。先頭は現在いるヘクスです。';
const RATE = '基本の攻撃回数（RoF）。数値か、"1/2"、"1/2A" のような文字列。';
const LIMIT_OFF = 'リミットoffモードなら TRUE。';
const LOCATIONS = 'head,arm,torso,leg';

export const ruliluraHelp: PrefixHelp<typeof functions> = {
  arguments: ruliluraArguments,
  words: [
    { title: both('Leg damage', '脚部ダメージ'), vocabulary: legWords },
    { title: both('Terrain', '地形'), vocabulary: terrainWords },
    { title: both('Kinds of hit', '命中の種類'), vocabulary: hitWords },
    { title: both('Grades, from 1 to 12', '階位（1～12の順）'), vocabulary: gradeWords },
    { title: both('Currencies', '通貨'), vocabulary: currencyWords },
    { title: both('City sizes', '都市規模'), vocabulary: cityWords },
  ],
  functions: {
    check: {
      ja: 'd100判定の結果と成功度（失敗度）を1行で返します。',
      parameters: ['この値以下が出れば成功です。', 'd100の出目（1～100）。', ...RANGES],
      examples: [
        { args: [60, 45], gives: [['success', 15]] },
        { args: [60, 70], gives: [['failure', -10]] },
        { args: [3, 5, 0, 0, 5], gives: [['success', 0]] },
        { args: [60, 2, 2], gives: [['critical', '∞']] },
      ],
    },
    opposed: {
      ja: '対抗判定の勝者を 1 か 2 で返します。引き分けは 0 です。',
      parameters: ['1人目の目標値。', '1人目のd100の出目。', '2人目の目標値。', '2人目のd100の出目。', ...RANGES],
      examples: [
        { args: [60, 45, 80, 70], gives: 1 },
        { args: [60, 50, 80, 70], gives: 0 },
      ],
    },
    resist: {
      ja: '術者のレベル×10を引いた、抵抗チェックの目標値を返します。',
      parameters: ['ペナルティを受ける前の目標値。', '歌術などを使ったユニットのレベル。'],
      examples: [{ args: [70, 3], gives: 40 }],
    },
    turnOrder: {
      ja: 'ユニットの行動順を、名前の列で返します。イニシアチブの高い側が先です。',
      parameters: [
        'ユニットの名前。同値のときとチーム内では、この順になります。',
        '各ユニットのイニシアチブ。チームでは最初に書かれた値を使います。',
        'チーム型イニシアチブでの所属チーム。各チームが1機ずつ交互に行動します。',
        'NPC歌姫の行に、その英雄の名前。歌姫は英雄の直後に行動します。',
      ],
      examples: [
        { args: ['Aki,Ben,Cid', '4,9,6'], gives: [['Ben'], ['Cid'], ['Aki']] },
        {
          args: ['Aki,Ben,Cid,Mia', '9,,6,', 'red,red,blue,red', ',,,Aki'],
          gives: [['Aki'], ['Mia'], ['Cid'], ['Ben']],
        },
      ],
    },
    move: {
      ja: '修正を加え、最後に脚部ダメージを適用した移動力を返します。',
      parameters: [
        '基本の移動力。"3/1" のような文字列で指定します。',
        'モードや歌術による修正。"2/2" のような組か、両方に足す数値。',
        '「無傷」（既定）か、破壊された部位（「前脚」「脚」）。',
      ],
      examples: [
        { args: ['3/1', '2/2'], gives: '5/3' },
        { args: ['3/1', 2, 'foreleg'], gives: '2/1' },
        { args: ['3/1', 2, 'leg'], gives: '1/0' },
        { args: ['1/1', 0, 'foreleg'], gives: '1/0' },
      ],
    },
    pathCost: {
      ja: '経路に必要な移動力を返します。1ヘクスにつき1、不整地から出るときは2です。',
      parameters: [PATH],
      examples: [{ args: ['normal,rough,normal'], gives: 3 }],
    },
    hexes: {
      ja: 'このターンに経路を何ヘクス進めるかを返します。',
      parameters: [
        '現在の移動力。"3/1" のような文字列で指定します。',
        PATH,
        '行動もするなら TRUE。「/」の右側の移動力を使います。',
      ],
      examples: [
        { args: ['3/1', 'rough,rough,normal'], gives: 1 },
        { args: ['1/0', 'rough,normal'], gives: 1 },
        { args: ['1/1', 'rough,normal', true], gives: 0 },
      ],
    },
    flightCost: {
      ja: '離陸、上昇、下降、着地を含めた、飛行に必要な移動力を返します。',
      parameters: [
        '移動前の高度。地上は0です。',
        '移動後の高度。0なら着地します。',
        '飛行するヘクス数。1ヘクスにつき1かかります。',
        '追加ルールの高度を使わないなら TRUE。離陸と着地にそれぞれ2かかります。',
      ],
      examples: [
        { args: [0, 3, 2], gives: 5 },
        { args: [0, 1, 2, true], gives: 4 },
      ],
    },
    sight: {
      ja: '奏甲の視界、1回の〈偵察〉で調べられるヘクス数、可聴範囲を1行で返します。',
      parameters: ['飛行中なら TRUE。'],
      examples: [
        { args: [false], gives: [[3, 1, 2]] },
        { args: [true], gives: [[6, 7, 2]] },
      ],
    },
    rof: {
      ja: '武器の攻撃回数を文字列で返します。リミットoffモードでは2倍になります。',
      parameters: [RATE, LIMIT_OFF],
      examples: [
        { args: ['1/2', true], gives: '1' },
        { args: ['1/3', true], gives: '2/3' },
        { args: [2, true], gives: '4' },
      ],
    },
    shots: {
      ja: '装填済みの武器が、指定したターン数で攻撃できる最大の回数を返します。',
      parameters: [RATE, 'ターン数。', LIMIT_OFF],
      examples: [
        { args: ['1/2', 5], gives: 3 },
        { args: ['1/2A', 5], gives: 5 },
        { args: ['1/3A', 6], gives: 4 },
      ],
    },
    autoloader: {
      ja: '自動装填装置の価格と、取り付け後の維持費、攻撃回数を1行で返します。',
      parameters: ['武器の価格。', '武器の維持費。', '武器の基本の攻撃回数。"1/2" 以下に限ります。'],
      examples: [
        { args: [1234, 100, '1/2'], gives: [[124, 110, '1/2A']] },
        { args: [1234, 100, 2], gives: '#N/A' },
      ],
    },
    damage: {
      ja: '通常の命中、クリティカル、衝撃波、奏座への命中で失うHPを返します。',
      parameters: [
        '振ったダメージ。',
        '対象の防御値。',
        '対象の装甲値。奏座への命中では、搭乗者が着ている防具の値。',
        '「通常」（既定）、「クリティカル」、「衝撃波」、衝撃波に抵抗したなら「抵抗成功」。',
        '攻撃側の〈強撃〉のボーナス。クリティカルのときだけ加えます。',
        '奏座への命中で加える、10面ダイス3個の出目。',
      ],
      examples: [
        { args: [20, 3, 5], gives: 12 },
        { args: [20, 3, 5, 'critical', 4], gives: 24 },
        { args: [20, 3, 5, 'shockwave'], gives: 20 },
        { args: [20, 0, 2, null, null, '4,7,10'], gives: 39 },
      ],
    },
    shiftHit: {
      ja: '《奏甲回避》でずらした後の命中部位を返します。失った部位は飛ばし、最上段と最下段で止まります。',
      parameters: [
        '命中部位を上の段から並べたリスト。',
        '命中した部位の名前か、上から数えた段の番号。',
        'ずらす段数。マイナスは上です。',
        'すでに失った部位のリスト。',
      ],
      examples: [
        { args: [LOCATIONS, 'torso', -1], gives: 'arm' },
        { args: [LOCATIONS, 'torso', -1, 'arm'], gives: 'head' },
        { args: [LOCATIONS, 'leg', 1], gives: 'leg' },
      ],
    },
    song: {
      ja: '歌術の効果が始まるターンと、開始時に効果が切れるターンを1行で返します。',
      parameters: [
        '歌い始めるターン。',
        '歌唱時間（ターン数）。',
        '効果時間（ターン数）。空欄なら終了ターンも空欄です。',
      ],
      examples: [
        { args: [1, 2, 2], gives: [[2, 4]] },
        { args: [1, 6], gives: [[6, '']] },
      ],
    },
    restart: {
      ja: '再起動判定を行なうターンを返します。判定はそのターンの始めです。',
      parameters: ['再起動を宣言したターン。', '英雄能力《再起動短縮》があれば TRUE。'],
      examples: [
        { args: [1], gives: 3 },
        { args: [1, true], gives: 2 },
      ],
    },
    payMp: {
      ja: '残りのMPと、効果が発揮されるかどうかを1行で返します。MPが0以下になる支払いはできません。',
      parameters: ['支払う前のMP。', '消費するMP。'],
      examples: [
        { args: [5, 4], gives: [[1, true]] },
        { args: [5, 5], gives: [[5, false]] },
      ],
    },
    rank: {
      ja: '階位の番号と名前、相当する階級と役職を1行で返します。',
      parameters: ['1～12の番号か、階位の名前。', '階級と役職の言語。en（既定）か ja。'],
      examples: [
        { args: ['瑠璃', 'ja'], gives: [[7, '瑠璃', '少佐', '大隊長']] },
        { args: [3], gives: [[3, '浅葱', 'sergeant', '']] },
      ],
    },
    exchange: {
      ja: 'ゴルト、円、ドル、FPを換算します。端数は丸めません。',
      parameters: [
        '換算する額。',
        '元の単位（G、円、ドル、FP）。',
        '換算後の単位（G、円、ドル、FP）。',
        '1ドルあたりの円。既定は100です。',
      ],
      examples: [
        { args: [40000, 'G', 'FP'], gives: 2 },
        { args: [3, 'dollar', 'G'], gives: 300 },
      ],
    },
    hire: {
      ja: '技師を雇う判定への修正を返します。',
      parameters: ['都市の規模（小規模、中規模、大規模）。', 'その都市の陣営に十分なコネがあれば TRUE。'],
      examples: [{ args: ['large', true], gives: 10 }],
    },
    repairCost: {
      ja: '奏甲の修理費を返します。陣営に従属していれば半額です。端数は丸めません。',
      parameters: ['本来の修理費。', '陣営に従属していれば TRUE。'],
      examples: [{ args: [5000, true], gives: 2500 }],
    },
    abilities: {
      ja: '修得している英雄能力の数を返します。',
      parameters: ['キャラクターのレベル。', 'NPCなら TRUE。3レベルごとに1つ修得します。'],
      examples: [
        { args: [4], gives: 3 },
        { args: [7, true], gives: 2 },
      ],
    },
  },
};
