import { armoury, wornArmour } from '../../cells/gurps/armour';
import { sheetNames } from '../../i18n/gurps/places';
import { attempt, Problem } from '../../i18n/problem';
import { verbatim } from '../../i18n/text';
import { CellProblem } from '../../i18n/workbook-problems';
import type { Protection } from '../../rules/gurps/injury';
import { armourTable, CATALOGUE_ARGUMENT, catalogueTable, LAYERS } from '../../schema/gurps/armour';
import type { Campaign } from '../campaign';
import type { Character } from './characters';

/** DR from the armour sheet and the character's own. An illegal stack is a problem that names its cell. */
export function protectionOf(campaign: Campaign, { name, naturalDr }: Character): Protection {
  const worn = campaign.table(armourTable);
  const row = worn.named(name);
  if (!row) return { dr: naturalDr, drImpaling: naturalDr };

  const catalogue = campaign.table(catalogueTable).rows.map((armour) => CATALOGUE_ARGUMENT.map((key) => armour[key]));
  const total = attempt(() =>
    wornArmour(
      [LAYERS.map((layer) => row[layer])],
      { deflect: row.deflect ?? [], fortify: row.fortify ?? [] },
      armoury(catalogue, sheetNames.catalogue),
      verbatim(name),
    ),
  );
  if (total instanceof Problem) throw new CellProblem(worn.place(row.id, 'layer1'), total.text);
  return { dr: total.dr + naturalDr, drImpaling: total.drImpaling + naturalDr };
}
