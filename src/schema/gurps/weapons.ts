import { listing } from '../../cells/gurps/damage';
import { options } from '../../cells/lists';
import { integer } from '../../cells/numbers';
import { sheetNames } from '../../i18n/gurps/places';
import { commonText, weaponStates, weaponText as text } from '../../i18n/gurps/sheets';
import { listingText, weaponKinds, weaponTraits } from '../../i18n/gurps/weapon-words';
import { joined, type Text } from '../../i18n/text';
import type { Motion } from '../../rules/gurps/damage';
import type { Listing } from '../../rules/gurps/weapons';
import { choiceColumn, formulaColumn, numberColumn, textColumn, type InputColumn } from '../column';
import type { References } from '../formula';
import { defineTable } from '../table';
import { ofCharacter } from './characters';
import { characterColumn, notationColumn, numbered } from './columns';

/** A blade has the most: swing, thrust, back, flat, and the hilt in one hand or two. */
const WAYS = [1, 2, 3, 4, 5, 6] as const;

function listingColumn(motion: Motion, hint: Text): InputColumn<Listing | undefined> {
  return notationColumn(commonText[motion], listing(motion), (line, language) => listingText(motion, line)[language], {
    hint,
    width: 15,
  });
}

/** Reads as “flat: 2d-1 crushing, Broadsword, fragile”. */
function way(references: References, nth: number): string {
  const { cell, language } = references;
  const owners = (key: string): string => `${ofCharacter(references, cell('character'), key)}&""`;
  const listed = ['swing', 'thrust', 'traits', 'quality', 'magic'].map(cell).join(',');
  const strength = `IF(OR(basicThrust="",basicSwing=""),"",basicThrust&"/"&basicSwing)`;
  const all = `GURPS.STRIKE(${cell('kind')},"",${strength},${listed},${owners('punch')},"${language}")`;
  const at = (column: number): string => `INDEX(ways,${nth},${column})`;
  const skill = `${at(2)}&IF(${at(3)}=0,""," "&${at(3)})`;
  const line = `TEXTJOIN(", ",TRUE,${at(1)}&": "&${at(4)}&" "&${at(5)},${skill},${at(6)})`;
  const names = `basicThrust,${owners('thrust')},basicSwing,${owners('swing')},ways,${all}`;
  return `IF(${cell('kind')}="","",LET(${names},IF(ROWS(ways)<${nth},"",${line})))`;
}

export const weaponsTable = defineTable({
  name: 'GurpsWeapons',
  sheet: sheetNames.weapons,
  note: text.note,
  naming: ['name', 'character'],
  columns: {
    character: characterColumn,
    name: textColumn(text.weapon),
    kind: choiceColumn(text.kind, weaponKinds, undefined, { width: 18 }),
    swing: listingColumn('swing', text.swingHint),
    thrust: listingColumn('thrust', text.thrustHint),
    traits: notationColumn(
      text.traits,
      options(weaponTraits),
      (traits, language) => joined([...traits].map((trait) => weaponTraits.label(trait)))[language],
      { hint: text.traitsHint, width: 14 },
    ),
    quality: numberColumn(text.quality, integer, { hint: text.qualityHint }),
    magic: numberColumn(text.magic, integer, { hint: text.magicHint }),
    state: choiceColumn(text.state, weaponStates, undefined),
    ...numbered('way', WAYS, (nth) =>
      formulaColumn(text.way(nth), (references) => way(references, nth), { width: 44 }),
    ),
  },
  highlights: [{ columns: ['name', 'state'], tone: 'warning', when: (cell) => `${cell('state')}<>""` }],
});
