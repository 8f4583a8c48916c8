import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { parseSiteUrl } from '../../cli/options';
import { writeSite } from '../../cli/site';
import { temporaryFolder } from '../cli/command';

const KEY = String.raw`HKCU\SOFTWARE\Microsoft\Office\16.0\Wef\Developer`;
const ID = '49e448eb-0a18-4947-9b3b-6d69cb81a638';
const OTHER = { other: String.raw`C:\other.xml` };

// Before the folder's own hook, since Wine writes there until it stops.
afterAll(() => {
  for (const order of ['--kill', '--wait']) spawnSync('wineserver', [order], { env });
});

const at = temporaryFolder();
const onDriveC = (...names) => at('wine/drive_c', ...names);
const env = {
  ...process.env,
  WINEPREFIX: at('wine'),
  WINEDEBUG: '-all',
  // Or Wine would offer to download .NET and a browser, and add itself to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  LC_ALL: 'C.UTF-8',
};

/** Debian's Wine fails to start whenever a heap placed at random covers the one address that it needs. */
function wine(args, options = {}) {
  const { error, status, stdout } = spawnSync('setarch', ['--addr-no-randomize', 'wine', ...args], {
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
    input: '\n',
    encoding: 'utf8',
    timeout: 240_000,
    ...options,
  });
  if (error) throw error;
  return { status, stdout };
}

/** From an export, because what Wine prints loses Japanese. */
function registered() {
  expect(wine(['reg', 'export', KEY, String.raw`C:\key.reg`, '/y']).status).toBe(0);
  const values = readFileSync(onDriveC('key.reg'), 'utf16le').matchAll(/^(".*")=(".*")/gm);
  return Object.fromEntries([...values].map((value) => value.slice(1).map((quoted) => JSON.parse(quoted))));
}

/** A player with this name, who has extracted the installer of a site. */
function player(name, url) {
  writeSite(parseSiteUrl(url), at('site'));
  const [downloads, local] = ['Downloads', 'Local'].map((folder) => onDriveC(name, folder));
  for (const folder of [downloads, local]) mkdirSync(folder, { recursive: true });
  for (const [file, bytes] of Object.entries(unzipSync(readFileSync(at('site/house-rules-windows.zip'))))) {
    writeFileSync(path.join(downloads, file), bytes);
  }
  // Wine sets LOCALAPPDATA itself as it starts, so the player's is set by a script, from a variable that it leaves.
  writeFileSync(path.join(downloads, 'as-player.cmd'), '@set "LOCALAPPDATA=%PLAYER%"\r\n@%1\r\n');
  const run = (script) =>
    wine(['cmd', '/c', 'as-player.cmd', script], { cwd: downloads, env: { ...env, PLAYER: `C:\\${name}\\Local` } });
  return { run, downloads, local, installed: path.join(local, 'HouseRules/manifest.xml') };
}

beforeAll(() => {
  mkdirSync(at('wine'));
  // Wine's services would otherwise stop and start again between commands.
  spawnSync('wineserver', ['--persistent=60'], { env, stdio: 'ignore' });
  wine(['wineboot', '--init'], { stdio: 'ignore', input: undefined });
});

beforeEach(() => {
  wine(['reg', 'delete', KEY, '/f']);
  wine(['reg', 'add', KEY, '/v', 'other', '/d', OTHER.other]);
});

// No name has a %, since Wine drops it from every path that it expands, even %CD%.
test.each([
  ['gm', 'https://example.com'],
  ['Mary Ann (GM)', 'https://example.com/friday night/'],
  ['D&D', 'https://example.com/d&d/100%/%PATH%'],
  ["O'Neil! $1 `a` ^", `https://example.com/gm's/"best"/$HOME/\`pwd\`/^|!`],
  ['山田 表', 'https://卓.example/卓'],
])('%s installs %s with one file and one value, and removes just those', (name, url) => {
  const { run, local, installed } = player(name, url);
  expect(run('install.cmd')).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Installed\..*\s+.*not yet been tried/),
  });
  expect(registered()).toEqual({ ...OTHER, [ID]: `C:\\${name}\\Local\\HouseRules\\manifest.xml` });
  expect(readFileSync(installed, 'utf8')).toBe(readFileSync(at('site/manifest.xml'), 'utf8'));

  expect(run('uninstall.cmd')).toEqual({ status: 0, stdout: expect.stringMatching(/^Removed\./) });
  expect(registered()).toEqual(OTHER);
  expect(readdirSync(local)).toEqual([]);
});

test('a second site replaces the first', () => {
  player('moved', 'https://old.example.com/').run('install.cmd');
  const { run, installed } = player('moved', 'https://new.example.com/');
  expect(run('install.cmd').status).toBe(0);
  expect(readFileSync(installed, 'utf8')).toContain('https://new.example.com/taskpane.html');
  expect(Object.keys(registered()).sort()).toEqual([ID, 'other']);
});

test('run from inside the zip, it says to extract it, and changes nothing', () => {
  const { run, downloads, local } = player('hasty', 'https://example.com/');
  rmSync(path.join(downloads, 'manifest.xml'));
  expect(run('install.cmd')).toEqual({ status: 1, stdout: expect.stringContaining('Extract All') });
  expect(registered()).toEqual(OTHER);
  expect(readdirSync(local)).toEqual([]);
});

test('if the manifest cannot be copied, it says so and registers nothing', () => {
  const { run, local } = player('blocked', 'https://example.com/');
  writeFileSync(path.join(local, 'HouseRules'), '');
  expect(run('install.cmd')).toEqual({ status: 1, stdout: expect.stringContaining('Not installed') });
  expect(registered()).toEqual(OTHER);
});

test('removing twice does no harm, and keeps a file of the player’s', () => {
  const { run, installed } = player('tidy', 'https://example.com/');
  run('install.cmd');
  const notes = path.join(installed, '../notes.txt');
  writeFileSync(notes, '');
  expect([run('uninstall.cmd').status, run('uninstall.cmd').status]).toEqual([0, 0]);
  expect([installed, notes].filter(existsSync)).toEqual([notes]);
  expect(registered()).toEqual(OTHER);
});
