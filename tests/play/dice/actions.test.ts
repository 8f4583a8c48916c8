import { openActions, revealActions, secretAction } from '../../../src/play/dice/actions';
import { rollOn } from '../../support/commands';

test('each repeat is an entry of its own, in the game that the command names', () => {
  expect(openActions(rollOn('x2 2nc bite', [1, 6, 2, 3], { game: 'gurps' }), 'typed')).toMatchObject([
    { game: 'nechronica', action: { en: '2NC #1' }, dice: '1, 6', source: 'typed', note: 'bite' },
    { game: 'nechronica', action: { en: '2NC #2' }, dice: '2, 3', result: { en: '3: failure' } },
  ]);
});

test('a secret roll tells nothing until it is revealed', () => {
  const rolled = rollOn('S3D6<=12 ambush', [1, 2, 6], { game: 'gurps' });
  expect(secretAction(rolled, 'rolled')).toEqual({
    game: 'gurps',
    action: { en: 'Secret roll', ja: 'シークレットダイス' },
    source: 'rolled',
  });
  expect(revealActions({ entry: 7, rolled, source: 'rolled' })).toMatchObject([
    { action: { en: '3D6<=12' }, dice: '1, 2, 6', effects: { en: 'Reveals secret roll 7' }, note: 'ambush' },
  ]);
});
