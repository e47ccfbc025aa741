// The classic scripts that stand alone.
import { readFileSync } from 'node:fs';
import { TARGETS } from '../browsers.mjs';
import { bundle, minifyFurther } from './bundle.mjs';
import { noticesComment } from './licenses.mjs';
import { shortMembers } from './members.mjs';
import { PACKED_LITERAL, TextPack } from './packing.mjs';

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
 * gzip codes a block at a time, and one that holds both code and base 64 suits neither. With all that is packed
 * at the end there is one such block, which saves a kilobyte.
 * @param {string} program a function that is called at once
 */
function withPackedLast(program) {
  /** @type {string[]} */
  const packed = [];
  const rest = program.replace(PACKED_LITERAL, (literal) => `packedData()[${packed.push(literal) - 1}]`);
  const end = rest.lastIndexOf('}');
  return `${rest.slice(0, end)};function packedData(){return[${packed}]}${rest.slice(end)}\n`;
}

/**
 * For a single `import()` in a bundle of one file, esbuild wraps every module that it reaches in a function to be
 * run on demand, which costs kilobytes. So the element's become plain imports.
 * @type {import('esbuild').Plugin}
 */
const plainImports = {
  name: 'plain-imports',
  setup(build) {
    build.onLoad({ filter: /web[\\/]element[\\/].*\.ts$/ }, ({ path }) => {
      let imports = '';
      const code = readFileSync(path, 'utf8').replace(/(?<==> |await )import\(('.+?')\)/g, (_, file, at) => {
        imports += `import * as module${at} from ${file};`;
        return `Promise.resolve(module${at})`;
      });
      return imports ? { contents: code + imports, loader: 'ts' } : undefined;
    });
  },
};

/**
 * One classic script with the wasm and its notices inside, in ASCII so that a page in any encoding can load it.
 * The named function around it lets the script start a worker from its own text.
 * @param {string} entry @param {import('esbuild').BuildOptions} [options]
 * @param {boolean} [hasBudget] whether to take the time to make it as small as can be
 */
export async function standalone(entry, options = {}, hasBudget = false) {
  const pack = new TextPack();
  const { outputFiles, metafile } = await bundle(
    'inside',
    { minify: true, entryPoints: [entry], format: 'iife', write: false, plugins: [plainImports], ...options },
    pack,
  );
  const code = pack.fill(outputFiles[0]?.text ?? '');
  const program = `(function tiaomaProgram(){${await oldBrowserScript('check')}if(check.canRun){${code}}})();`;
  const minified = hasBudget ? await minifyFurther(program, false, await shortMembers(program)) : program;
  return { text: inAscii(withPackedLast(minified) + noticesComment(metafile)), metafile };
}

/** The text of old-browser.js, to be carried inside. @param {string} [globalName] a variable for its exports */
export async function oldBrowserScript(globalName) {
  const { outputFiles } = await bundle('inside', {
    ...OLD_BROWSER,
    globalName,
    format: 'iife',
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}
