import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function runCommand(file, args, { input = '', env = {} } = {}) {
  const options = {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 27,
    env: { ...process.env, LC_ALL: 'C', ...env },
  };
  const { status, stdout, stderr } = spawnSync(file, args, options);
  return { status, stdout, stderr };
}

export const tiaoma = (args, options) =>
  runCommand(process.execPath, [fromRoot('dist/package/cli.js'), ...args], options);
export const native = (args, options) => runCommand(fromRoot('build/native/bin/tiaoma-judge'), args, options);

/** The C++ compiler that the native build found. */
export const nativeCompiler = () =>
  readFileSync(fromRoot('build/native/CMakeCache.txt'), 'utf8').match(/^CMAKE_CXX_COMPILER:\w+=(.*)$/m)[1];

/** Its name has a space and a quote, as people's folders do. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tiaoma's test "));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const HORSE = '2\n9 10\n1 1 2 3\n0\n9 10\n1 1 2 3\n8\n1 2\n2 2\n3 3\n3 4\n1 4\n3 2\n2 4\n1 3\n';
