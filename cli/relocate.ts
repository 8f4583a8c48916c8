import { readFileSync } from 'node:fs';
import path from 'node:path';
import { DEVELOPMENT_URL } from '../scripts/development-url';
import { ADDIN } from './folders';

const inXml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** The only built files that hold the add-in's own address. Everything else links relatively. */
const ESCAPES = { 'manifest.xml': inXml, 'functions.json': inJson, 'functions.ja.json': inJson };

export type AddressedFile = keyof typeof ESCAPES;
export const ADDRESSED_FILES = Object.keys(ESCAPES) as AddressedFile[];

/** A built file as it must read for the add-in to be at `url`, which ends in a slash. */
export function relocated(file: AddressedFile, url: string): string {
  return readFileSync(path.join(ADDIN, file), 'utf8').replaceAll(DEVELOPMENT_URL, () => ESCAPES[file](url));
}
