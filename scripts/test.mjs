// `npm test [-- SUITE [ARGUMENT…]]`. With a suite named, the arguments go to its runner.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildAll } from './build/all.mjs';
import { buildCpp } from './build/cpp.mjs';
import { fuzz } from './fuzz.mjs';
import { installChromium } from './toolchain/chromium.mjs';
import { findFirefox } from './toolchain/firefox.mjs';
import { findMkDocs } from './toolchain/mkdocs.mjs';
import { installPackages } from './toolchain/packages.mjs';
import { announce, main, root, run, runPackage, StepError } from './toolchain/shell.mjs';
import { findWebKit } from './toolchain/webkit.mjs';

/** @type {Promise<void> | undefined} */
let built;
const buildOnce = () => (built ??= buildAll(['native', 'wasm']));

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const suites = {
  async core(args) {
    buildCpp('tests');
    announce('Testing the core');
    run(join(root, 'build/tests/bin/core-tests'), args);
  },
  fuzz: ([seconds]) => fuzz(seconds),
  async engine(args) {
    await buildOnce();
    announce('Testing the engine and the command lines');
    // Vitest would leave a core idle.
    runPackage('vitest', ['run', ...args], { VITEST_MAX_WORKERS: String(availableParallelism()) });
  },
  async browser(args) {
    await buildOnce();
    installChromium();
    installPackages(join(root, 'tests/recipes'));
    announce('Testing in browsers');
    const optional = { Firefox: findFirefox(), WebKit: findWebKit(), 'conda for MkDocs': findMkDocs() };
    for (const [name, found] of Object.entries(optional))
      if (!found) console.error(`No ${name} was found, so its tests are skipped`);
    runPackage('playwright', ['test', ...args]);
  },
};

await main(async () => {
  const [only, ...args] = process.argv.slice(2);
  if (only && !suites[only]) throw new StepError(`The suites are: ${Object.keys(suites).join(', ')}.`);
  for (const [name, suite] of Object.entries(suites)) {
    if (!only || only === name) await suite(args);
  }
});
