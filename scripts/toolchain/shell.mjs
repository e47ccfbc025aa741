// Running programs and reporting progress. Set-up runs before `npm ci`, so it has no dependencies.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that the user can act on, shown without a stack trace. */
export class StepError extends Error {}

/** Progress goes to stderr, because `npm pack --json` owns stdout. @param {string} text */
export function announce(text) {
  console.error(`\n▸ ${text}`);
}

/** @param {string} name @returns {string | undefined} the program's full path */
export function which(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  const cause = error?.message ?? `exit status ${status}`;
  throw new StepError(`${program} ${args.slice(0, 6).join(' ')} failed: ${cause}`);
}

/** Empty if the program fails. @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function outputOf(program, args, env = {}) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  return status === 0 ? stdout : '';
}

/** @param {string} name a program in node_modules @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function runPackage(name, args, env) {
  run(join(root, 'node_modules', '.bin', name), args, env);
}

/** @param {string | undefined} program @param {string} oldest such as "4.0.9" */
export function isAtLeast(program, oldest) {
  const version = program && /\d+\.\d+\.\d+/.exec(outputOf(program, ['--version']))?.[0];
  return !!version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

/**
 * Runs a check on each item, as many at once as there are cores.
 * @template T @param {T[]} items @param {(item: T) => Promise<boolean>} passes
 * @returns {Promise<number>} how many failed
 */
export async function inParallel(items, passes) {
  const queue = items.values();
  let failed = 0;
  const work = async () => {
    for (const item of queue) if (!(await passes(item))) failed += 1;
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return failed;
}

/** Runs a script's body. @param {() => unknown} body */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.error(`\n✗ ${error.message}`);
    process.exitCode = 1;
  }
}
