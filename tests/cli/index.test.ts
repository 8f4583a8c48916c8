import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { listen } from '../../cli/listen';
import { ROOT, run, start, temporaryFolder } from './command';

const at = temporaryFolder();

function expectOneLine({ status, stdout, stderr }, message) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
}

test.each([
  [['previw'], 'Did you mean preview?'],
  [['preview', '--prot', '1'], "unknown option '--prot'"],
  [['preview', '--port', 'eighty'], 'A port is a whole number'],
  [['preview', '--port', '65536'], 'A port is a whole number'],
  [['site', '--url', 'https://example.com'], "'--out <folder>' not specified"],
  [['site', '--url', 'https://example.com', '--out', ''], 'The path is empty'],
])('%j is refused in one line', async (args, message) => {
  expectOneLine(await run(...args), message);
});

test('a bad address is refused before anything is written', async () => {
  expectOneLine(await run('site', '--url', 'http://example.com', '--out', at('plain')), 'starts with https://');
  expect(existsSync(at('plain'))).toBe(false);
});

test('a busy port is named in one line', async () => {
  const other = createServer();
  const port = await listen(other, 0);
  const result = await run('preview', '--no-open', '--port', String(port));
  other.close();
  expectOneLine(result, `port ${port} is in use`);
});

test('an install that was never built says so in one line', () => {
  cpSync(path.join(ROOT, 'cli/house-rules.js'), at('cli/house-rules.js'));
  expectOneLine(spawnSync(process.execPath, [at('cli/house-rules.js'), 'preview'], { encoding: 'utf8' }), 'not built');
});

test('site says where it wrote and which link to share', async () => {
  const { status, stdout } = await run('site', '--url', 'https://example.com/table', '--out', at('site'));
  expect(status).toBe(0);
  expect(stdout).toContain(`Wrote ${at('site')}\nPublish it at https://example.com/table/ `);
  expect(existsSync(at('site/manifest.xml'))).toBe(true);
});

test('preview prints a loopback address, where the pane loads the installed office.js', async () => {
  const { output, stop } = await start('preview', '--port', '0', '--no-open');
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
    const pane = await (await fetch(`${url}addin/taskpane.html`)).text();
    expect(pane).toContain('src="/office/office.js"');
    expect(pane).not.toContain('appsforoffice');
    expect(await (await fetch(`${url}office/office.js`)).text()).toContain('OSF');
  } finally {
    stop();
  }
});
