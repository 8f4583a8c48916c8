import { printText } from '../../i18n/nechronica/sheets';
import type { GameSchema } from '../game';
import { sample } from './sample';
import { nechronicaSettings } from './settings';
import { charactersTable, fettersTable, maneuversTable, stackTable } from './tables';

export const schema: GameSchema = {
  game: 'nechronica',
  tables: [charactersTable, maneuversTable, fettersTable, stackTable],
  settings: nechronicaSettings,
  characterSheet: {
    sheet: printText.sheet,
    characters: charactersTable,
    sections: [
      {
        title: printText.profile,
        fields: ['position', 'mainClass', 'subclass', 'maxActionPoints', 'area', 'mindBroken', 'memories'],
      },
      {
        title: printText.fetters,
        table: fettersTable,
        owner: 'owner',
        columns: ['name', 'kind', 'madness', 'madnessName', 'madnessEffect'],
        lines: 6,
      },
      {
        title: printText.maneuvers,
        table: maneuversTable,
        owner: 'owner',
        columns: ['name', 'slot', 'timing', 'cost', 'range', 'damaged', 'summary'],
        lines: 32,
      },
    ],
  },
  sample,
};
