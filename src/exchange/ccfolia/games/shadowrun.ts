import { ccfoliaText as text } from '../../../i18n/exchange/ccfolia';
import { Problem } from '../../../i18n/problem';
import { charactersText as headers } from '../../../i18n/shadowrun/sheets';
import { partyOf } from '../../../play/shadowrun/party';
import { savedTests } from '../../../play/shadowrun/saved-tests';
import { ATTRIBUTES, edgeLeft, type Attribute } from '../../../rules/shadowrun/character';
import { conditionOf } from '../../../rules/shadowrun/condition';
import { fullRating, isInUse, ratingNow } from '../../../rules/shadowrun/gear';
import { armorNow, attributeNow, limitNow } from '../../../rules/shadowrun/runner';
import { reckon } from '../../../rules/shadowrun/test';
import { plus, reference, type PieceOf } from '../piece';

export const pieceOf: PieceOf = (campaign, name, t) => {
  const runner = partyOf(campaign).find(({ character }) => character.name === name);
  if (!runner) return undefined;
  const { character, gear, options } = runner;
  const { physical, stun, wounds } = conditionOf(runner);
  const of = (key: Attribute | 'armor'): string => reference(t(headers[key]));
  const reflexes = `${of('reaction')}+${of('intuition')}${plus(wounds)}`;
  const initiative = attributeNow(runner, 'reaction') + attributeNow(runner, 'intuition') + wounds;

  const tests = savedTests(campaign, runner).flatMap(({ name: label, test }) => {
    if (test instanceof Problem) throw test;
    const { pool, limit, unusable } = reckon(test, runner);
    return pool === 0 || unusable ? [] : { command: `${pool}B6${limit > 0 ? `@${limit}` : ''}`, label };
  });
  const soak = attributeNow(runner, 'body') + armorNow(runner);
  return {
    initiative,
    bars: [
      { label: t(headers.physicalBoxes), value: physical.boxes - physical.filled, max: physical.boxes },
      ...(stun ? [{ label: t(headers.stunBoxes), value: stun.boxes - stun.filled, max: stun.boxes }] : []),
      { label: t(headers.edge), value: edgeLeft(character), max: character.edge },
      ...gear
        .filter((item) => isInUse(item) && fullRating(item) > 0)
        .map((item) => ({ label: item.name, value: ratingNow(item, options), max: fullRating(item) })),
    ],
    params: [
      ...ATTRIBUTES.map((attribute) => [t(headers[attribute]), attributeNow(runner, attribute)] as const),
      [t(headers.armor), armorNow(runner)],
      [t(headers.physicalLimit), limitNow(runner, 'physical')],
      [t(headers.mentalLimit), limitNow(runner, 'mental')],
      [t(headers.socialLimit), limitNow(runner, 'social')],
    ],
    palette: [
      ...tests,
      ...(initiative > 0 ? [{ command: `(${reflexes})B6`, label: t(text.defense) }] : []),
      ...(soak > 0 ? [{ command: `(${of('body')}+${of('armor')})B6`, label: t(text.soak) }] : []),
      { command: `1D6+${reflexes}`, label: t(headers.initiative) },
    ],
  };
};
