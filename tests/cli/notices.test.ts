import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { NoticesPlugin } from '../../scripts/notices-plugin';
import { temporaryFolder } from './command';

const webpack = promisify(globalThis.nodeRequire('webpack'));
const at = temporaryFolder();

function addPackage(name, fields, files = {}) {
  const manifest = JSON.stringify({ name, version: '1.2.3', sideEffects: false, ...fields });
  mkdirSync(at('node_modules', name), { recursive: true });
  for (const [file, text] of Object.entries({
    'package.json': manifest,
    'index.js': 'export default () => Math.random();',
    ...files,
  })) {
    writeFileSync(at('node_modules', name, file), text);
  }
}

async function noticesOf(source) {
  writeFileSync(at('entry.js'), source);
  const output = { path: at('out') };
  await webpack({
    // Its schema does not take a function from jest's realm for a function.
    validate: false,
    mode: 'production',
    entry: at('entry.js'),
    output,
    optimization: { minimize: false },
    plugins: [new NoticesPlugin()],
  });
  return readFileSync(at('out/third-party-notices.txt'), 'utf8');
}

beforeAll(() => {
  addPackage('@scope/used', { license: 'Apache-2.0' }, { 'LICENSE.md': 'The terms.', NOTICE: 'The credit.' });
  addPackage('unused', { license: 'MIT' });
  addPackage('unlicensed', {});
});

test('the notices hold the texts of the packages that are in the bundle, and no others', async () => {
  const notices = await noticesOf("import used from '@scope/used'; import unused from 'unused'; console.log(used());");
  expect(notices).toContain('@scope/used 1.2.3\n\nApache-2.0\n\nThe terms.\n\nThe credit.');
  expect(notices).not.toContain('unused');
});

test('a package with no licence, as those of Univer Pro are, stops the build', async () => {
  await expect(noticesOf("import code from 'unlicensed'; console.log(code());")).rejects.toThrow(
    'unlicensed has no licence',
  );
});
