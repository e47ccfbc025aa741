import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const listed = (...patterns) =>
  execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', ...patterns], {
    encoding: 'utf8',
  })
    .trim()
    .split('\n');
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const gapsIn = (text) => [...new Set(text.match(/\{@?\d/g))].sort();

test.each(listed('*/en.json'))('%s has its twin in Chinese, with the same facts', (path) => {
  const [english, chinese] = [read(path), read(path.replace('en.json', 'zh.json'))];
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
  for (const [key, text] of Object.entries(english)) {
    // Chinese has no plural, so it needs no fact that English uses only to choose one.
    const shown = text.replace(/\{\d\|.*?\}/g, '');
    expect([key, gapsIn(chinese[key])]).toEqual([key, gapsIn(shown)]);
  }
});

test('every problem that the code can raise has a sentence', () => {
  const sentences = Object.assign({}, ...listed('*/en.json').map(read));
  const source = listed('core/*.cpp', 'wasm/*.cpp', 'web/*.ts')
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const keys = [...source.matchAll(/\b(?:fail|problem|refuse)\(\s*["']([\w.-]+)["']/g)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(40);
  expect(keys.filter((key) => !sentences[key])).toEqual([]);
});
