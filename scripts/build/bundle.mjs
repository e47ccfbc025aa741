import { build } from 'esbuild';
import { root } from '../toolchain/shell.mjs';
import { wasmModules } from './modules.mjs';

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
    ...options,
    loader: wasm === 'beside' ? { '.wasm': 'file' } : {},
    plugins: [wasmModules(wasm), ...(options.plugins ?? [])],
  });
}
