import { groupBy, sum } from '../../../../core/lists';
import { remembered } from '../../../../core/remembered';
import { joined, type Text } from '../../../../core/text';
import { rollDice, type RollDie } from '../../../../dice/random';
import type { Campaign } from '../../../../play/campaign';
import type { Change } from '../../../../play/change';
import { highestFirst, initiativeRoll, PASS_COST, tieBreaks } from '../../rules/initiative';
import { rosterTable } from '../../sheets/fight';
import { optionalRules } from '../../sheets/options';
import { turnText } from '../../text/fight';
import { groupOf, runnerNamed } from '../party';
import { isStanding, placeOf, rosterRows, scoreOf, type RosterRow } from './fighters';

/** Those with the same key share their dice. */
function diceKey(campaign: Campaign, row: RosterRow): string {
  const group = row.blitzes ? undefined : groupOf(campaign, row.name);
  return group === undefined ? `one ${row.name}` : `group ${group}`;
}

function rolledScores(campaign: Campaign, rows: readonly RosterRow[], pass: number, rollDie: RollDie): Change[] {
  const { astralDice } = campaign.settings(optionalRules).values;
  const thrown = new Map<string, number>();
  return rows.flatMap((row) => {
    const runner = runnerNamed(campaign, row.name);
    if (!isStanding(runner)) return [];
    const { base, dice } = initiativeRoll(runner, row.mode, { astralDice, blitzes: row.blitzes });
    const key = `${dice} ${diceKey(campaign, row)}`;
    const total = remembered(thrown, key, () => sum(rollDice(rollDie, dice, 6)));
    return campaign.table(rosterTable).update(row.id, { initiative: base + total, spent: PASS_COST * (pass - 1) });
  });
}

/** Dice are thrown only where nothing else decides, and never within a group. */
function brokenTies(campaign: Campaign, rows: readonly RosterRow[], rollDie: RollDie): Change[] {
  return [...groupBy(rows, (row) => placeOf(campaign, row).join()).values()].flatMap((tied) =>
    tieBreaks([...groupBy(tied, (row) => diceKey(campaign, row)).values()], rollDie).flatMap(([group, tieBreak]) =>
      group.flatMap(({ id }) => campaign.table(rosterTable).update(id, { tieBreak })),
    ),
  );
}

/** Initiative for these, less the passes that have gone by. The fallen do not roll. */
export function initiativeFor(
  campaign: Campaign,
  names: readonly string[],
  pass: number,
  rollDie: RollDie,
): { changes: Change[]; result: Text } {
  const among = (now: Campaign): RosterRow[] => rosterRows(now).filter(({ name }) => names.includes(name));
  const rolled = (now: Campaign): RosterRow[] => among(now).filter(({ initiative }) => initiative !== undefined);
  const scores = rolledScores(campaign, among(campaign), pass, rollDie);
  const scored = campaign.with(scores);
  const ties = brokenTies(scored, rolled(scored), rollDie);
  const settled = scored.with(ties);
  const order = rolled(settled).sort((one, other) => highestFirst(placeOf(settled, one), placeOf(settled, other)));
  return {
    changes: [...scores, ...ties],
    result: joined(order.map((row) => turnText.score(row.name, scoreOf(settled, row) ?? 0))),
  };
}
