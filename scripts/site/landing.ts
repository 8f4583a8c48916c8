import { marked } from 'marked';
import { helpByFile } from '../../functions/help';
import { GAME_IDS, gameNames, type GameId } from '../../src/i18n/games';
import type { Language, Text } from '../../src/i18n/text';
import { formulaOf, resultLines } from '../docs/example';
import { code, plain } from '../docs/markdown';
import { gameOf, titleOf, type Topic } from '../docs/topics';
import type { DocumentedFunction } from '../function-metadata';
import { sitePath } from './frame';
import { landingText, notes, pitches, platforms } from './landing-text';

const inline = (markdown: string): string => marked.parseInline(markdown, { async: false });

function items(texts: readonly Text[], language: Language): string {
  return texts.map((text) => `<li>${inline(text[language])}</li>`).join('');
}

function gameCard(game: GameId, functions: readonly DocumentedFunction[], language: Language): string {
  const { text, shows } = pitches[game];
  const example = functions.find(({ id }) => id === shows)?.examples[0];
  if (!example) throw new Error(`The landing page shows ${shows}, which has no example`);
  const files = Object.keys(helpByFile).filter((file) => gameOf(file) === game);
  const topics: Topic[] = [{ kind: 'rules', game }, ...files.map((file): Topic => ({ kind: 'functions', file }))];
  const links = topics.map(
    (topic) => `<li><a href="${sitePath(topic, language)}">${titleOf(topic)[language]}</a></li>`,
  );
  const result = resultLines(example.gives, language).join(' ');
  return `<section class="card">
<h3>${gameNames[game][language]}</h3>
<p>${text[language]}</p>
<p class="formula">${inline(code(formulaOf(shows, example)))}<span>${inline(plain(result))}</span></p>
<ul class="links">${links.join('')}</ul>
</section>`;
}

/** What a player sees on following the GM's link. */
export function landingContent(functions: readonly DocumentedFunction[], language: Language): string {
  const say = (key: keyof typeof landingText): string => inline(landingText[key][language]);
  const installation = platforms.map(
    ({ id, name, steps }) =>
      `<section class="card" id="${id}"><h3>${name[language]}</h3><ol>${items(steps, language)}</ol></section>`,
  );
  return `<div class="hero">
<h1>${say('headline')}</h1>
<p class="lead">${say('lead')}</p>
<p><a class="button" href="manifest.xml" download>${say('download')}</a></p>
<p class="note">${say('downloadNote')}</p>
</div>
<h2>${say('install')}</h2>
<div class="cards">${installation.join('\n')}</div>
<p>${say('afterwards')}</p>
<h2 id="games">${say('games')}</h2>
<div class="cards wide">${GAME_IDS.map((game) => gameCard(game, functions, language)).join('\n')}</div>
<h2>${say('notes')}</h2>
<ul>${items(notes, language)}</ul>`;
}
