// Checks that the source asks nothing of a browser that the oldest ones lack. The lint runs it; so can you, alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cssFaults } from './compat/css.mjs';
import { typeScriptFaults } from './compat/typescript.mjs';
import { main, root, StepError } from './toolchain/shell.mjs';

/** @param {string} extension */
function browserSources(extension) {
  return readdirSync(join(root, 'web'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(extension) && !path.startsWith('cli/'))
    .sort()
    .map((path) => join(root, 'web', path));
}

await main(() => {
  const scripts = ['tsconfig.json', 'tsconfig.service-worker.json'].flatMap((config) =>
    typeScriptFaults(join(root, config), browserSources('.ts')),
  );
  const styles = browserSources('.css').flatMap((path) =>
    cssFaults(readFileSync(path, 'utf8')).map((fault) => `${path}: ${fault}`),
  );
  const faults = [...scripts, ...styles].map((fault) => fault.replace(root, ''));
  if (faults.length > 0) throw new StepError([...faults, 'See docs/developing.md.'].join('\n  '));
});
