import { characterNamed } from '../../src/play/gurps/characters';
import { advanceClock } from '../../src/play/night';
import { schema } from '../../src/schema/gurps';
import { charactersTable } from '../../src/schema/gurps/characters';
import { after, campaignOf } from './campaign';

/** The sample party in memory, moved on by each action that is played. */
export function sampleTable(rows = []) {
  const table = {
    campaign: campaignOf(schema, { sample: true, rows }),
    who: (name) => characterNamed(table.campaign, name),
    play(action) {
      table.campaign = after(table.campaign, action);
      return action;
    },
    wait: (seconds) => table.play(advanceClock(table.campaign, seconds)),
    edit: (name, values, spec = charactersTable) => {
      const rows = table.campaign.table(spec);
      return table.play({ changes: rows.update(rows.named(name).id, values) });
    },
  };
  return table;
}
