import type { RollDie } from '../../dice/random';
import { Problem } from '../../i18n/problem';
import { eventText } from '../../i18n/rulilura/events';
import { orderNames } from '../../i18n/rulilura/log';
import { overruledText, refusalText } from '../../i18n/rulilura/refusals';
import { joined, verbatim } from '../../i18n/text';
import type { Order } from '../../rules/rulilura/battle/orders';
import { perform } from '../../rules/rulilura/battle/perform';
import { canOverrule, refusal } from '../../rules/rulilura/battle/refusals';
import type { Action } from '../action';
import type { Campaign } from '../campaign';
import { battleChanges, readBattle } from './stored-battle';

/** One step of the battle. With `overrule` an illegal order goes ahead, and the log says what was overruled. */
export function giveOrder(campaign: Campaign, order: Order, rollDie: RollDie, overrule = false): Action {
  const before = readBattle(campaign);
  const refused = refusal(before, order);
  if (refused && !(overrule && canOverrule(refused))) throw new Problem(refusalText(refused));
  const { battle, events } = perform(before, order, rollDie);
  const [result, ...rest] = events.map(eventText);
  return {
    game: 'rulilura',
    character: 'unit' in order ? order.unit : events[0]?.unit,
    action: orderNames[order.kind],
    result,
    effects: joined(refused ? [...rest, overruledText(refused)] : rest, verbatim('\n')),
    changes: battleChanges(campaign, battle),
  };
}
