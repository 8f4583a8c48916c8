import { GAME_IDS, gameNames, type GameId } from '../i18n/games';
import { rulebooks } from '../i18n/rulebooks';
import type { Ruling } from '../i18n/ruling';
import { verbatim, type Text } from '../i18n/text';
import { loosen } from '../i18n/vocabulary';

export interface FoundRuling {
  readonly game: GameId;
  readonly section: Text;
  readonly ruling: Ruling;
}

/** Words as they are compared: either width, case or kana. */
function wordsOf(text: string): string[] {
  return text
    .split(/[\s,、，]+/)
    .map(loosen)
    .filter(Boolean);
}

function searchable(...texts: readonly (Text | undefined)[]): string {
  return texts.flatMap((text) => (text ? wordsOf(`${text.en} ${text.ja}`) : [])).join(' ');
}

const index = GAME_IDS.flatMap((game) =>
  rulebooks[game].sections.flatMap(({ title: section, rulings }) =>
    rulings.map((ruling) => {
      const { title, body, reading, control, example = '' } = ruling;
      const whole = searchable(gameNames[game], section, title, body, reading, control, verbatim(example));
      return { found: { game, section, ruling }, title: searchable(title), whole };
    }),
  ),
);

/** The rulings that have every word of the query, in either language: the best titles first, then the chosen game's. */
export function searchRulings(query: string, chosen: GameId | undefined): FoundRuling[] {
  const words = wordsOf(query);
  return index
    .filter(({ whole }) => words.every((word) => whole.includes(word)))
    .map(({ found, title }) => ({ found, inTitle: words.filter((word) => title.includes(word)).length }))
    .sort((a, b) => b.inTitle - a.inTitle || Number(b.found.game === chosen) - Number(a.found.game === chosen))
    .map(({ found }) => found);
}
