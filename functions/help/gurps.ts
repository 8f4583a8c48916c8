import { gurpsArguments } from '../../src/i18n/gurps/arguments';
import { armourNames, layerRoles, setVariants } from '../../src/i18n/gurps/armour-words';
import { damageTypes, partWords, weaponKinds, weaponTraits } from '../../src/i18n/gurps/weapon-words';
import * as words from '../../src/i18n/gurps/words';
import { both } from '../../src/i18n/text';
import type * as functions from '../gurps';
import type { PrefixHelp } from './help';

const ht = '生命力。';
const hp = '最大 HP。生命力と同じなら省略できます。';
const fall = [
  ht,
  '負傷する前の HP。',
  '負傷した後の HP。',
  'この1分間で最も低かった HP。そこまでの判定は繰り返しません。',
  hp,
] as const;
const target = '修正後の目標値。';
const distance = '距離（m）。30cm のようにも書けます。';
const size = '目標の大きさ（m）。15cm のようにも書けます。';
const speed = '目標の速度（m/秒）。';
const layers = '鎧の名前（順不同）。セル範囲か、読点・カンマ・スラッシュで区切った文字列。';
const suit = '「スケイル・アーマー」などの全身鎧。';
const variant = '「安物」（服）、「腕と脚もスケイル」「南蛮胴」（スケイル）、「グレートヘルム」（ハーフ・プレート）。';
const lang = 'en（既定）または ja。';

export const gurpsHelp: PrefixHelp<typeof functions> = {
  arguments: gurpsArguments,
  words: [
    { title: both('Senses', '感覚'), vocabulary: words.senseWords },
    { title: both('Vision options', '視覚判定のオプション'), vocabulary: words.visionOptions },
    { title: both('Animals', '動物'), vocabulary: words.animalNames },
    { title: both('Stimuli', '刺激'), vocabulary: words.stimulusWords },
    { title: both('Powers', '妖力'), vocabulary: words.powerNames },
    { title: both('How a power works', '妖力の手段'), vocabulary: words.mediumWords },
    { title: both('Armour', '鎧'), vocabulary: armourNames },
    { title: both('Layering roles', '重ね着の区分'), vocabulary: layerRoles },
    { title: both('Set variants', 'セットのバリエーション'), vocabulary: setVariants },
    { title: both('Kinds of weapon', '武器の種類'), vocabulary: weaponKinds },
    { title: both('Parts of a weapon', '武器の部位'), vocabulary: partWords },
    { title: both('Weapon options', '武器のオプション'), vocabulary: weaponTraits },
    { title: both('Damage types', 'ダメージ型'), vocabulary: damageTypes },
    { title: both('Actions of a quadruped', '四足歩行動物の行動'), vocabulary: words.strengthActions },
    { title: both('Worlds', '世界'), vocabulary: words.worldWords },
    { title: both('Kinds of actor', '参加者の種別'), vocabulary: words.actorKinds },
    { title: both('Turn orders', '行動順'), vocabulary: words.orderings },
  ],
  functions: {
    deathChecks: {
      ja: '死亡判定を行う HP を縦に並べて返します。自動的に死亡する HP は含みません。',
      parameters: [ht, hp],
      examples: [
        { args: [13], gives: [[-13], [-20], [-26], [-33], [-39], [-46], [-52], [-59]] },
        { args: [15, 6], gives: [[-15], [-23]] },
      ],
    },
    deathAt: {
      ja: '自動的に死亡する HP を返します。',
      parameters: [ht, hp],
      examples: [
        { args: [13, 143], gives: -65 },
        { args: [15, 6], gives: -30 },
      ],
    },
    checksDue: {
      ja: 'HP の減少で必要になる死亡判定の回数を返します。自動的に死亡する場合は 0 です。',
      parameters: fall,
      examples: [
        { args: [10, -3, -14, -11], gives: 0 },
        { args: [10, -3, -15, -11], gives: 1 },
      ],
    },
    survival: {
      ja: 'HP の減少で必要になる死亡判定に、すべて成功する確率を返します。',
      parameters: fall,
      examples: [{ args: [10, 0, -15], gives: 0.25 }],
    },
    check: {
      ja: '成功判定の結果（critical、success、failure、fumble）と成功度を横に並べて返します。',
      parameters: [target, 'ダイス3個の合計。'],
      examples: [
        { args: [16, 6], gives: [['critical', 10]] },
        { args: [17, 17], gives: [['failure', 0]] },
      ],
    },
    odds: {
      ja: 'クリティカル、成功、失敗、ファンブルの確率を横に並べて返します。',
      parameters: [target],
      examples: [{ args: [10], gives: [[4 / 216, 104 / 216, 104 / 216, 4 / 216]] }],
    },
    sizeMod: {
      ja: '大きさ修正を返します。',
      parameters: [size],
      examples: [
        { args: [20], gives: 6 },
        { args: ['15cm'], gives: -6 },
      ],
    },
    rangeMod: {
      ja: '速度・距離修正を返します。2m 未満ではプラスになります。',
      parameters: [distance, speed],
      examples: [
        { args: [100], gives: -10 },
        { args: ['30cm'], gives: 5 },
      ],
    },
    vision: {
      ja: '視覚判定の修正（速度・距離修正＋大きさ修正＋4）を返します。+5 以上なら自動成功にして構いません。',
      parameters: [
        distance,
        size,
        speed,
        '「能動的」（10秒以上かけて見る）、「近視」、「遠視」から任意に。',
        '目立つ色や形、ILLUM.MOD で求めた明かりの修正など。',
      ],
      examples: [
        { args: [100, 20], gives: 0 },
        { args: [10, 2, 0, 'active'], gives: 4 },
      ],
    },
    spotRange: {
      ja: '見落とした静止目標を、振り直さずに発見できる最大の距離（m）を返します。',
      parameters: ['判定に失敗した時の距離。', '失敗度。符号はどちらでも構いません。'],
      examples: [{ args: [100, 3], gives: 30 }],
    },
    sense: {
      ja: '感覚判定の基準値を返します。',
      parameters: [
        '知力。',
        '「鋭敏感覚」のレベル。',
        '「鋭敏視覚」など、対応する特徴のレベル。',
        'その他の特徴、妖力、器具、状況による修正。',
      ],
      examples: [{ args: [12, 1, 2, -3], gives: 12 }],
    },
    animalSense: {
      ja: '動物の感覚判定の基準値を返します。',
      parameters: [
        '「犬」「蛇」「一般的な動物」。',
        '「視覚」「聴覚」「味覚」「嗅覚」「触覚」。',
        '「動いているもの」か「振動」。動物によっては基準値が上がります。',
      ],
      examples: [
        { args: ['dog', 'vision', 'moving'], gives: 14 },
        { args: ['蛇', '聴覚'], gives: '#N/A' },
      ],
    },
    powerSense: {
      ja: '妖力をどの感覚として判定するかを返します。',
      parameters: [
        '「ソナー」「オーラ感知」などの妖力。',
        '感知の手段。五感のどれか、「ダイレクト」、「電波」、「指向性聴覚」。',
        lang,
      ],
      examples: [
        { args: ['sonar'], gives: 'hearing' },
        { args: ['radar sense', 'radio waves'], gives: 'touch' },
        { args: ['［オーラ感知］', null, 'ja'], gives: '視覚' },
      ],
    },
    armor: {
      ja: '鎧（重ね着も可）の受動防御、刺しへの受動防御、防護点、刺しへの防護点、重量（kg）、価格を横に並べて返します。',
      parameters: [
        layers,
        'それぞれの鎧の《防御》のレベル。最も高いものだけが有効です。',
        'それぞれの鎧の《強化》のレベル。最も高いものだけが有効です。',
        '追加・上書きする鎧。各行に名前、上の6つの数値、区分（上着、プレート、下着、制限外、重ね着不可）。',
      ],
      examples: [
        { args: ['heavy leather, light leather'], gives: [[2, 2, 3, 3, 15, 560]] },
        { args: ['チェインメイル/ライト・レザー'], gives: [[3, 1, 4, 2, 20, 580]] },
        { args: ['half plate, chainmail', 1, '1, 2'], gives: [[5, 5, 9, 9, 57, 2550]] },
        { args: ['scale, heavy leather'], gives: '#VALUE!' },
      ],
    },
    armorCheck: {
      ja: 'その重ね着を GURPS.ARMOR で計算できない理由を文章で返します。問題がなければ空です。',
      parameters: [layers, '追加・上書きする鎧。GURPS.ARMOR と同じ形式です。', lang],
      examples: [
        { args: ['scale, scale'], gives: 'layers: scale is there twice. Wear one of each.' },
        { args: ['scale, cloth'], gives: '' },
      ],
    },
    setTotal: {
      ja: '全身鎧を部分鎧のセットに置き換えた時の重量（kg）と価格を横に並べて返します。',
      parameters: [suit, variant],
      examples: [{ args: ['scale', 'nanban'], gives: [[38, 1950]] }],
    },
    setPieces: {
      ja: '全身鎧を置き換える部分鎧を縦に並べて返します。',
      parameters: [suit, variant, lang],
      examples: [
        {
          args: ['light leather'],
          gives: [['cloth cap'], ['leather jacket'], ['cloth legs'], ['cloth gloves'], ['shoes']],
        },
        { args: ['冬服', null, 'ja'], gives: [['標準的な衣類/冬服'], ['靴']] },
      ],
    },
    damage: {
      ja: '体力（20 まで）に応じた「突き」と「振り」の基本ダメージを横に並べて返します。',
      parameters: ['体力。'],
      examples: [{ args: [13], gives: [['1d', '2d-1']] }],
    },
    strike: {
      ja: '武器の各部位での攻撃を、部位、技能、命中修正、ダメージ、型、攻撃後の影響の順に1行ずつ返します。',
      parameters: [
        '「剣」「スピア」「弓」「猟銃」など、武器の種類。',
        '「腹」「柄」「銃床」などの部位、または「振り」「突き」。省略するとすべての使い方を返します。',
        '使い手の体力、または 2d/4d の形の突きと振り。省略すると「振り+1」の形で返します。',
        '武器本来の「振り」ダメージ（例：振り+1 切り）。なければ省略します。',
        '武器本来の「突き」ダメージ（例：突き+2 刺し）。なければ省略します。',
        '「両刃」「曲刀」「小型」「大型」「石突」から任意に。',
        '高品質、高速振動、単分子ワイヤーによるダメージの増加。',
        '魔法によるダメージの増加。',
        '使い手のパンチのダメージ（例：1d-2）。柄、握り、拳銃の銃床で殴る時に使います。',
        lang,
      ],
      examples: [
        { args: ['sword', 'flat', 13, 'sw+1 cut'], gives: [['flat', 'Broadsword', 0, '2d-1', 'crushing', 'fragile']] },
        {
          args: ['long gun', null, 11],
          gives: [
            ['barrel swing', 'Staff', 0, '1d+3', 'crushing', ''],
            ['barrel thrust', 'Staff', 0, '1d+1', 'crushing', ''],
            ['stock', 'Staff', -2, '1d+4', 'crushing', 'unready'],
          ],
        },
      ],
    },
    quadSt: {
      ja: '四足歩行動物が近接戦闘の行動に使える体力を返します。',
      parameters: ['動物の本来の体力。', '「倒し」「押さえこみ」「ふりほどき」「体当たり」「全ての脚の罠」など。'],
      examples: [
        { args: [15, 'takedown'], gives: 7 },
        { args: [15, 'slam'], gives: 15 },
        { args: [15, 'choke'], gives: '#N/A' },
      ],
    },
    pinBonus: {
      ja: '四足歩行動物が「押さえこみ」で得る重量の修正（相手より 50kg 重いごとに +1）を返します。',
      parameters: ['動物の重量（kg）。', '相手の重量（kg）。'],
      examples: [{ args: [200, 70], gives: 2 }],
    },
    gridDist: {
      ja: 'スクエア間の距離（m）を返します。斜めは 1.5m です。',
      parameters: ['横のスクエア数。符号はどちらでも構いません。', '縦のスクエア数。符号はどちらでも構いません。'],
      examples: [{ args: [3, -2], gives: 4 }],
    },
    gridStep: {
      ja: 'スクエアを1歩動く時の移動力の消費と、その方向（front、left、right、back）を横に並べて返します。',
      parameters: ['右は 1、左は -1、どちらでもなければ 0。', '前は 1、後ろは -1、どちらでもなければ 0。'],
      examples: [
        { args: [1, 1], gives: [[1.5, 'front']] },
        { args: [-1, -1], gives: [[3, 'left']] },
      ],
    },
    gridArea: {
      ja: '範囲呪文や爆発が届くスクエアと、中心からの距離を図にして返します。',
      parameters: ['中心のスクエア（0）からの距離（m）。'],
      examples: [
        {
          args: [1],
          gives: [
            ['', 1, ''],
            [1, 0, 1],
            ['', 1, ''],
          ],
        },
      ],
    },
    gridReach: {
      ja: '手持ち武器が届くスクエアを図にして返します。最下段の 0 が上を向いた攻撃者です。',
      parameters: ['武器の長さ（m）。'],
      examples: [
        {
          args: [2],
          gives: [
            ['', '', 2, '', ''],
            ['', 1.5, 1, 1.5, ''],
            [2, 1, 0, 1, 2],
          ],
        },
      ],
    },
    aging: {
      ja: '知力に対する老化判定の基準値を返します。医療などの修正は含みません。',
      parameters: ['知力。', ht, '「通常」（生命力）、「魔法」（知力）、「高い方」、「平均」（端数切捨て）。'],
      examples: [{ args: [13, 10, 'average'], gives: 11 }],
    },
    turnOrder: {
      ja: '現象、幻影、群れを含む行動順を返します。各行は、行動する者と、その手番に維持するものです。',
      parameters: [
        '席順に、各行へ名前、移動力、種別（キャラクター、現象、幻影、群れ）、制御者。',
        '「移動力順」（既定）か「時計回り」。',
      ],
      examples: [
        {
          args: [
            [
              ['Flood', '', 'hazard', ''],
              ['Mage', 5, '', ''],
              ['Wall', '', 'illusion', 'Mage'],
              ['Scout', 7, '', ''],
            ],
          ],
          gives: [
            ['Scout', ''],
            ['Mage', 'Wall'],
            ['Flood', ''],
            ['Wall', ''],
          ],
        },
      ],
    },
  },
};
