import { ICommandService } from '@univerjs/core';
import { selection } from '../grid/selection';
import type { Host } from '../host';
import { choose, type Choices } from './choices';
import type { AutoSave } from './storage';
import { pageText } from './text';

export function element(id: string): HTMLElement {
  const match = document.getElementById(id);
  if (!match) throw new Error(`The page has no #${id}.`);
  return match;
}

/** The bar above the grid: its words and its three buttons. */
export function showHeader(choices: Choices, autoSave: AutoSave): void {
  const { language, theme } = choices;
  const otherTheme = theme === 'dark' ? 'light' : 'dark';
  const { title, caveat, otherLanguage, reset } = pageText;
  const labels = { title, caveat, reset, language: otherLanguage, theme: pageText[otherTheme] };
  for (const [id, text] of Object.entries(labels)) element(id).textContent = text[language];
  element('pane').title = pageText.pane[language];
  document.title = title[language];
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;

  const switchTo = (change: Partial<Choices>) => void autoSave.flush().then(() => choose({ ...choices, ...change }));
  element('language').onclick = () => switchTo({ language: language === 'ja' ? 'en' : 'ja' });
  element('theme').onclick = () => switchTo({ theme: otherTheme });
  element('reset').onclick = async () => {
    if (!confirm(pageText.confirmReset[language])) return;
    // The pane shares this page's origin. It goes first, so that it cannot store anything again.
    element('pane').remove();
    localStorage.clear();
    await autoSave.discard();
    location.reload();
  };
}

/** Shows under the grid what Excel shows in the selected cell's error menu. */
export function showErrorMessages({ grid, functions }: Host): void {
  const show = () => {
    const { startRow, startColumn } = selection(grid).activeCell;
    const message = functions.messageAt(grid.activeSheet, startRow, startColumn) ?? '';
    if (element('message').textContent !== message) element('message').textContent = message;
  };
  let frame = 0;
  grid.injector.get(ICommandService).onCommandExecuted(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(show);
  });
}
