// dist/site/compilers/: Clang and Python for the page, packed so that no file is too large for a static host.

import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { createTar, parseTar } from 'nanotar';
import { treeOf } from '../../web/site/check/run/clang/tree.js';
import { announce, root, StepError } from '../toolchain/shell.mjs';
import { bundleForSite } from './bundle.mjs';

/** @typedef {{ name: string, file: string, size: number }} Download `name` is what its reader asks for */
/** @typedef {Record<'clang' | 'python', Download[]>} Downloads */

const LARGEST_FILE = 25 * 2 ** 20;
const CLANG = join(root, 'node_modules/@yowasp/clang');
const PYODIDE = join(root, 'node_modules/pyodide');
const OWN = join(root, 'web/site/check/run/clang');
const KEPT = join(root, 'build/compilers');

/** Of Clang's own headers, most are for other processors. Of the libraries, a program is linked with these. */
const NEEDED =
  /^include\/(wasm32-wasip1|c\+\+\/v1(?!\/__cxx03)|(__)?(std|float)\w*\.h|(limits|inttypes|iso646|tgmath)\.h)|\/(crt1-command\.o|libc\.a|libc\+\+(abi)?\.a|libm\.a|libclang_rt\.builtins\.a|.*clocks\.a|.*long-double\.a)$/;

/** The library's own check of an index does not say which index it was. */
const INDEX_CHECK =
  /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(((\w+) <=? (size\(\)|_Size)), "[^"]*out.of.bounds[^"]*"\)/g;
const INDEXED = ['__vector/vector.h', '__vector/vector_bool.h', 'array', 'string', 'deque'];

/** @param {string} header */
function withIndexReported(header) {
  const changed = header.replace(INDEX_CHECK, 'if (!($1)) __judge_bad_index($2, $3)');
  if (changed === header) throw new StepError('A header of libc++ no longer checks an index as it did.');
  return changed;
}

/** The folder /judge, which comes before the system's headers. @param {import('nanotar').ParsedTarFileItem[]} system */
async function judgeFiles(system) {
  /** @type {Record<string, string | Uint8Array>} */
  const files = {
    'bits/stdc++.h': readFileSync(join(OWN, 'prelude.hpp')),
    __assertion_handler: readFileSync(join(OWN, 'assertions.hpp')),
  };
  for (const name of INDEXED)
    files[name] = withIndexReported(
      system.find((file) => file.name === `include/c++/v1/${name}`)?.text ?? '',
    );
  const { both, c, cpp } = JSON.parse(readFileSync(join(OWN, 'flags.json'), 'utf8'));
  const { commands, runLLVM } = await import('@yowasp/clang');
  await runLLVM(undefined, {}, { fetchProgress() {} });
  /** @param {'clang' | 'clang++'} command @param {string[]} args @param {import('@yowasp/clang').Tree} more */
  const compile = async (command, args, more = {}) => {
    const tree = { judge: treeOf(files), ...more };
    const made = await commands[command]([...args, '-o', 'made'], tree, { decodeASCII: false });
    return /** @type {Uint8Array} */ (made?.made);
  };
  const header = [
    '-x',
    'c++-header',
    '/judge/bits/stdc++.h',
    '-Xclang',
    '-fno-pch-timestamp',
    '-fpch-instantiate-templates',
  ];
  files['prelude.pch'] = await compile('clang++', [...both, ...cpp, ...header]);
  files['runtime.o'] = await compile('clang', [...c, '-Os', '-c', 'runtime.c'], {
    'runtime.c': readFileSync(join(OWN, 'runtime.c')),
  });
  return createTar(Object.entries(files).map(([name, data]) => ({ name, data, attrs: { mtime: 0 } })));
}

/** @param {(string | Uint8Array)[]} contents */
function hashOf(...contents) {
  const hash = createHash('sha256');
  for (const part of contents) hash.update(part);
  return hash.digest('hex').slice(0, 12);
}

/** The name does not end in .gz, for which some hosts would have the browser unpack it. */
async function pack(/** @type {[name: string, contents: Uint8Array]} */ [name, contents]) {
  const packed = await promisify(gzip)(contents);
  if (packed.length > LARGEST_FILE) throw new StepError(`${name} is over 25 MiB even when packed.`);
  const file = `${name.replace(/\.\w+$/, '')}-${hashOf(contents)}.bin`;
  writeFileSync(join(KEPT, file), packed);
  return { name, file, size: packed.length };
}

/** @param {string} folder @param {string[]} names */
function packFiles(folder, names) {
  return Promise.all(names.map((name) => pack([name, readFileSync(join(folder, name))])));
}

/** @returns {Promise<Downloads>} */
async function packAll() {
  announce('Packing the compilers for the page');
  const modules = packFiles(
    join(CLANG, 'gen'),
    ['', '2', '3', '4'].map((part) => `llvm.core${part}.wasm`),
  );
  const python = packFiles(PYODIDE, ['pyodide.asm.wasm', 'python_stdlib.zip']);
  const system = parseTar(new Uint8Array(readFileSync(join(CLANG, 'gen/llvm-resources.tar'))));
  const needed = system.filter(({ name, type }) => type === 'directory' || NEEDED.test(name));
  const entries = needed.map(({ name, data }) => ({ name, data, attrs: { mtime: 0 } }));
  const archives = [
    pack(['llvm-resources.tar', createTar(entries)]),
    pack(['judge.tar', await judgeFiles(system)]),
  ];
  return { clang: [...(await modules), ...(await Promise.all(archives))], python: await python };
}

/** Packing takes half a minute, so it is done again only when what goes in has changed. */
async function packedOnce() {
  const sources = [
    fileURLToPath(import.meta.url),
    ...[CLANG, PYODIDE].map((folder) => join(folder, 'package.json')),
    ...['flags.json', 'prelude.hpp', 'assertions.hpp', 'runtime.c'].map((name) => join(OWN, name)),
  ];
  const list = join(KEPT, `${hashOf(...sources.map((path) => readFileSync(path)))}.json`);
  if (!existsSync(list)) {
    rmSync(KEPT, { recursive: true, force: true });
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(list, JSON.stringify(await packAll()));
  }
  return /** @type {Downloads} */ (JSON.parse(readFileSync(list, 'utf8')));
}

/** @type {Record<keyof Downloads, Record<string, string>>} */
const WORKERS = {
  clang: { 'clang-worker': 'clang/worker.ts', 'wasi-worker': 'wasi-worker.ts' },
  python: { 'python-worker': 'python/worker.ts' },
};

/** @param {string} name @param {string} source */
async function bundleWorker(name, source) {
  const metafile = await bundleForSite('compilers', {
    entryPoints: { [name]: `web/site/check/run/${source}` },
    entryNames: '[name]-[hash]',
    format: 'esm',
    // Both libraries also serve Node, on paths that a browser never takes.
    external: ['node:*', 'ws'],
    // A program must find no import() to fetch with. See python/confine.ts.
    supported: { 'dynamic-import': false },
    logOverride: { 'direct-eval': 'silent' },
  });
  const [path = ''] = Object.keys(metafile.outputs);
  return { download: { name, file: basename(path), size: metafile.outputs[path]?.bytes ?? 0 }, metafile };
}

/** Returns what a page must download for each compiler, and what the workers were bundled from. */
export async function buildCompilers() {
  const downloads = await packedOnce();
  const folder = join(root, 'dist/site/compilers');
  mkdirSync(folder, { recursive: true });
  for (const { file } of Object.values(downloads).flat()) copyFileSync(join(KEPT, file), join(folder, file));
  const metafiles = [];
  for (const compiler of /** @type {const} */ (['clang', 'python'])) {
    for (const [name, source] of Object.entries(WORKERS[compiler])) {
      const { download, metafile } = await bundleWorker(name, source);
      downloads[compiler].unshift(download);
      metafiles.push(metafile);
    }
  }
  return { downloads, metafiles };
}
