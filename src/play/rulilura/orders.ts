import type { RollDie } from '../../dice/random';
import { Problem } from '../../i18n/problem';
import { eventText } from '../../i18n/rulilura/events';
import { orderNames } from '../../i18n/rulilura/log';
import { overruledText, refusalText } from '../../i18n/rulilura/refusals';
import { both, joined } from '../../i18n/text';
import type { BattleEvent } from '../../rules/rulilura/battle/events';
import type { Order } from '../../rules/rulilura/battle/orders';
import { perform } from '../../rules/rulilura/battle/perform';
import { canOverrule, refusal } from '../../rules/rulilura/battle/refusals';
import type { Action } from '../action';
import type { Campaign } from '../campaign';
import { battleChanges, readBattle } from './stored-battle';

const BETWEEN_EVENTS = both('; ', '／');

/** One step of the battle. With `overrule` an illegal order goes ahead, and the log says what was overruled. */
export function giveOrder(campaign: Campaign, order: Order, rollDie: RollDie, overrule = false): Action {
  const before = readBattle(campaign);
  const refused = refusal(before, order);
  if (refused && !(overrule && canOverrule(refused))) throw new Problem(refusalText(refused));
  const { battle, events } = perform(before, order, rollDie);
  // The result runs up to the last roll; what follows from it is an effect.
  const told = Math.max(1, events.map(({ kind }) => kind).lastIndexOf('check') + 1);
  const lines = (some: readonly BattleEvent[]) => some.map(eventText);
  return {
    game: 'rulilura',
    character: 'unit' in order ? order.unit : events[0]?.unit,
    action: orderNames[order.kind],
    result: joined(lines(events.slice(0, told)), BETWEEN_EVENTS),
    effects: joined([...lines(events.slice(told)), ...(refused ? [overruledText(refused)] : [])], BETWEEN_EVENTS),
    changes: battleChanges(campaign, battle),
  };
}
