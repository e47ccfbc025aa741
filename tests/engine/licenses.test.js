// Every built file carries or links the notices that its contents require.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle } from '../../scripts/build/bundle.mjs';
import { fullNotices } from '../../scripts/build/licenses.mjs';
import { fromRoot } from './judge-support.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const words = (text) => text.replace(/\s+/g, ' ').trim();
const namesIn = (text) => [...text.matchAll(/^\ufeff?=== (\S+).* ===$/gm)].map(([, name]) => name);
const filesIn = (folder, pattern) =>
  readdirSync(fromRoot(folder), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));

const WASM = ['Emscripten', 'musl', 'libc++', 'libc++abi', 'compiler-rt'];
const LICENSES = {
  Tiaoma: 'LICENSE',
  fflate: 'node_modules/fflate/LICENSE',
  gifenc: 'node_modules/gifenc/LICENSE.md',
  'lit-html': 'node_modules/lit-html/LICENSE',
  uqr: 'node_modules/uqr/LICENSE',
};

test.each([
  ['dist/site/licenses.txt', Object.keys(LICENSES)],
  ['dist/tiaoma.html', Object.keys(LICENSES)],
  ['dist/tiaoma-board.js', ['Tiaoma', 'lit-html']],
  ['dist/package/element.js', ['Tiaoma', 'lit-html']],
  ['dist/package/licenses.txt', ['Tiaoma', 'lit-html']],
])('%s has the whole licence of each of %s, and those of the wasm', (path, names) => {
  const text = read(path);
  expect(namesIn(text)).toEqual(expect.arrayContaining([...names, ...WASM]));
  for (const name of names) expect(words(text).includes(words(read(LICENSES[name]))), name).toBe(true);
  for (const holder of ['Emscripten authors', 'Rich Felker'])
    expect(
      new RegExp(`Copyright .{0,20}${holder}.{0,30} Permission is hereby granted`).test(words(text)),
      holder,
    ).toBe(true);
});

test('every other script, style sheet and page points at a file of notices that is there', () => {
  const built = [...filesIn('dist/site', /\.(js|css|html)$/), ...filesIn('dist/package', /\.js$/)];
  const pointing = built.filter((path) => !read(path).includes('/*! @license\n'));
  expect(pointing.length).toBeGreaterThan(20);
  for (const path of pointing.filter((name) => !name.endsWith('404.html'))) {
    const [, notices = 'nothing'] =
      /(?:\/\*! |rel="license" href=")([./]*licenses\.txt)/.exec(read(path)) ?? [];
    expect(namesIn(read(join(dirname(path), notices))), path).toContain('Tiaoma');
  }
});

test('the notices follow what is bundled', async () => {
  const namesFor = async (contents) => {
    const { metafile } = await bundle('inside', {
      stdin: { contents, resolveDir: fromRoot('web') },
      write: false,
    });
    return namesIn(fullNotices([metafile]));
  };
  expect(await namesFor("export { encode } from 'uqr';")).toEqual(['Tiaoma', 'uqr']);
  expect(await namesFor("export { default } from 'wasm:board';")).toEqual(['Tiaoma', ...WASM]);
});
