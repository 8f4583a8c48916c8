import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';

export const ROOT = path.join(__dirname, '../..');

const spawnCommand = (args) =>
  spawn(process.execPath, ['--require', 'tsx/cjs', 'cli/index.ts', ...args], { cwd: ROOT });

/** Runs `house-rules` from its source, to the end. */
export async function run(...args) {
  const child = spawnCommand(args);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { status, stdout, stderr };
}

/** Starts one of its servers, and gives what it first prints. */
export async function start(...args) {
  const child = spawnCommand(args);
  const died = text(child.stderr).then((stderr) => Promise.reject(new Error(stderr)));
  const [output] = await Promise.race([once(child.stdout, 'data'), died]);
  return { output: String(output), stop: () => child.kill() };
}

/** Gives a way to name paths in a folder that lasts as long as the test file. */
export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'house-rules-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (...names) => path.join(folder, ...names);
}
