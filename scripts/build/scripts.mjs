import { bundle } from './bundle.mjs';

/**
 * One classic script with the wasm inside, in ASCII so that a page in any encoding can load it.
 * The named function around it lets the script start a worker from its own text.
 * @param {string} entry
 */
export async function standalone(entry) {
  const { outputFiles = [] } = await bundle('inside', {
    minify: true,
    entryPoints: [entry],
    format: 'iife',
    write: false,
    banner: { js: '(function tiaomaProgram(){' },
    footer: { js: '})();' },
  });
  // esbuild leaves template literals and regular expressions as they are.
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return (outputFiles[0]?.text ?? '').replace(/[\u0080-\uffff]/g, escaped);
}
