// The classic scripts that stand alone.
import { TARGETS } from '../browsers.mjs';
import { bundle } from './bundle.mjs';
import { noticesComment } from './licenses.mjs';

/** For web/element/old-browser/script.ts. */
export const OLD_BROWSER = {
  entryPoints: { 'old-browser': 'web/element/old-browser/script.ts' },
  target: 'es5',
};

/**
 * tiaoma-board.js is all that a page loads, so it can explain itself only to a browser that can parse it.
 * With this syntax that is every browser with modules, and the rest run a script marked `nomodule`.
 * BigInt literals become calls, which esbuild warns of.
 * @type {import('esbuild').BuildOptions}
 */
export const WIDELY_PARSED = { target: [...TARGETS, 'es2017'], logOverride: { bigint: 'silent' } };

/** esbuild leaves template literals and regular expressions as they are. @param {string} text */
function inAscii(text) {
  return text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * gzip codes a block at a time, and one that holds both code and base 64 suits neither. With the wasm at the end
 * there is one such block and not two, which saves a kilobyte.
 * @param {string} code
 */
function withWasmLast(code) {
  /** @type {string[]} */
  const packed = [];
  const rest = code.replace(/"[\w+/=]{20000,}"/g, (literal) => `packedWasm()[${packed.push(literal) - 1}]`);
  return `${rest}function packedWasm(){return[${packed}]}`;
}

/**
 * One classic script with the wasm and its notices inside, in ASCII so that a page in any encoding can load it.
 * The named function around it lets the script start a worker from its own text.
 * @param {string} entry @param {import('esbuild').BuildOptions} [options]
 */
export async function standalone(entry, options = {}) {
  const { outputFiles, metafile } = await bundle('inside', {
    minify: true,
    entryPoints: [entry],
    format: 'iife',
    write: false,
    banner: { js: '(function tiaomaProgram(){' },
    ...options,
  });
  const program = `${withWasmLast(outputFiles[0]?.text ?? '')}})();\n`;
  return { text: inAscii(program + noticesComment(metafile)), metafile };
}

/** The text of old-browser.js, for a page that carries it inside. */
export async function oldBrowserScript() {
  const { outputFiles } = await bundle('inside', {
    ...OLD_BROWSER,
    format: 'iife',
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}
