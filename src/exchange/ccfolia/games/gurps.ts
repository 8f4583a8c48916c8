import { ccfoliaText as text } from '../../../i18n/exchange/ccfolia';
import { characterText, commonText } from '../../../i18n/gurps/sheets';
import { characterNamed, scoreOf, skillsOf, wielderOf } from '../../../play/gurps/characters';
import { plus, reference, type PieceOf } from '../piece';

const ATTRIBUTES = ['st', 'dx', 'iq', 'ht', 'will'] as const;
const SENSES = ['vision', 'hearing', 'taste', 'smell', 'touch'] as const;
const MOTIONS = ['thrust', 'swing'] as const;

export const pieceOf: PieceOf = (campaign, name, t) => {
  const character = characterNamed(campaign, name);
  if (!character) return undefined;
  const scores = [
    ...ATTRIBUTES.map((attribute) => [t(characterText[attribute]), character[attribute]] as const),
    ...SENSES.flatMap((sense) => {
      const score = scoreOf(character, sense);
      return score === undefined ? [] : [[t(characterText[sense]), score] as const];
    }),
  ];
  const { basic } = wielderOf(character);
  return {
    initiative: character.move,
    bars: [{ label: t(characterText.hp), value: character.currentHp, max: character.body.hitPoints }],
    params: [...scores, [t(commonText.move), character.move]],
    palette: [
      ...scores.map(([label]) => ({ command: `3D6<=${reference(label)}`, label })),
      ...skillsOf(campaign, character).map(({ skill, level }) => ({ command: `3D6<=${level}`, label: skill })),
      ...MOTIONS.flatMap((motion) => {
        const { dice = 0, adds = 0 } = basic?.[motion] ?? {};
        return dice === 0 ? [] : { command: `${dice}D6${plus(adds)}`, label: t(text.damage(t(commonText[motion]))) };
      }),
    ],
  };
};
