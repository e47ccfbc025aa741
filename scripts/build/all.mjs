import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from '../toolchain/packages.mjs';
import { announce, root } from '../toolchain/shell.mjs';
import { buildCpp } from './cpp.mjs';
import { checkSizes } from './sizes.mjs';

/** Bundles the wasm that is already compiled. */
async function buildWeb() {
  announce('Bundling into dist/');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  // Imported late, because on a fresh clone esbuild was not installed when this script started.
  const { buildPackage } = await import('./package.mjs');
  const { buildSite } = await import('./site.mjs');
  const { buildTutorial } = await import('./tutorial.mjs');
  await buildPackage();
  await buildTutorial();
  checkSizes(await buildSite());
}

/** @param {import('./cpp.mjs').Preset[]} presets */
export async function buildAll(presets) {
  installPackages();
  for (const preset of presets) buildCpp(preset);
  await buildWeb();
}
