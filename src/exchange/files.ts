import { fileProblems } from '../i18n/exchange/files';
import type { Incoming } from './incoming';

const MAX_MEGABYTES = 20;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
/** What decoding leaves in place of bytes that are not UTF-8. */
const GARBLED = '\uFFFD';

/** Recognises a file by what it holds, since downloads and chat tools change names. */
export async function readFile(file: File): Promise<Incoming> {
  if (/\.chum5lz$/i.test(file.name)) throw fileProblems.compressed();
  if (file.size > MAX_BYTES) throw fileProblems.tooLarge(MAX_MEGABYTES);
  const text = await file.text().catch(() => Promise.reject(fileProblems.unreadable()));
  return readText(text);
}

/** Each reader is loaded when it is first needed: the XML parser is large. */
export async function readText(whole: string): Promise<Incoming> {
  if (whole.length > MAX_BYTES) throw fileProblems.tooLarge(MAX_MEGABYTES);
  const text = whole.trim();
  refuseOtherKinds(text.slice(0, 200));
  const incoming = text.startsWith('<')
    ? (await import('./chummer')).readChummer(text)
    : (await import('./hokanjo')).readHokanjo(text);
  if (JSON.stringify(incoming.tables.map(({ rows }) => rows)).includes(GARBLED)) throw fileProblems.notUtf8();
  return incoming;
}

function refuseOtherKinds(start: string): void {
  if (start === '') throw fileProblems.empty();
  if (start.startsWith(']\0\0')) throw fileProblems.compressed();
  if (start.startsWith('PK\x03\x04')) throw fileProblems.archive();
  if (/^\uFFFD*\0?[<{]\0/.test(start)) throw fileProblems.notUtf8();
  if (/^(?:https?:|<!doctype html|<html)/i.test(start)) throw fileProblems.webPage();
}
