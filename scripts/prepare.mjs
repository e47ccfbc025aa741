// npm runs this before packing, on an install from git, and after `npm install` in a clone.
import { existsSync } from 'node:fs';

const { npm_command: command = '', npm_config_ignore_scripts: ignoresScripts, INIT_CWD } = process.env;

// Someone who only installs a clone's dependencies has not asked for a toolchain. For an install from git,
// npm runs this once more when it packs the clone, and that run builds.
const isOwnInstall = ['install', 'ci'].includes(command) && INIT_CWD === process.cwd();
// npm 10 packs with this script even when told to run none.
const isUnwanted = command === 'pack' && ignoresScripts === 'true';
// A tarball is built already, and has no source.
const hasSource = existsSync('CMakeLists.txt');

if (hasSource && !isOwnInstall && !isUnwanted) {
  const { buildAll } = await import('./build/all.mjs');
  const { main } = await import('./toolchain/shell.mjs');
  await main(() => buildAll(['wasm']));
}
