import { both, type Text } from '../text';

export const diceLogText = {
  secretRoll: both('Secret roll', 'シークレットダイス'),
  reveals: (entry: number): Text => both(`Reveals secret roll ${entry}`, `シークレットダイス ${entry} を公開`),
};
