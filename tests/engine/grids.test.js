// Grids that were not written as diagrams, through the package and the command. The core's tests have the forms.
import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import { tiaoma } from './judge-support.js';

const t = await load();
const SHEET = '\tA\tB\tC\r\n1\tS\t\t\r\n2\t#\t\tT\r\n';

test('a spreadsheet saved as UTF-16 is the plain puzzle, with warnings beside it', () => {
  const read = t.fromDiagram(Buffer.from(`\ufeff${SHEET}`, 'utf16le'));
  const plain = t.fromDiagram('S..\n#.G');
  expect(read).toEqual(plain);
  expect(plain.warnings).toEqual([]);
  expect(read.warnings).toEqual(
    [
      'Line 1 was read as a heading.',
      'The first column was read as row labels.',
      '“T” was read as the goal.',
      'Empty cells were read as free points, on a 2×3 board.',
    ].map((message) => ({ code: 'assumed', message })),
  );
});

test('solve says what it assumed, apart from its answer', () => {
  const input = '0,1,0\n0,0,0\n';
  const { stdout, stderr } = tiaoma(['solve', '--json'], { input, env: { LC_ALL: 'zh_CN.UTF-8' } });
  const { results, warnings } = JSON.parse(stdout);
  expect(results[0].steps).toBe(3);
  expect(warnings).toHaveLength(3);
  expect(stderr).toContain('1 当作障碍');
});

test('a one-way piece goes through links and diagrams, and only one way', () => {
  const puzzle = t.fromDiagram('piece: n[1,2][0,-1]\nS..\n..G');
  expect(puzzle.piece).toBe('[0,-1]n[1,2]');
  expect(t.fromLink(t.toLink(puzzle)).puzzle).toEqual(puzzle);
  expect(t.fromDiagram(t.toDiagram(puzzle))).toEqual(puzzle);
  const board = t.board(puzzle);
  expect([board.steps([1, 1], [2, 3]), board.steps([2, 3], [1, 1])]).toEqual([1, null]);
});
