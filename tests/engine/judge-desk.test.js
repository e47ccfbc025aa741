// The layer that a page uses. The package does not export it, so it is bundled here.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { bundle } from '../../scripts/build/bundle.mjs';
import { fromRoot, HORSE, scratchFolder } from './judge-support.js';

const outfile = join(scratchFolder(), 'desk.mjs');
const modules = ['judge', 'judge-data', 'judge-tests', 'full-core', 'problems'];
const contents = modules.map((name) => `export * from './${name}.ts';`).join('\n');
await bundle('inside', { stdin: { contents, resolveDir: fromRoot('web/engine') }, outfile });
const desk = await import(pathToFileURL(outfile).href);
const core = await desk.loadFullCore();

function problemOf(call) {
  try {
    return call();
  } catch (error) {
    return desk.problemOf(error);
  }
}

test('each format has a sample that it reads, and words in both languages', () => {
  const formats = desk.judgeFormats(core);
  expect(formats).toHaveLength(10);
  for (const { name, sample } of formats) {
    expect(new desk.Judged(core, sample, { format: name }).warnings).toEqual([]);
    expect(desk.describeFormat(name, 'en').about).toMatch(/ /);
    expect(desk.describeFormat(name, 'zh').title).toMatch(/\p{sc=Han}/u);
  }
});

test('an ambiguous input names its formats as data', () => {
  const named = (text) => desk.formatsNamedBy(problemOf(() => new desk.Judged(core, text)));
  expect(named('3 3 1 1')).toEqual(['race', 'knight-table']);
  expect(named('x')).toEqual([]);
});

test('lists the cases, and shows one even after another input was judged', () => {
  const judged = new desk.Judged(core, `Input:\n${HORSE}`);
  expect(new desk.Judged(core, 'e2 e4').puzzle(0)).toMatchObject({ starts: [[7, 5]], goal: [5, 5] });
  expect([0, 1].map((i) => desk.caseAt(judged.cases(), judged.output, i))).toEqual([
    { line: 3, column: 1, answer: '1' },
    { line: 6, column: 1, answer: 'can not reach!' },
  ]);
  expect(judged.puzzle(1).board.obstacles.filter(Boolean)).toHaveLength(8);
  expect(() => judged.puzzle(2)).toThrow(RangeError);
  expect(problemOf(() => new desk.Judged(core, '1\n42 1337\n').puzzle(0)).key).toBe('limit.page-side');
});

test('reports progress, and can be cancelled from there', () => {
  const text = `1000\n${'100\n0 0\n1 2\n'.repeat(1000)}`;
  const reports = [];
  new desk.Judged(core, text, { onProgress: (done, total) => reports.push(done / total) });
  expect(reports.length).toBeGreaterThan(3);
  expect(reports).toEqual([...new Set([0, ...reports, 1])].sort());
  const cancel = () => {
    throw new Error('cancelled');
  };
  expect(() => new desk.Judged(core, text, { onProgress: cancel })).toThrow('cancelled');
});

test('a diagnosis has both answers and the illegal leap', () => {
  const { wrong, mistakes } = new desk.Judged(core, '1\n2 3\n1 1 2 3\n1\n1 2\n').diagnose('1\n');
  expect(wrong).toEqual({ index: 0, expected: 'can not reach!', actual: '1', extra: false });
  expect(mistakes[0]).toEqual({
    id: 'no-leg',
    leap: { from: [1, 1], to: [2, 3], verdict: 'hobbled', blocker: [1, 2] },
  });
  expect(desk.explainMistake('no-leg', 'zh')).toContain('蹩马腿');
});
