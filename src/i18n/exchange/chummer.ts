import { quoted } from '../problem';
import { both, signed, type Text } from '../text';

export const chummerText = {
  source: both('Chummer', 'Chummer'),
  skills: both('Skills', '技能'),
  noPools: both(
    'A save does not hold dice pools. Write the ones you use on the SR Tests sheet.',
    'セーブにはダイスプールが入っていません。使うものを「SR テスト」シートに記入してください。',
  ),
  noScore: both('The save gives no total for these.', 'セーブに合計値がありません。'),
  innateArmor: both('Natural or magical armor', '生来の装甲や魔法による装甲'),
  addAsAccessory: both(
    'To count it, add a worn accessory on the gear sheet.',
    '装甲値に含めるには、装備シートに着用中の「追加装甲」として記入してください。',
  ),
  nothingToWear: both(
    'No Accuracy, armor, Force or bonus that we can read. If one gives a modifier, add it on the gear sheet.',
    '精度、装甲値、フォース、修正値を読み取れない装備です。修正を与えるものは装備シートに追加してください。',
  ),
  vehicle: both(
    'Vehicles, drones and their loads are not imported. Add one as an autonomous character if it rolls.',
    'ヴィークル、ドローンとその積載物はインポートしません。判定するものは「自律」のキャラクターとして追加してください。',
  ),
  unknownFigure: (header: Text, formula: string): Text =>
    both(
      `${header.en} ${quoted(formula).en} cannot be worked out from the save. Fill it in on the sheet.`,
      `${header.ja}${quoted(formula).ja}はセーブから計算できません。シートに記入してください。`,
    ),
  includesBonuses: (base: number, bonuses: readonly { name: string; bonus: number }[]): Text => {
    const terms = bonuses.map(({ name, bonus }) => `${signed(bonus)} (${name})`).join(' ');
    return both(`The rating is ${base} ${terms}.`, `レーティングは ${base} ${terms} です。`);
  },
  focusInactive: both(
    'Bonded, but a new focus starts stowed. Set its Use to active when it is.',
    '結合済みですが、追加した収束具は「収納」で始まります。活性化したら使用状況を変えてください。',
  ),
  focusUnbonded: both('Not bonded in the save.', 'セーブでは結合されていません。'),
};
