// An esbuild plugin for `import files from 'wasm:NAME'`; web/wasm/load.ts takes the result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { packed } from './packing.mjs';

const folder = join(root, 'build', 'wasm', 'bin');

/** @param {string} file */
const built = (file) => readFileSync(join(folder, file));

/** @param {string} name */
const source = (name) => JSON.stringify(join(root, 'web/wasm', name));

/** @param {string} name */
function inside(name) {
  return `import { unpack } from ${source('unpack.ts')};
    export default { glue, read: async () => unpack(${packed(built(`${name}.wasm`))}) };`;
}

/** @param {string} name */
function beside(name) {
  const size = built(`${name}.wasm`).length;
  return `import file from './${name}.wasm'; import { download } from ${source('download.ts')};
    export default { glue, read: (listen) => download(new URL(file, import.meta.url), ${size}, listen) };`;
}

/**
 * A build with `conditions: ['explore-first']` starts a board with the small module, and fetches the rest on
 * demand. Any other starts with all that a board needs, which with `['tag']` is less than the site asks for.
 * @param {string[]} conditions
 */
function firstFiles(conditions) {
  if (conditions.includes('tag')) return "export { default } from 'wasm:tag';";
  if (!conditions.includes('explore-first')) return "export { default } from 'wasm:board';";
  return `import explore from 'wasm:explore';
    export default { ...explore, rest: async () => (await import('wasm:board')).default };`;
}

/** @param {'inside' | 'beside'} where where the wasm goes @returns {import('esbuild').Plugin} */
export function wasmModules(where) {
  return {
    name: 'wasm-modules',
    setup(build) {
      const { conditions = [] } = build.initialOptions;
      /** @param {string} name */
      const files = (name) =>
        `import glue from './${name}.js'; ${where === 'inside' ? inside(name) : beside(name)}`;
      build.onResolve({ filter: /^wasm:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'wasm' }));
      build.onLoad({ filter: /.*/, namespace: 'wasm' }, ({ path: name }) => ({
        contents: name === 'first' ? firstFiles(conditions) : files(name),
        resolveDir: folder,
      }));
    },
  };
}
