import { InvalidArgumentError } from 'commander';

const HIGHEST_PORT = 65_535;

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new InvalidArgumentError(`A port is a whole number up to ${HIGHEST_PORT}.`);
  }
  return Number(text);
}

/** A site's address, ending in a slash. The landing page's own address is taken for its folder's. */
export function parseSiteUrl(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol !== 'https:') throw new InvalidArgumentError('Excel needs an address that starts with https://.');
  if (url.username || url.password || url.search || url.hash) {
    throw new InvalidArgumentError('The address of a site has no user name, password, ? or #.');
  }
  return url.origin + url.pathname.replace(/\/*(\/index(\.\w+)?\.html)?$/, '/');
}

/** An empty path would mean the current folder, and is more likely a variable that was never set. */
export function parsePath(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('The path is empty.');
  return text;
}
