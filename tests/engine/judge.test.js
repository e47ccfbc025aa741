import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import { errorOf } from './error-of.js';
import { fromRoot, HORSE } from './judge-support.js';

const t = await load();

test('judges text and bytes, and names the format', () => {
  expect(t.judge('12 16\n18 10\n')).toEqual({ format: 'race', output: '8\n9\n', warnings: [] });
  expect(t.judge(Buffer.from(`\ufeff${HORSE}`, 'utf16le')).output).toBe('1\ncan not reach!\n');
  expect(t.judge('3 3 1 1', { format: 'knight-table' }).output).toBe('0 3 2\n3 -1 1\n2 1 4\n');
});

test('takes a problem, and needs one where two formats answer differently', () => {
  expect(t.judge('1 2 1 1', { problem: 'luogu-p1443-padded' })).toEqual({
    format: 'knight-table',
    output: '0    -1   \n',
    warnings: [],
  });
  expect(errorOf(() => t.judge('1 1\n2 2'))).toMatchObject({
    code: 'ambiguous-format',
    message: expect.stringContaining('race → 0, 3; knight-pair → 4'),
  });
  expect(t.diagnose('1 1\n2 2', '４', { problem: 'ccc-2010-j5' })).toEqual({
    correct: false,
    firstWrongCase: 1,
    mistakes: ['full-width-digit'],
  });
});

test('warnings and errors have a code and a place', () => {
  expect(t.judge(HORSE.replace(/1 3\n$/, '13')).warnings).toMatchObject([
    { code: 'number-split', line: 15, column: 1 },
  ]);
  expect(errorOf(() => t.judge(HORSE.replace('3 4', '3 x')))).toMatchObject({
    code: 'bad-input',
    line: 11,
    column: 3,
    message: "Line 11, column 3, case 2: Expected an obstacle's column, but found “x” (format horse).",
  });
  expect(errorOf(() => t.judge('1\n0 3\n1 1 1 1\n0\n'))).toMatchObject({ code: 'bad-input', line: 2 });
});

test('refuses bad arguments, and works afterwards', () => {
  for (const call of [
    () => t.judge(12),
    () => t.judge('1 1 1 1', null),
    () => t.judge('1 1 1 1', { format: 3 }),
    () => t.judge('1 1 1 1', { format: '' }),
    () => t.judge('1 1 1 1', { problem: 1443 }),
    () => t.judge('1 1 1 1', { format: 'maze', problem: 'ybt-1330' }),
    () => t.diagnose('12 16 18 10'),
  ]) {
    expect(errorOf(call).code).toBe('bad-argument');
  }
  expect(t.judge('12 16 18 10').output).toBe('8\n9\n');
});

test('refuses too much input and too much output', () => {
  expect(errorOf(() => t.judge(new Uint8Array(2 ** 26 + 1).fill(32))).code).toBe('limit');
  const tooWordy = errorOf(() => t.judge('a1 a1\n'.repeat(1_600_000), { format: 'knight-chess' }));
  expect(tooWordy).toMatchObject({ code: 'limit', message: expect.stringContaining('output') });
});

test('answers many cases in order', () => {
  const { output } = t.judge(`20000\n${'20 20\n1 1 2 3\n0\n2 2\n1 1 2 2\n0\n'.repeat(10_000)}`);
  expect(output).toBe('1\ncan not reach!\n'.repeat(10_000));
});

test('diagnoses an output', () => {
  const input = '2\n2 3\n2 3 1 1\n0\n2 3\n1 1 2 3\n1\n1 2\n';
  const right = { correct: true, firstWrongCase: null, mistakes: [] };
  expect(t.diagnose(input, '1 \r\ncan not reach!')).toEqual(right);
  expect(t.diagnose(input, '1\n1\n')).toEqual({
    correct: false,
    firstWrongCase: 2,
    mistakes: ['no-leg', 'reversed'],
  });
  expect(t.diagnose(input, '1\ncan not reach！\n').mistakes).toEqual(['wrong-word']);
  expect(t.diagnose(input, '1\n7\n')).toEqual({ correct: false, firstWrongCase: 2, mistakes: [] });
  expect(t.diagnose('3 3 1 1', '3 0', { format: 'race' }).correct).toBe(false);
});

test('both languages have every sentence, with the same facts in it', () => {
  const gaps = (language) => {
    const sentences = JSON.parse(readFileSync(fromRoot(`core/messages/judge/${language}.json`), 'utf8'));
    return Object.entries(sentences).map(([key, text]) => [key, [...new Set(text.match(/\{@?\d/g))].sort()]);
  };
  expect(gaps('zh')).toEqual(gaps('en'));
});

/** Keys that begin with these are parts of a sentence, and no codes. */
const PHRASES = 'part judge stress testcases clue advice flaw asks says corner item needs value'.split(' ');

test('the manual lists every code and mistake', () => {
  const pages = ['docs/judging.md', 'docs/checking.md'];
  const manual = pages.map((page) => readFileSync(fromRoot(page), 'utf8')).join('');
  for (const key of Object.keys(JSON.parse(readFileSync(fromRoot('core/messages/judge/en.json'), 'utf8')))) {
    const [code, name] = key.split('.');
    if (PHRASES.includes(code)) continue;
    expect(manual).toContain(`\`${['format', 'mistake', 'problem'].includes(code) ? name : code}\``);
  }
});
