// `npm run watch` serves the site, and builds it again whenever its source is saved.
import { watch } from 'node:fs';
import { join } from 'node:path';
import { buildAll, buildPages } from './build/all.mjs';
import { buildCpp } from './build/cpp.mjs';
import { serveSite } from './serve.mjs';
import { announce, main, root } from './toolchain/shell.mjs';

/** Editors save a file in several steps. */
const QUIET_MS = 80;

/** @type {Set<string>} */
const changed = new Set();
let building = Promise.resolve();

async function rebuild() {
  const files = [...changed];
  const began = performance.now();
  changed.clear();
  if (files.length === 0) return;
  if (files.some((file) => /\.[ch]pp$/.test(file))) buildCpp('wasm');
  await buildPages();
  announce(`Built in ${((performance.now() - began) / 1000).toFixed(1)} s. Reload the page`);
}

/** @param {string} file */
function note(file) {
  changed.add(file);
  setTimeout(() => {
    // The compiler has said what is wrong, and the next save may mend it.
    building = building.then(rebuild).catch((error) => console.error(`✗ ${error.message.split('\n')[0]}`));
  }, QUIET_MS);
}

await main(async () => {
  await buildAll(['wasm']);
  for (const folder of ['web', 'core', 'wasm', 'docs/examples'])
    watch(join(root, folder), { recursive: true }, (_, file) => note(String(file)));
  await serveSite();
});
