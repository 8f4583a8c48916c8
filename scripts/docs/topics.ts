import { gameNames, type GameId } from '../../src/i18n/games';
import { both, compose, type Language, type Text } from '../../src/i18n/text';

/** A page of the manual, in no particular language. */
export type Topic =
  | { readonly kind: 'conventions' }
  | { readonly kind: 'functions'; readonly file: string }
  | { readonly kind: 'rules'; readonly game: GameId };

/** How a page is being written. The docs and the site keep the same pages at different addresses. */
export interface Edition {
  readonly language: Language;
  readonly link: (topic: Topic, functionId?: string) => string;
}

export const CONVENTIONS: Topic = { kind: 'conventions' };

const FILE_NAMES: Readonly<Record<string, Text>> = { ...gameNames, illumination: both('Illumination', '明るさ') };

export function titleOf(topic: Topic): Text {
  if (topic.kind === 'conventions') return both('Function reference', '関数リファレンス');
  const name = topic.kind === 'rules' ? gameNames[topic.game] : FILE_NAMES[topic.file];
  if (!name) throw new Error(`No title for ${JSON.stringify(topic)}`);
  const ending = topic.kind === 'rules' ? both(' house rules', 'のハウスルール') : both(' functions', 'の関数');
  return compose((language) => name[language] + ending[language]);
}

/** The game whose rules a file of functions serves. */
export function gameOf(file: string): GameId {
  return file === 'illumination' ? 'gurps' : (file as GameId);
}

export function linkTo(topic: Topic, { language, link }: Edition): string {
  return `[${titleOf(topic)[language]}](${link(topic)})`;
}
