// An esbuild plugin for `import files from 'wasm:NAME'`; web/engine/instantiate.ts takes the result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../toolchain/shell.mjs';

const folder = join(root, 'build', 'wasm', 'bin');

/** Plain base 64 would cost 30% more after the host's gzip. @param {string} name */
function inside(name) {
  const packed = gzipSync(readFileSync(join(folder, `${name}.wasm`)), { level: 9 }).toString('base64');
  return `export default { glue, packed: '${packed}' };`;
}

/** @param {string} name */
function beside(name) {
  return `import file from './${name}.wasm';
    export default { glue, url: new URL(file, import.meta.url) };`;
}

/** @param {'inside' | 'beside'} where where the wasm goes @returns {import('esbuild').Plugin} */
export function wasmModules(where) {
  return {
    name: 'wasm-modules',
    setup(build) {
      build.onResolve({ filter: /^wasm:/ }, ({ path }) => ({ path: path.slice(5), namespace: 'wasm' }));
      build.onLoad({ filter: /.*/, namespace: 'wasm' }, ({ path: name }) => ({
        contents: `import glue from './${name}.js'; ${where === 'inside' ? inside(name) : beside(name)}`,
        resolveDir: folder,
      }));
    },
  };
}
