import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { servePreview } from '../../cli/preview-server';

const command = (...options) => ['--import', 'tsx', 'cli/index.ts', 'preview', '--no-open', ...options];

function refusal(...options) {
  const { status, stderr } = spawnSync(process.execPath, command(...options), { encoding: 'utf8' });
  return { status, lines: stderr.trimEnd().split('\n') };
}

test('it prints its address, and serves the pane with the installed office.js', async () => {
  const child = spawn(process.execPath, command('--port', '0'));
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(child.stdout, 'data')));
    const pane = await (await fetch(`${url}addin/taskpane.html`)).text();
    expect(pane).toContain('/office/office.js');
    expect(pane).not.toContain('https://');
    const statuses = ['office/office.js', 'addin/functions.json', 'addin/..%2Fpackage.json'].map(
      async (file) => (await fetch(url + file, { method: 'HEAD' })).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
  } finally {
    child.kill();
  }
});

test('it listens on loopback only, and says in a line that a port is busy', async () => {
  const { server } = await servePreview(0);
  const { address, port } = server.address();
  const refused = refusal('--port', String(port));
  server.close();
  expect(address).toBe('127.0.0.1');
  expect(refused).toEqual({ status: 1, lines: [expect.stringContaining(`port ${port} is in use`)] });
});

test.each(['--port=70000', '--prot'])('the bad option %s gets one line', (option) => {
  expect(refusal(option)).toEqual({ status: 1, lines: [expect.stringContaining(option.split('=')[0])] });
});
