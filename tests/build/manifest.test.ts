import { existsSync } from 'node:fs';
import path from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { version } from '../../package.json';
import { built, DIST } from '../support/dist';

const SITE = 'https://localhost:3000/';

/** Every element, flattened, with its attributes and the path of names that leads to it. */
function flatten(nodes, parent = '') {
  return nodes.flatMap(({ ':@': attributes, ...content }) => {
    const [[name, children]] = Object.entries(content);
    if (!Array.isArray(children)) return [];
    const at = `${parent}/${name}`;
    return [{ at, text: children[0]?.['#text'], ...attributes }, ...flatten(children, at)];
  });
}

const parser = new XMLParser({ preserveOrder: true, ignoreAttributes: false, attributeNamePrefix: '' });
const elements = flatten(parser.parse(built('manifest.xml'), true));
const all = (ending) => elements.filter(({ at }) => at.endsWith(`/${ending}`));
const values = (within) =>
  elements
    .filter(({ at }) => at.includes(`/${within}`))
    .flatMap((element) => element.DefaultValue ?? element.Value ?? []);

test('Microsoft’s tool reads it', async () => {
  const { OfficeAddinManifest } = nodeRequire('office-addin-manifest');
  expect(await OfficeAddinManifest.readManifestFile(path.join(DIST, 'manifest.xml'))).toMatchObject({
    id: expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
    version: `${version}.0`,
    displayName: 'House Rules',
    hosts: ['Workbook'],
    permissions: 'ReadWriteDocument',
  });
});

test('there is one set of functions, with no namespace', () => {
  expect(all('ExtensionPoint').filter((point) => point['xsi:type'] === 'CustomFunctions')).toHaveLength(1);
  expect(all('Namespace')).toEqual([]);
});

test('the functions, the ribbon and the pane share one long-lived page', () => {
  expect(all('Runtime')).toMatchObject([{ lifetime: 'long' }]);
  const users = ['Runtime', 'Page/SourceLocation', 'FunctionFile', 'Action/SourceLocation'];
  expect(users.map((user) => all(user)[0].resid)).toEqual(users.map(() => 'Taskpane.Url'));
});

test('every resid is short and names exactly one resource', () => {
  const resources = elements.filter(({ at, id }) => at.includes('/Resources/') && id).map(({ id }) => id);
  expect(resources.toSorted()).toEqual([...new Set(elements.flatMap(({ resid }) => resid ?? []))].sort());
  expect(resources.filter((id) => id.length > 32)).toEqual([]);
});

test.each([
  ['bt:ShortStrings', 125],
  ['bt:LongStrings', 250],
  ['OfficeApp/DisplayName', 125],
  ['OfficeApp/Description', 250],
])('%s are in both languages, within %i characters', (within, most) => {
  const overrides = elements.filter(({ at, Locale }) => at.includes(`/${within}`) && Locale === 'ja-JP');
  expect(values(within)).toHaveLength(overrides.length * 2);
  expect(values(within).filter(({ length }) => length < 1 || length > most)).toEqual([]);
});

test('an override among the resources has the prefix that Excel needs', () => {
  expect(all('Override').filter(({ at }) => at.includes('/Resources/'))).toEqual([]);
  expect(all('bt:Url/bt:Override')).toMatchObject([{ Locale: 'ja-JP', Value: `${SITE}functions.ja.json` }]);
});

test('every address is HTTPS and exists in the build', () => {
  const addresses = values('OfficeApp').filter((value) => value.includes('://'));
  expect(addresses).toContain(`${SITE}functions.js`);
  expect(
    addresses.filter((url) => !url.startsWith(SITE) || !existsSync(path.join(DIST, url.slice(SITE.length)))),
  ).toEqual([]);
});

test('it asks for no more than volume-licensed Excel 2021 has', () => {
  expect(all('Set').map(({ Name, MinVersion }) => `${Name} ${MinVersion}`)).toEqual([
    'SharedRuntime 1.1',
    'ExcelApi 1.13',
  ]);
});
