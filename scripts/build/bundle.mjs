import { join } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';
import { TARGETS } from '../browsers.mjs';
import { root } from '../toolchain/shell.mjs';
import { messageFolders } from './messages.mjs';
import { wasmModules } from './modules.mjs';
import { cssAsText } from './styles.mjs';

const lit = join(root, 'node_modules/lit-html/node');

/**
 * esbuild with the settings that every output shares.
 * @param {'inside' | 'beside'} wasm @param {import('esbuild').BuildOptions} options
 * @param {import('./packing.mjs').TextPack} [pack] where the sentences and style sheets go, if not in the code
 */
export async function bundle(wasm, options, pack) {
  const { outputFiles = [], metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    target: TARGETS,
    // Such comments are not the whole notices, which licenses.mjs writes.
    legalComments: 'none',
    logLevel: 'warning',
    // esbuild would only put off the failure until the expression is run.
    logOverride: { 'unsupported-regexp': 'error' },
    // This build of lit-html also loads where there is no document: in Node, and in a worker.
    alias: { 'lit-html': join(lit, 'lit-html.js'), 'lit-html/directives': join(lit, 'directives') },
    ...options,
    metafile: true,
    loader: wasm === 'beside' ? { '.wasm': 'file' } : {},
    plugins: [wasmModules(wasm), messageFolders(pack), cssAsText(pack), ...(options.plugins ?? [])],
  });
  return { outputFiles, metafile: /** @type {import('esbuild').Metafile} */ (metafile) };
}

/**
 * Bundles into the site. Each file points at the site's notices, which must then cover the metafile returned.
 * @param {string} folder within the site: empty, or one name
 * @param {import('esbuild').BuildOptions} options
 */
export async function bundleForSite(folder, options) {
  const pointer = `/*! ${folder ? '../' : ''}licenses.txt */`;
  const { metafile } = await bundle('beside', {
    outdir: join('dist/site', folder),
    entryNames: '[name]',
    format: 'iife',
    minify: true,
    footer: { js: pointer, css: pointer },
    ...options,
  });
  return metafile;
}

/**
 * Terser takes seconds to save 4% more than esbuild, so it is for the scripts that have a size budget.
 * @param {string} code @param {boolean} isModule @param {import('terser').MangleOptions} [mangle]
 */
export async function minifyFurther(code, isModule, mangle = {}) {
  // Inlining a function with variables makes a closure at each call. Comparisons that are left the way
  // round that they were written compress better.
  const compress = { inline: /** @type {const} */ (1), reduce_funcs: false, lhs_constants: false, passes: 2 };
  return (await minify(code, { ecma: 2017, module: isModule, compress, mangle })).code ?? '';
}
