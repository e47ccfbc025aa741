import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../toolchain/shell.mjs';
import { messageFolders } from './messages.mjs';
import { wasmModules } from './modules.mjs';
import { cssAsText } from './styles.mjs';

const lit = join(root, 'node_modules/lit-html/node');

/**
 * esbuild with the settings that every output shares.
 * @param {'inside' | 'beside'} wasm @param {import('esbuild').BuildOptions} options
 */
export function bundle(wasm, options) {
  return build({
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    legalComments: 'eof',
    logLevel: 'warning',
    // This build of lit-html also loads where there is no document: in Node, and in a worker.
    alias: { 'lit-html': join(lit, 'lit-html.js'), 'lit-html/directives': join(lit, 'directives') },
    ...options,
    loader: wasm === 'beside' ? { '.wasm': 'file' } : {},
    plugins: [wasmModules(wasm), messageFolders, cssAsText, ...(options.plugins ?? [])],
  });
}
