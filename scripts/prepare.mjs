// npm runs this before packing, on an install from git, and after `npm install` in a clone.
import { buildAll } from './build/all.mjs';
import { main } from './toolchain/shell.mjs';

// Someone who only installs a clone's dependencies has not asked for a toolchain. For an install from git,
// npm runs it once more when it packs the clone, and that run builds.
const isOwnInstall =
  ['install', 'ci'].includes(process.env.npm_command ?? '') && process.env.INIT_CWD === process.cwd();

if (!isOwnInstall) await main(() => buildAll(['wasm']));
