import { effectsText, playProblems, rollText as text } from '../../i18n/shadowrun/play';
import { joined, verbatim, type Text } from '../../i18n/text';
import { injure, landedBlow, type Attack, type Blow } from '../../rules/shadowrun/hit';
import type { OpenRoll } from '../../rules/shadowrun/open-roll';
import { needsRepair, repaired } from '../../rules/shadowrun/recovery';
import type { Runner } from '../../rules/shadowrun/runner';
import { settle, type Settlement } from '../../rules/shadowrun/settle';
import { campaignSettings } from '../../schema/settings';
import type { Action, DiceSource } from '../action';
import type { Campaign } from '../campaign';
import { dangersTo, effectsOn } from './effects';
import { changesTo, partyOf, stranger } from './party';

/** A character's row id, or the Edge of someone who is not on the sheets. */
export type Roller = { readonly id: string } | { readonly edge: number };

/** What the hits are for, where the pane carries that out too. */
export type Purpose =
  | { readonly kind: 'test' }
  | { readonly kind: 'defense'; readonly attack: Attack }
  | { readonly kind: 'resistance'; readonly blow: Blow }
  | { readonly kind: 'repair'; readonly item: string };

/** An unconfirmed roll. It is plain data, so that it outlives the pane. */
export interface PendingRoll {
  readonly roller: Roller;
  readonly purpose: Purpose;
  readonly roll: OpenRoll;
  readonly source: DiceSource;
}

interface Upshot {
  readonly after: Runner;
  readonly result?: Text;
  readonly knockedDown?: boolean;
  /** The blow that a defense let through, still to be resisted. */
  readonly blow?: Blow;
}

/** Everything that confirming would do. */
export interface Forecast {
  readonly runner: Runner;
  readonly settlement: Settlement;
  readonly result: Text;
  readonly effects: readonly Text[];
  readonly dangers: readonly Text[];
  readonly after: Runner;
  readonly blow: Blow | undefined;
}

export function runnerFor(campaign: Campaign, roller: Roller): Runner {
  if ('edge' in roller) return stranger(campaign, roller.edge);
  const runner = partyOf(campaign).find(({ character }) => character.id === roller.id);
  if (!runner) throw playProblems.rollerGone();
  return runner;
}

function upshotOf(purpose: Purpose, runner: Runner, { hits, after }: Settlement): Upshot {
  switch (purpose.kind) {
    case 'test':
      return { after };
    case 'defense': {
      const blow = landedBlow(purpose.attack, hits);
      return blow ? { after, blow, result: text.struck(blow.damage) } : { after, result: text.missed };
    }
    case 'resistance': {
      const injury = injure(purpose.blow, hits, runner, after);
      return { ...injury, result: text.injured(injury.boxes, injury.track) };
    }
    case 'repair': {
      const item = after.gear.find(({ id }) => id === purpose.item);
      return { after: item && needsRepair(item, after.options) ? repaired(after, item, hits) : after };
    }
  }
}

function lossNotes({ loss }: OpenRoll, { cliffhanger, awaitsLoss }: Settlement): Text[] {
  if (awaitsLoss) return [effectsText.lossUpToGm];
  return cliffhanger && loss?.scatter ? [effectsText.scatter(loss.scatter)] : [];
}

export function forecast(campaign: Campaign, { roller, purpose, roll }: PendingRoll): Forecast {
  const runner = runnerFor(campaign, roller);
  const settlement = settle(roll, runner, campaign.settings(campaignSettings).values.clock);
  const { after, result, blow, knockedDown = false } = upshotOf(purpose, runner, settlement);
  const parts = [
    text.hits(settlement.hits),
    settlement.strain > 0 && text.strained(settlement.strain),
    settlement.cliffhanger && text.cliffhanger,
    result,
  ];
  return {
    runner,
    settlement,
    after,
    blow,
    result: joined(parts.filter((part) => !!part)),
    effects: [...effectsOn(runner, after), ...lossNotes(roll, settlement)],
    dangers: dangersTo(runner, after, knockedDown || settlement.knockedDown),
  };
}

export function titleOf({ purpose, roll }: PendingRoll): Text {
  const { name } = roll.test;
  return joined([
    text.title(name ? verbatim(name) : text.purposes[purpose.kind], roll.pool, roll.limit),
    ...(roll.edgeUse ? [text.edgeUses[roll.edgeUse]] : []),
    ...(roll.dice.length === 0 && roll.pool > 0 ? [text.bought] : []),
    ...(roll.rerolledCliffhanger ? [text.rerolledCliffhanger] : []),
  ]);
}

/** Damage, wear, Edge and the log entry, as one action. */
export function confirmRoll(campaign: Campaign, pending: PendingRoll): Action {
  const { runner, result, effects, dangers, after } = forecast(campaign, pending);
  const { dice } = pending.roll;
  return {
    game: 'shadowrun',
    character: runner.character.name,
    action: titleOf(pending),
    ...(dice.length > 0 && { dice: dice.join(', '), source: pending.source }),
    result,
    effects: joined([...effects, ...dangers]),
    changes: changesTo(campaign, after),
  };
}
