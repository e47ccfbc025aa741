import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from '../toolchain/packages.mjs';
import { announce, root } from '../toolchain/shell.mjs';
import { buildCpp } from './cpp.mjs';
import { checkSizes } from './sizes.mjs';

// The bundlers are imported late, because on a fresh clone esbuild was not installed when this script started.

/** All that a browser loads, from the wasm that is already compiled. Returns the files of a first visit. */
export async function buildPages() {
  const { buildSite } = await import('./site.mjs');
  rmSync(join(root, 'dist/site'), { recursive: true, force: true });
  return buildSite();
}

async function buildWeb() {
  announce('Bundling into dist/');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  const { buildPackage } = await import('./package.mjs');
  const firstLoad = await buildPages();
  await buildPackage();
  checkSizes(firstLoad);
}

/** @param {import('./cpp.mjs').Preset[]} presets */
export async function buildAll(presets) {
  installPackages();
  for (const preset of presets) buildCpp(preset);
  await buildWeb();
}
