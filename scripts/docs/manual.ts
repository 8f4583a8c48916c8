import { helpByFile } from '../../functions/help';
import { GAME_IDS } from '../../src/i18n/games';
import type { DocumentedFunction } from '../function-metadata';
import { conventionsPage } from './conventions';
import { referencePage } from './reference';
import { rulesPage } from './rules';
import { CONVENTIONS, type Edition, type Topic } from './topics';

export const TOPICS: readonly Topic[] = [
  CONVENTIONS,
  ...Object.keys(helpByFile).map((file): Topic => ({ kind: 'functions', file })),
  ...GAME_IDS.map((game): Topic => ({ kind: 'rules', game })),
];

/** A page as Markdown, without its title. */
export function pageBody(topic: Topic, functions: readonly DocumentedFunction[], edition: Edition): string {
  switch (topic.kind) {
    case 'conventions':
      return conventionsPage(functions, edition);
    case 'functions':
      return referencePage(topic.file, functions, edition);
    case 'rules':
      return rulesPage(topic.game, functions, edition);
  }
}
