import { contestText, paneText } from '../../src/i18n/gurps/pane';
import type { Text } from '../../src/i18n/text';
import { targetOf, type Attempt } from '../../src/play/gurps/rolls';
import { contestOdds, successChance } from '../../src/rules/gurps/odds';

export function oddsAt(target: number): Text {
  return paneText.odds(target, successChance(target));
}

export function oddsAgainst(ours: Attempt, theirs: Attempt): Text {
  const { first, tie } = contestOdds(targetOf(ours), targetOf(theirs));
  return contestText.odds(targetOf(ours), targetOf(theirs), first, tie);
}
