import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

export const DIST = path.join(__dirname, '../../dist');

export const built = (file) => readFileSync(path.join(DIST, file), 'utf8');

export const gzippedBytes = (files) => files.reduce((bytes, file) => bytes + gzipSync(built(file)).length, 0);

export const paneScripts = () =>
  [...built('taskpane.html').matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, source]) => source);

/** What the pane loads from our own site before it can start. */
export const firstLoad = () => paneScripts().filter((source) => !source.endsWith('/office.js'));

/** As much of the `CustomFunctions` global as the bundle may use, and the functions that it is given. */
export function customFunctionsRuntime() {
  const associated = new Map();
  const CustomFunctions = {
    associate: (id, body) => associated.set(id, body),
    ErrorCode: { invalidValue: '#VALUE!', notAvailable: '#N/A' },
    Error: class {
      constructor(code, message) {
        Object.assign(this, { code, message });
      }
    },
  };
  return { CustomFunctions, associated };
}
