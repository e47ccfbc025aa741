// `tiaoma render`: Markdown files, PNG and GIF.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { fromRoot, scratchFolder, tiaoma } from './judge-support.js';

await initWasm(readFileSync(fromRoot('node_modules/@resvg/resvg-wasm/index_bg.wasm')));

const GRID = 'S # . .\n. . . G\n. . . .';
const scratch = scratchFolder();
let made = 0;
const freshPath = (extension = '') => join(scratch, `${made++}${extension}`);
const block = (caption, grid = GRID, fence = '```') =>
  `${fence}tiaoma\ncaption: ${caption}\n${grid}\n${fence}`;
const prefixed = (prefix, text) => text.replace(/^/gm, prefix);
const titleOf = (path) => /<title>(.*?)</.exec(readFileSync(path, 'utf8'))[1];
const wordsIn = (text, ...args) =>
  [...tiaoma(['render', ...args], { input: text }).stdout.matchAll(/<text[^>]*>([^<]{4,})</g)].map(
    ([, words]) => words,
  );

function renderLesson(text, folder = freshPath(), ...args) {
  const file = freshPath('.md');
  writeFileSync(file, text);
  return { ...tiaoma(['render', file, '--out', folder, ...args]), file, folder };
}

function picture(extension, input) {
  const path = freshPath(extension);
  expect(tiaoma(['render', '-o', path], { input })).toMatchObject({ status: 0, stdout: '' });
  return readFileSync(path);
}

test.each([['\n'], ['\r\n']])('every block of a lesson is found, and no example, with %j', (lineEnd) => {
  const parts = [
    '# 广度优先搜索',
    block('plain'),
    block('tildes', GRID, '~~~~'),
    `1. A list\n\n${prefixed('   ', block('list'))}`,
    prefixed('> ', block('quote')),
    `\`\`\`\`markdown\n${block('example')}\n\`\`\`\``,
    prefixed('    ', block('indented example')),
    `<!--\n${block('comment')}\n-->`,
    block('other').replace('tiaoma', 'tiaoma-like'),
    `!!! note\n\n    === "Tab"\n${prefixed('        ', block('tab'))}`,
    block('titled').replace('tiaoma', 'tiaoma title="A" showLineNumbers'),
  ];
  const { status, stdout, folder } = renderLesson(parts.join('\n\n').replaceAll('\n', lineEnd));
  const paths = [1, 2, 3, 4, 5, 6].map((number) => join(folder, `${number}.svg`));
  expect([status, stdout]).toEqual([0, `${paths.join('\n')}\n`]);
  expect(paths.map(titleOf)).toEqual(['plain', 'tildes', 'list', 'quote', 'tab', 'titled']);
  expect(readdirSync(folder)).toHaveLength(6);
});

test('the lesson that MkDocs builds gives ten PNGs', () => {
  const folder = freshPath();
  tiaoma(['render', fromRoot('tests/recipes/lesson.md'), '--out', folder, '--type', 'png']);
  const kinds = readdirSync(folder).map((name) => readFileSync(join(folder, name)).toString('latin1', 1, 4));
  expect(kinds).toEqual(Array(10).fill('PNG'));
});

test('each bad block is named with its place in the file, and no picture changes', () => {
  const { folder } = renderLesson(block('old'));
  const bad = [block('new'), prefixed('> ', block('typo', 'S . .\n. ? G')), block('😀\u{10348}')];
  const { status, stdout, stderr, file } = renderLesson(bad.join('\n\n'), folder, '--type', 'gif');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(`${file}:11:5: block 2: `);
  expect(stderr).toContain(`${file}:14: block 3: the fonts for PNG and GIF have no`);
  expect(renderLesson(bad.join('\n\n'), folder).status).toBe(2);
  expect([readdirSync(folder), titleOf(join(folder, '1.svg'))]).toEqual([['1.svg'], 'old']);
});

test('pictures left from a longer lesson are named, and kept', () => {
  const { folder } = renderLesson([1, 2, 3].map((caption) => block(caption)).join('\n'));
  const { status, stderr } = renderLesson(block('only'), folder);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/no block of this file: 2.svg, 3.svg\n$/)]);
  expect(readdirSync(folder)).toHaveLength(3);
});

test.each([
  ['# Only prose', '', [], 'has no code block'],
  [`${block('a')}\n${block('b')}`, '.png', [], 'has 2 blocks; name a folder'],
  [block('a'), '.png', ['--type', 'gif'], 'does not agree'],
  [block('a'), '', ['--type', 'jpg'], '--type takes one of svg, png, gif'],
  [block('a'), '.jpg', [], 'only SVG, PNG and GIF'],
])('%j into %j with %j is refused', (text, extension, args, message) => {
  const { status, stderr, folder } = renderLesson(text, freshPath(extension), ...args);
  expect([status, stderr, existsSync(folder)]).toEqual([2, expect.stringContaining(message), false]);
});

test('a folder that cannot take a picture is left without a draft', () => {
  const folder = freshPath();
  mkdirSync(join(folder, '1.svg'), { recursive: true });
  expect(renderLesson(block('a'), folder).stderr).toContain('cannot write');
  expect(readdirSync(folder)).toEqual(['1.svg']);
});

test('a PNG has twice the size of the SVG, and each character has a shape of its own', () => {
  const [, width] = /width="(\d+)"/.exec(picture('.svg', block('马')));
  const pngs = [...'马蹩漢→①♞é'].map((character) => picture('.png', block(character)));
  expect(pngs[0].readUInt32BE(16)).toBe(2 * width);
  expect(new Set(pngs.map((png) => png.toString('base64'))).size).toBe(pngs.length);
});

test.each([
  [
    'a comparison under a caption',
    'caption: A\nmode: search\ncompare: dfs\nstep: 20\nsize: 6\nfrom: 1,1\nto: 6,6',
    0.03,
  ],
  [
    'a large search',
    'mode: search\nalgorithm: two-ended\nstep: 9000\nsize: 50x900\nfrom: 9,9\nto: 40,890\nbare\ncoords: none',
    0.005,
  ],
])('the PNG of %s shows what its SVG does', (_, text, share) => {
  const { data } = decode(picture('.png', text));
  // With no fonts, this leaves the letters out, which is the share that may differ.
  const { pixels } = new Resvg(picture('.svg', text), { fitTo: { mode: 'zoom', value: 2 } }).render();
  expect(data).toHaveLength(pixels.length);
  expect(data.filter((value, i) => Math.abs(value - pixels[i]) > 20).length / data.length).toBeLessThan(
    share,
  );
});

test.each([
  ['a route', GRID, 17],
  ['a collection', 'question: collect\nS . G\n. . .\n. G .', 17],
  ['a tour', 'question: tour\nsize: 3x4\nfrom: 1,1', 89],
  ['a search', 'mode: search\nS . .\n. . G', expect.toSatisfy((frames) => frames > 3)],
  ['a hidden answer', `reveal\n${GRID}`, 1],
  ['a challenge', `mode: play\n${GRID}`, 1],
  ['no route', 'S #\n# G', 1],
])('the GIF of %s has its frames, all whole and of one size', (_, text, frames) => {
  const gif = new GifReader(picture('.gif', text));
  expect(gif.numFrames()).toEqual(frames);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  for (let i = 0; i < gif.numFrames(); i++) {
    expect(gif.frameInfo(i)).toMatchObject({ width: gif.width, height: gif.height });
    gif.decodeAndBlitFrameRGBA(i, pixels);
  }
  expect(pixels.every((value, i) => i % 4 < 3 || value === 255)).toBe(true);
});

test('the frames of a search on a large board add up to the picture of its end', () => {
  const text =
    'mode: search\nsize: 300\nobstacles: 99,99 100,100\nfrom: 90,90\nto: 104,111\nbare\ncoords: none';
  const gif = new GifReader(picture('.gif', text));
  const shown = new Uint8Array(gif.width * gif.height * 4);
  for (let i = 0; i < gif.numFrames(); i++) gif.decodeAndBlitFrameRGBA(i, shown);
  const svg = picture('.svg', `step: 999999\n${text}`);
  const { pixels } = new Resvg(svg, { fitTo: { mode: 'width', value: gif.width } }).render();
  const isWrong = (value, i) => pixels[i | 3] === 255 && Math.abs(value - pixels[i]) > 40;
  expect(shown).toHaveLength(pixels.length);
  expect(shown.filter(isWrong)).toHaveLength(0);
});

test('a picture says its answer and what its numbers are, only if it draws them', () => {
  expect(wordsIn(GRID)).toEqual(['Shortest route: 2 moves', 'Numbers: moves to the flag']);
  expect(wordsIn(`layers: routes\n${GRID}`, '--lang', 'zh')).toEqual(['最短路线：2 步']);
  expect(wordsIn(`mode: search\n${GRID}`).join(' ')).toContain('Ring: Waiting Numbers count moves');
  for (const line of ['reveal', 'bare', 'layers: leaps', 'depth: 1', 'mode: play'])
    expect(wordsIn(`${line}\n${GRID}`), line).toEqual([]);
});
