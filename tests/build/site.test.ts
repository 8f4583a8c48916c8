import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { attributes, built, DIST } from '../support/dist';

const SITE = 'https://localhost:3000/';
const pages = readdirSync(DIST, { recursive: true }).filter(
  (file) => file.endsWith('.html') && file !== 'taskpane.html',
);

function resolves(link) {
  const { origin, pathname, hash } = new URL(link);
  if (`${origin}/` !== SITE || !existsSync(path.join(DIST, pathname))) return false;
  return hash === '' || attributes(pathname, 'id').includes(hash.slice(1));
}

test.each([
  ['functions.json', 'en'],
  ['functions.ja.json', 'ja'],
])('every help link in %s leads to its function, in that language', (file, language) => {
  for (const { id, helpUrl } of JSON.parse(built(file)).functions) {
    expect([helpUrl, resolves(helpUrl), new URL(helpUrl).hash]).toEqual([helpUrl, true, `#${id}`]);
    expect(attributes(new URL(helpUrl).pathname, 'lang')[0]).toBe(language);
  }
});

test.each(pages)('%s has only relative links, and all of them resolve', (page) => {
  const links = [...new Set([...attributes(page, 'href'), ...attributes(page, 'src')])];
  expect(links).not.toEqual([]);
  expect(links.filter((link) => /^(\/|\w+:)/.test(link) || !resolves(new URL(link, SITE + page)))).toEqual([]);
});

test.each(['index.html', 'index.ja.html'])('%s offers the manifest, and steps for each Excel', (page) => {
  expect(built(page)).toMatch(/<a [^>]*href="?manifest.xml"? download/);
  expect(attributes(page, 'id')).toEqual(expect.arrayContaining(['web', 'windows', 'mac']));
});
