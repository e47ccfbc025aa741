// An esbuild plugin for `import files from 'wasm:NAME'`; web/wasm/load.ts takes the result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, StepError } from '../toolchain/shell.mjs';
import { packed } from './packing.mjs';

const folder = join(root, 'build', 'wasm', 'bin');

/** @param {string} file */
const built = (file) => readFileSync(join(folder, file));

/** @param {string} name */
const source = (name) => JSON.stringify(join(root, 'web/wasm', name));

/** @param {string} name */
function inside(name) {
  return `import { unpack } from ${source('unpack.ts')};
    export default { read: async () => unpack(${packed(built(`${name}.wasm`))}) };`;
}

/** @param {string} name */
function beside(name) {
  const size = built(`${name}.wasm`).length;
  return `import file from './${name}.wasm'; import { download } from ${source('download.ts')};
    export default { read: (listen) => download(new URL(file, import.meta.url), ${size}, listen) };`;
}

/** @param {string} name @param {boolean} simd whether to add the SIMD twin */
function files(name, simd) {
  const imports = `import glue from './${name}.js'; import scalar from 'wasm-bytes:${name}';`;
  if (!simd) return `${imports} export default { glue, ...scalar };`;
  // Only one glue is shipped, so it must serve both.
  if (!built(`${name}.js`).equals(built(`${name}-simd.js`))) {
    throw new StepError(`${name}.js and ${name}-simd.js differ.`);
  }
  return `${imports} import simd from 'wasm-bytes:${name}-simd'; export default { glue, ...scalar, simd };`;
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

/**
 * Beside a script, the SIMD twin costs nothing, since a browser fetches only one of the two. Inside, it
 * doubles the size, so it is added only for a build with `conditions: ['simd']`.
 * @param {'inside' | 'beside'} where where the wasm goes @returns {import('esbuild').Plugin}
 */
export function wasmModules(where) {
  return {
    name: 'wasm-modules',
    setup(build) {
      const { conditions = [] } = build.initialOptions;
      const simd = where === 'beside' || conditions.includes('simd');
      build.onResolve({ filter: /^wasm(-bytes)?:/ }, ({ path }) => {
        const [namespace, name] = path.split(':');
        return { path: name, namespace };
      });
      build.onLoad({ filter: /.*/, namespace: 'wasm' }, ({ path: name }) => ({
        contents: name === 'first' ? firstFiles(conditions) : files(name, simd && name !== 'explore'),
        resolveDir: folder,
      }));
      build.onLoad({ filter: /.*/, namespace: 'wasm-bytes' }, ({ path: name }) => ({
        contents: where === 'inside' ? inside(name) : beside(name),
        resolveDir: folder,
      }));
    },
  };
}
