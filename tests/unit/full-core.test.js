// The judge as a page uses it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot, HORSE } from '../engine/judge-support.js';
import { importWeb } from './internals.js';

const web = await importWeb('wasm/full-core', 'wasm/judge-results', 'wasm/problems');
const core = await web.loadFullCore();

function problemOf(call) {
  try {
    return call();
  } catch (error) {
    return web.problemOf(error);
  }
}

test('each format has a sample that it reads, and words in both languages', () => {
  const formats = core.formats();
  expect(formats.length).toBeGreaterThan(40);
  for (const format of formats) {
    expect(core.answer({ text: format.sample, format: format.name }).warnings).toEqual([]);
    expect(web.readingOf(format, 'en').about).toMatch(/The answer|It counts/);
    expect(web.readingOf(format, 'zh').about).toMatch(/\p{sc=Han}/u);
    for (const language of ['en', 'zh'])
      expect(web.titleOf(format.name, language)).toMatch(/[ （]|\p{sc=Han}/u);
  }
});

test('each problem has a title of its own in both languages, and a row in the manual', () => {
  const ids = core.formats().flatMap(({ problems }) => problems.map(({ id }) => id));
  const manual = readFileSync(fromRoot('docs/judging.md'), 'utf8');
  for (const id of ids) expect(manual).toMatch(new RegExp(`^\\| [^|]*\`${id}\``, 'm'));
  for (const language of ['en', 'zh']) {
    const titles = ids.map((id) => web.titleOf(id, language)).filter((title) => title.includes(' '));
    expect(new Set(titles).size).toBe(ids.length);
  }
});

test('an ambiguous input names its formats as data', () => {
  const offered = (text) => web.candidatesIn(problemOf(() => core.answer({ text })));
  const named = (text) => offered(text).map(({ format }) => format);
  expect(offered('1 1\n8 8')).toEqual([
    { format: 'race', excerpt: '0, 4' },
    { format: 'knight-pair', excerpt: '6' },
  ]);
  expect(named('9')).toEqual(['knight-corner']);
  expect(named('x')).toEqual([]);
});

test('lists the cases, and shows one even after another input was judged', () => {
  const input = { text: `Input:\n${HORSE}` };
  const { output } = core.answer(input);
  expect(core.casePuzzle({ text: 'e2 e4' }, 0)).toMatchObject({ starts: [[7, 5]], goals: [[5, 5]] });
  expect([0, 1].map((i) => web.caseAt(core.cases(input), output, i))).toEqual([
    { line: 3, column: 1, answer: '1' },
    { line: 6, column: 1, answer: 'can not reach!' },
  ]);
  expect(core.casePuzzle(input, 1).board.obstacles.filter(Boolean)).toHaveLength(8);
  expect(() => core.casePuzzle(input, 2)).toThrow(RangeError);
  expect(problemOf(() => core.casePuzzle({ text: '1\n42 1337\n' }, 0)).key).toBe('limit.page-side');
});

test('reports progress, and can be cancelled from there', () => {
  const text = `1000\n${'100\n0 0\n1 2\n'.repeat(1000)}`;
  const reports = Array.from(core.solveGradually({ text }), ([done, total]) => done / total);
  expect(reports.length).toBeGreaterThan(3);
  expect(reports).toEqual([...new Set([0, ...reports, 1])].sort());
  const cancelled = { text };
  const [first] = core.solveGradually(cancelled);
  expect(first).toEqual([0, 1000]);
  expect(core.cases(cancelled).ends).toHaveLength(1000);
});

test('a diagnosis has both answers and the illegal leap', () => {
  const { wrong, mistakes } = core.diagnose({ text: '1\n2 3\n1 1 2 3\n1\n1 2\n' }, '1\n');
  expect(wrong).toEqual({ index: 0, expected: 'can not reach!', actual: '1', extra: false });
  expect(mistakes[0]).toEqual({
    id: 'no-leg',
    leap: { from: [1, 1], to: [2, 3], verdict: 'hobbled', blocker: [1, 2] },
  });
  expect(web.explainMistake('no-leg', 'zh')).toContain('蹩马腿');
});
