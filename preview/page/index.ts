import { readAddin } from '../addin';
import { blankSnapshot, openGrid } from '../grid/snapshot';
import { Host, type OfficeWindow } from '../host';
import { rangeAt, recordsOf } from '../lookup';
import { readChoices } from './choices';
import { translateExamples, writeExamples } from './examples';
import { element, showErrorMessages, showHeader } from './frame';
import { connectView } from './grid-view';
import { AutoSave, storedWorkbook } from './storage';
import { startUniver } from './univer';
import './page.css';

const LOCALES = { en: 'en-US', ja: 'ja-JP' };

async function start(): Promise<void> {
  const choices = readChoices();
  const { language, theme } = choices;
  const locale = LOCALES[language];
  const addin = await readAddin(async (file) => (await fetch(`addin/${file}`)).text(), locale);
  const stored = await storedWorkbook();

  const { univer, univerAPI } = startUniver(choices);
  const grid = openGrid(univer, stored ?? blankSnapshot(), true);
  const host = new Host(grid, { addin, locale, theme });
  if (stored) translateExamples(host.workbook, language);
  else writeExamples(host.workbook, language);
  await connectView(host, univerAPI);
  const autoSave = new AutoSave(host);
  showHeader(choices, autoSave);
  showErrorMessages(host);

  // The pane takes `host.external` from here. The rest is for tests.
  const preview = {
    host,
    range: (address: string) => rangeAt(host.workbook, address),
    records: (table: string) => recordsOf(host.workbook, table),
    save: () => autoSave.flush(),
  };
  Object.assign(window, { univerAPI, preview });
  const pane = element('pane') as HTMLIFrameElement;
  pane.src = 'addin/taskpane.html';
  await host.connect(() => pane.contentWindow as unknown as OfficeWindow);
  document.body.dataset.ready = '';
}

void start();
