import { payMp, songStarts } from '../timing';
import type { SongEnd, Step } from './events';
import type { OrderOf } from './orders';
import type { Effect, Unit } from './state';

/** Whether the MP could be paid. If not, the effect is cancelled and no MP is lost. */
export function spendMp({ events }: Step, { name, person }: Unit, cost: number): boolean {
  const { left, paid } = payMp(person.mp, cost);
  if (!paid) events.push({ kind: 'cannotPayMp', unit: name, cost, mp: person.mp });
  else if (cost > 0) events.push({ kind: 'paysMp', unit: name, cost, left });
  person.mp = left;
  return paid;
}

/** Picks out the songs that end unless the unit gives them its action: those still being sung, and "+song" effects. */
export function needsVoice({ name }: Unit): (effect: Effect) => boolean {
  return ({ singer, inEffect, kept }) => singer === name && (kept || !inEffect);
}

export function sing(step: Step, unit: Unit, { song, target }: OrderOf<'sing'>): void {
  const { battle, events } = step;
  const starts = songStarts(battle.turn, song.singing);
  events.push({ kind: 'sings', unit: unit.name, song: song.name, target });
  if (!spendMp(step, unit, song.mp)) return;
  const lasts = Math.ceil(song.duration / battle.options.minutesPerTurn);
  const { kept, touch, moveBonus } = song;
  const ends = lasts === 0 ? 0 : starts + lasts;
  battle.effects.push({
    song: song.name,
    singer: unit.name,
    target,
    starts,
    ends,
    kept,
    touch,
    moveBonus,
    inEffect: false,
    sungTurn: battle.turn,
  });
  advanceSongs(step);
}

export function keepSinging({ battle, events }: Step, unit: Unit): void {
  for (const effect of battle.effects.filter(needsVoice(unit))) {
    effect.sungTurn = battle.turn;
    events.push({ kind: 'keepsSinging', unit: unit.name, song: effect.song });
  }
}

/** Ends the songs to which the unit has not given this turn's action, or all of them if it is out. */
export function fallSilent(step: Step, unit: Unit): void {
  for (const effect of step.battle.effects.filter(needsVoice(unit))) {
    if (unit.out || effect.sungTurn < step.battle.turn) endEffect(step, effect, 'notKept');
  }
}

/** Ends what has run out and starts what is due. A song that needs touch waits for the GM's answer. */
export function advanceSongs(step: Step): void {
  const { turn, effects } = step.battle;
  for (const effect of effects) {
    if (effect.ends > 0 && effect.ends <= turn) endEffect(step, effect, 'expired');
    else if (!effect.inEffect && !effect.touch && effect.starts <= turn) startEffect(step, effect);
  }
}

export function startEffect(step: Step, effect: Effect): void {
  effect.inEffect = true;
  step.events.push({ kind: 'songStarts', unit: effect.singer, song: effect.song, target: effect.target });
  if (effect.ends === 0 && !effect.kept) drop(step, effect);
}

export function endEffect(step: Step, effect: Effect, why: SongEnd): void {
  drop(step, effect);
  step.events.push({ kind: 'songEnds', unit: effect.singer, song: effect.song, why });
}

function drop({ battle }: Step, effect: Effect): void {
  battle.effects = battle.effects.filter((other) => other !== effect);
}
