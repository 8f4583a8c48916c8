import { logText } from '../../i18n/nechronica/events';
import { nameMissing, nameTaken } from '../../i18n/nechronica/refusals';
import type { Side } from '../../rules/nechronica/battle';
import { charactersTable, maneuversTable } from '../../schema/nechronica/tables';
import type { RowOf } from '../../schema/table';
import type { Action } from '../action';
import type { Campaign } from '../campaign';

export function addCharacter(campaign: Campaign, name: string, side: Side): Action {
  const characters = campaign.table(charactersTable);
  if (!name) throw nameMissing();
  if (characters.named(name)) throw nameTaken(name);
  return { game: 'nechronica', character: name, action: logText.addCharacter, changes: characters.add({ name, side }) };
}

type ManeuverRow = RowOf<typeof maneuversTable>;
export type Description = Pick<ManeuverRow, 'id' | 'owner' | 'name'> & Partial<ManeuverRow>;

/** Adds a maneuver, or fills in one that the sheet only names. */
export function describeManeuver(campaign: Campaign, description: Description): Action {
  const maneuvers = campaign.table(maneuversTable);
  const { id, owner, name } = description;
  if (!name) throw nameMissing();
  return {
    game: 'nechronica',
    character: owner,
    action: logText.describe(name),
    changes: maneuvers.find(id) ? maneuvers.update(id, description) : maneuvers.add(description, id),
  };
}
