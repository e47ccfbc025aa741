import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, run } from './shell.mjs';

/** Runs `npm ci` when the lock file has changed since the last time. @param {string} [folder] of a package.json */
export function installPackages(folder = root) {
  const lock = createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');
  const stamp = join(folder, 'node_modules', '.tiaoma-lock');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  announce('Installing npm packages');
  // With scripts on, this would run `prepare`, which is the build that called it.
  // The last two flags undo what `npm pack --dry-run` and `npm install -g` hand down.
  run('npm', [
    'ci',
    '--prefix',
    folder,
    '--ignore-scripts',
    '--include=dev',
    '--dry-run=false',
    '--global=false',
  ]);
  writeFileSync(stamp, lock);
}
