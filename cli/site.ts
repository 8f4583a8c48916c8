import { cpSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ADDIN } from './folders';
import { ADDRESSED_FILES, relocated } from './relocate';

const MARKER = '.house-rules-site';

function claim(folder: string): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder.`);
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  if (names.length > 0 && !names.includes(MARKER)) {
    throw new Error(`${folder} holds files that this command did not write. Choose a new or empty folder with --out.`);
  }
  writeFileSync(path.join(folder, MARKER), 'Made by "house-rules site", which may write here again.\n');
}

/** Nothing is ever deleted: a pane that is open during an update still needs the old release's scripts. */
export function writeSite(url: string, folder: string): void {
  claim(folder);
  cpSync(ADDIN, folder, { recursive: true });
  for (const file of ADDRESSED_FILES) writeFileSync(path.join(folder, file), relocated(file, url));
}
