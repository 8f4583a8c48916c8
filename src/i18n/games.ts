import { both, type Text } from './text';

export const GAME_IDS = ['shadowrun', 'gurps', 'rulilura', 'nechronica'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const gameNames: Readonly<Record<GameId, Text>> = {
  shadowrun: both('Shadowrun', 'シャドウラン'),
  gurps: both('GURPS', 'ガープス'),
  rulilura: both('Ru/Li/Lu/Ra', 'ルリルラ'),
  nechronica: both('Nechronica', 'ネクロニカ'),
};

/** The game that a log cell names, in either language. */
export function gameNamed(name: string): GameId | undefined {
  return GAME_IDS.find((game) => gameNames[game].en === name || gameNames[game].ja === name);
}
