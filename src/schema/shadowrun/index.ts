import { characterSheetText as text } from '../../i18n/shadowrun/sheets';
import { ATTRIBUTES } from '../../rules/shadowrun/character';
import type { GameSchema } from '../game';
import { charactersTable } from './characters';
import { gearTable } from './gear';
import { optionalRules } from './options';
import { sample } from './sample';
import { testsTable } from './tests';

export const schema: GameSchema = {
  game: 'shadowrun',
  tables: [charactersTable, gearTable, testsTable],
  settings: optionalRules,
  sample,
  characterSheet: {
    sheet: text.sheet,
    characters: charactersTable,
    sections: [
      {
        title: text.attributes,
        fields: [
          ...ATTRIBUTES,
          'magic',
          'essence',
          'edge',
          'edgeSpent',
          'physicalLimit',
          'mentalLimit',
          'socialLimit',
          'initiative',
          'armor',
          'gremlins',
        ],
      },
      {
        title: text.condition,
        fields: ['physical', 'strain', 'physicalBoxes', 'stun', 'stunBoxes', 'wounds'],
      },
      {
        title: text.tests,
        table: testsTable,
        owner: 'owner',
        columns: ['name', 'pool', 'limit', 'gear'],
        lines: 10,
      },
      {
        title: text.gear,
        table: gearTable,
        owner: 'owner',
        columns: ['name', 'use', 'rating', 'now', 'status', 'bill'],
        lines: 18,
      },
    ],
  },
};
