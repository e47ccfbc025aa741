// The licence notices of what a bundle really holds, read from the packages and from Emscripten.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenFolder } from '../toolchain/compilers.mjs';
import { root, StepError } from '../toolchain/shell.mjs';

/** @typedef {import('esbuild').Metafile} Metafile */
/** @typedef {{ name: string, text: string, short?: string }} Notice */

/** LLVM's exception asks for no notice with compiled code, so a script that counts its bytes only names it. */
const LLVM_TERMS = 'Apache-2.0 WITH LLVM-exception, https://llvm.org/LICENSE.txt';
const LLVM_LIBRARIES = { 'libc++': 'libcxx', 'libc++abi': 'libcxxabi', 'compiler-rt': 'compiler-rt' };
const MIT_TERMS = /^Copyright .*\n\nPermission is hereby granted[\s\S]*?SOFTWARE\.$/m;

/** @param {string} folder */
function licenseIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const files = names.filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name));
  if (files.length === 0) throw new StepError(`${folder} is bundled, and has no licence file.`);
  return files.map((name) => readFileSync(join(folder, name), 'utf8').trim()).join('\n\n');
}

/** These files go on to other choices of licence, or to lists of authors. @param {string} name @param {string} folder */
function mitNotice(name, folder) {
  const text = licenseIn(folder);
  return { name, text, short: MIT_TERMS.exec(text)?.[0] };
}

/** What Emscripten links into every module, and writes into its glue. @returns {Notice[]} */
function wasmNotices() {
  const folder = emscriptenFolder();
  const llvm = Object.entries(LLVM_LIBRARIES).map(([name, path]) => ({
    name,
    text: licenseIn(join(folder, 'system/lib', path)),
    short: LLVM_TERMS,
  }));
  return [mitNotice('Emscripten', folder), mitNotice('musl', join(folder, 'system/lib/libc/musl')), ...llvm];
}

/** These packages come with no licence file. Their terms, and those of what they are built from, by name. */
const NAMED_TERMS = {
  '@yowasp/clang': () =>
    `Clang, LLD and their libraries, built for WebAssembly: https://github.com/YoWASP/clang
Its JavaScript: ISC, https://github.com/YoWASP/runtime-js
wasi-libc, with musl's notice below: https://github.com/WebAssembly/wasi-libc
Five headers of libc++ are changed, so that they report an index that is out of bounds.

${licenseIn(join(emscriptenFolder(), 'system/lib/libcxx'))}`,
  pyodide: () =>
    `Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython. Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
Python's licence, and those of the libraries in it: https://docs.python.org/3/license.html`,
};

/** @param {string} folder @returns {Notice} */
function packageNotice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const named = NAMED_TERMS[/** @type {keyof typeof NAMED_TERMS} */ (name)];
  return { name: `${name} ${version}`, text: named?.() ?? licenseIn(join(root, folder)) };
}

/** A source that was shaken out of the bundle does not count. @param {Metafile[]} metafiles */
function bundledSources(metafiles) {
  const outputs = metafiles.flatMap((metafile) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.entries(output.inputs));
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
}

/** @param {Metafile[]} metafiles @returns {Notice[]} */
function noticesOf(metafiles) {
  const sources = bundledSources(metafiles);
  const packages = sources.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [
    { name: 'Tiaoma', text: licenseIn(root) },
    ...[...new Set(packages)].sort().map(packageNotice),
    ...(sources.some((path) => path.startsWith('wasm:')) ? wasmNotices() : []),
  ];
}

/** Every licence file, whole. @param {Metafile[]} metafiles */
export function fullNotices(metafiles) {
  const sections = noticesOf(metafiles).map(({ name, text }) => `=== ${name} ===\n\n${text}\n`);
  return sections.join('\n');
}

/**
 * What the licences require, as a comment that minifiers keep. It is in ASCII, and each paragraph is one line,
 * so that the same terms compress to almost nothing.
 * @param {Metafile} metafile
 */
export function noticesComment(metafile) {
  const unwrap = (/** @type {string} */ text) =>
    text.replaceAll('\r', '').replace(/(?<=\S) *\n *(?=\S)/g, ' ');
  const sections = noticesOf([metafile]).map(
    ({ name, text, short }) => `=== ${name} ===\n${unwrap(short ?? text)}`,
  );
  return `/*! @license\n${sections.join('\n\n').replaceAll('©', '(c)').replaceAll('*/', '* /')}\n*/\n`;
}
