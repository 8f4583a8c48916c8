import type { RollDie } from '../../../dice/random';
import { restartCheckTurn } from '../timing';
import { hide, inspect, reveal, scout } from './concealment';
import type { BattleEvent, Step } from './events';
import { defend, setOut, shrugOff, takeHit, threaten } from './hits';
import { moveUnit } from './moving';
import { isMovement, type Action, type Answer, type GoOrder, type Order } from './orders';
import { isAnswer } from './refusals';
import { openQuestion } from './sequence';
import { advanceSongs, endEffect, fallSilent, keepSinging, sing, spendMp, startEffect } from './songs';
import { findUnit, FRESH_GO, type Battle, type Unit } from './state';
import { attack, autoload, reload, weaponOf, weaponsOf } from './weapons';

/** Carries out an order, allowed or not: `refusal` is the judge of that, and a GM may overrule it. */
export function perform(before: Battle, order: Order, rollDie: RollDie): { battle: Battle; events: BattleEvent[] } {
  const step: Step = { battle: structuredClone(before), events: [], rollDie };
  carryOut(step, order);
  return { battle: step.battle, events: step.events };
}

function carryOut(step: Step, order: Order): void {
  if (isAnswer(order)) answer(step, order);
  else if (order.kind === 'nextTurn') nextTurn(step);
  else if (order.kind === 'endEffect') {
    const effect = step.battle.effects.find(({ id }) => id === order.id);
    if (effect) endEffect(step, effect, 'ended');
  } else {
    const unit = findUnit(step.battle, order.unit);
    if (!unit) return;
    if (order.kind === 'payMp') spendMp(step, unit, order.cost);
    else if (order.kind === 'shockwave') threaten(step, unit, 'shockwave', order.caught);
    else if (order.kind === 'setOut') setOut(step, unit, order.out);
    else go(step, unit, order);
  }
}

function go(step: Step, unit: Unit, order: GoOrder): void {
  if (unit.go === 'waiting') unit.go = 'active';
  if (isMovement(order)) {
    moveUnit(step, unit, order);
    return;
  }
  if (order.kind === 'endGo') {
    unit.go = 'done';
    step.events.push({ kind: 'endsGo', unit: unit.name });
  } else {
    unit.acted = true;
    reveal(step, unit);
    act(step, unit, order);
  }
  fallSilent(step, unit);
}

function act(step: Step, unit: Unit, action: Extract<GoOrder, Action>): void {
  const { battle, events } = step;
  const weapon = 'weapon' in action && weaponOf(battle, action.weapon);
  switch (action.kind) {
    case 'attack':
      if (weapon) attack(step, unit, weapon, action);
      break;
    case 'reload':
      if (weapon) reload(step, unit, weapon, false);
      break;
    case 'sing':
      sing(step, unit, action);
      break;
    case 'keepSinging':
      keepSinging(step, unit);
      break;
    case 'hide':
      hide(step, unit, action);
      break;
    case 'scout':
      scout(step, unit, action);
      break;
    case 'inspect':
      inspect(step, unit, action);
      break;
    case 'selfDestruct':
      threaten(step, unit, 'self-destruct', action.caught);
      setOut(step, unit, true);
      break;
    case 'restart':
      unit.restartTurn = restartCheckTurn(battle.turn, unit.person.quickRestart);
      events.push({ kind: 'restarts', unit: unit.name, checkTurn: unit.restartTurn });
      break;
    case 'other':
      events.push({ kind: 'acts', unit: unit.name, note: action.note });
  }
}

function answer(step: Step, order: Answer): void {
  const question = openQuestion(step.battle);
  if (question?.kind === 'hit') {
    if (order.kind === 'defend') defend(step, question.hit, order.chance);
    else if (order.kind === 'damage') takeHit(step, question.hit, order);
    else if (order.kind === 'noDamage') shrugOff(step, question.hit);
  } else if (question?.kind === 'touch' && order.kind === 'touch') {
    if (order.adjacent) startEffect(step, question.effect);
    else endEffect(step, question.effect, 'notAdjacent');
  } else if (question?.kind === 'restart' && order.kind === 'restarted') {
    const { unit } = question;
    unit.restartTurn = 0;
    if (unit.mech) unit.mech = { ...unit.mech, mode: order.mode, bonus: order.bonus };
    step.events.push({ kind: 'restarted', unit: unit.name, mode: order.mode });
  }
}

/** Everything that happens at the start of a turn comes before anyone's go. */
function nextTurn(step: Step): void {
  const { battle, events } = step;
  for (const unit of battle.units) fallSilent(step, unit);
  battle.turn++;
  events.push({ kind: 'turn', unit: '', turn: battle.turn });
  advanceSongs(step);
  for (const unit of battle.units) {
    Object.assign(unit, FRESH_GO);
    if (unit.out) continue;
    for (const weapon of weaponsOf(battle, unit)) autoload(step, unit, weapon);
    spendOwedAction(step, unit);
  }
}

/** A restart or a lost balance leaves no choice, so the action is taken at once and only the move remains. */
function spendOwedAction({ battle, events }: Step, unit: Unit): void {
  if (unit.restartTurn > battle.turn) {
    events.push({ kind: 'restarts', unit: unit.name, checkTurn: unit.restartTurn });
    unit.acted = true;
  } else if (unit.offBalance) {
    events.push({ kind: 'regainsBalance', unit: unit.name });
    unit.offBalance = false;
    unit.acted = true;
  }
}
