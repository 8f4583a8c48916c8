import { GAME_IDS, type GameId } from '../i18n/games';
import type { GameSchema } from './game';
import { settingsTable } from './settings';
import type { TableSpec } from './table';

/** Each game is a chunk of its own, so the pane's first load carries none of them. */
const loaders: Readonly<Record<GameId, () => Promise<{ schema: GameSchema }>>> = {
  shadowrun: () => import('./shadowrun'),
  gurps: () => import('./gurps'),
  rulilura: () => import('./rulilura'),
  nechronica: () => import('./nechronica'),
};

export async function loadSchema(game: GameId): Promise<GameSchema> {
  return (await loaders[game]()).schema;
}

/** The Settings table and those of the games. */
export async function loadTables(games: readonly (GameId | undefined)[]): Promise<TableSpec[]> {
  const schemas = await Promise.all(GAME_IDS.filter((game) => games.includes(game)).map(loadSchema));
  return [settingsTable, ...schemas.flatMap(({ tables }) => tables)];
}

/** The game whose prefix a table's name carries. */
export function gameOfTable(table: string): GameId | undefined {
  return GAME_IDS.find((game) => table.toLowerCase().startsWith(game));
}
