import { describe, expect, test } from 'vitest';
import * as entry from '../../dist/package/index.js';
import { errorOf } from './error-of.js';
import { RACE } from './race.js';

const { load } = entry;
const t = await load();

test('the package exports two names', () => {
  expect(Object.keys(entry).sort()).toEqual(['TiaomaError', 'load']);
});

test('solves the race', () => {
  const { results, winners, warnings } = t.solve(RACE);
  expect([results.map(({ steps }) => steps), winners, warnings]).toEqual([[8, 9], [0], []]);
  expect(results[0].route.join(' ')).toBe('12,16 11,14 9,12 8,10 6,8 5,6 4,4 2,3 1,1');
});

test('a board answers in both directions, with null for no route', () => {
  const board = t.board({ rows: 2, cols: 3, piece: 'nN', obstacles: [[1, 2]] });
  expect(board.piece).toBe('horse');
  expect([board.steps([2, 3], [1, 1]), board.steps([1, 1], [2, 3])]).toEqual([1, null]);
  expect([board.route([1, 1], [2, 3]), board.route([1, 1], [1, 1])]).toEqual([null, [[1, 1]]]);
  expect([board.countRoutes([1, 1], [2, 3]), board.countRoutes([1, 1], [1, 1])]).toEqual([0n, 1n]);
  expect(board.distancesFrom([1, 1])).toEqual(Int32Array.of(0, -1, -1, -1, -1, -1));
  expect(board.distancesTo([1, 1])).toEqual(Int32Array.of(0, -1, -1, -1, -1, 1));
  expect(board.moves([1, 1])).toContainEqual({ to: [2, 3], verdict: 'hobbled', blocker: [1, 2] });
});

test('a board and its results are independent of the caller and of other boards', () => {
  const mask = Uint8Array.of(0, 255, 0, 0, 0, 0);
  const board = t.board({ rows: 2, cols: 3, obstacles: mask });
  const distances = board.distancesTo([1, 1]);
  mask.fill(0);
  // Enough to push it out of the wasm's cache, and to make the memory grow.
  for (let side = 1; side < 40; side++) t.board({ rows: side * 30, cols: 900 }).distancesFrom([1, 1]);
  expect(board.steps([1, 1], [2, 3])).toBeNull();
  expect(distances).toEqual(Int32Array.of(0, -1, -1, -1, -1, 1));
});

test('puzzles are normalised', () => {
  const messy = {
    rows: 3,
    cols: 3,
    piece: 'AN',
    obstacles: [
      [3, 1],
      [1, 2],
      [3, 1],
      [2, 2],
    ],
    starts: [
      [2, 2],
      [1, 1],
    ],
    goal: [3, 3],
  };
  const clean = {
    ...messy,
    piece: 'NA',
    obstacles: [
      [1, 2],
      [3, 1],
    ],
  };
  expect(t.fromDiagram(t.toDiagram(messy))).toEqual(clean);
  expect(t.fromLink(t.toLink(messy))).toEqual({ puzzle: clean, view: { mode: 'explore' } });
  expect(t.solve(messy).warnings).toEqual([
    { code: 'obstacle-under-start', message: expect.stringContaining('(2,2)') },
  ]);
});

test('counts are exact just below 10^1000, and refused from there on', () => {
  // A corridor that winds through the board, with two ways round each of its pillars.
  const corridor = (pillars) => {
    const obstacles = new Uint8Array(4 * 4 * 2001).fill(1);
    const free = (row, col) => obstacles.fill(0, (row - 1) * 2001 + col - 1, (row - 1) * 2001 + col);
    let [row, col, step] = [2, 3, 1];
    for (let left = pillars; left > 0; left--) {
      for (const [r, c] of [
        [0, 0],
        [-1, step],
        [1, step],
        [0, 2 * step],
      ])
        free(row + r, col + c);
      col += 2 * step;
      if (col !== 3 && col !== 1999) continue;
      for (const [r, c] of [
        [1, 1],
        [2, 2],
        [3, 1],
      ])
        free(row + r, col + c * step);
      [row, step] = [row + 4, -step];
    }
    return t.board({ rows: 16, cols: 2001, piece: 'F', obstacles }).countRoutes([2, 3], [row, col]);
  };
  expect(corridor(3321)).toBe(2n ** 3321n);
  expect(errorOf(() => corridor(3322)).code).toBe('limit');
});

describe('bad input throws, and the engine works on', () => {
  const board = t.board({ rows: 3, cols: 3 });
  test.each([
    ['bad-argument', () => t.board()],
    ['bad-argument', () => t.board({ rows: 1.5, cols: 3 })],
    ['bad-argument', () => t.board({ rows: '3', cols: 3 })],
    ['bad-argument', () => t.board({ rows: 3, cols: 3, piece: 7 })],
    ['bad-argument', () => t.board({ rows: 3, cols: 3, obstacles: new Uint8Array(8) })],
    ['bad-argument', () => t.board({ rows: 3, cols: 3, obstacles: [[1, 1], null] })],
    ['bad-argument', () => board.steps([1, Number.NaN], [1, 1])],
    ['bad-argument', () => board.steps([1, 1], [2 ** 32 + 1, 1])],
    ['bad-argument', () => board.route([1, 1], [2, 3], -1)],
    ['bad-argument', () => t.solve({ ...RACE, starts: [1, 1] })],
    ['bad-argument', () => t.toLink(RACE, { mode: 'watch' })],
    ['bad-argument', () => t.toLink(RACE, { step: 1.5 })],
    ['bad-argument', () => t.fromDiagram(null)],
    ['bad-size', () => t.board({ rows: 0, cols: 3 })],
    ['bad-piece', () => t.board({ rows: 3, cols: 3, piece: 'Q' })],
    ['off-board', () => t.board({ rows: 3, cols: 3, obstacles: [[4, 1]] })],
    ['off-board', () => board.distancesTo([0, 1])],
    ['off-board', () => board.moves([1, 4])],
    ['no-start', () => t.solve({ ...RACE, starts: [] })],
    ['route-index', () => board.route([1, 1], [2, 3], 1n)],
    ['limit', () => t.board({ rows: 4097, cols: 1 })],
    ['limit', () => t.board({ rows: 1e15, cols: 1e15 })],
    ['limit', () => t.toLink({ ...RACE, rows: 1001 })],
    ['limit', () => t.fromDiagram(new Uint8Array(2 ** 26 + 1))],
    ['link-damaged', () => t.fromLink(t.toLink(RACE).slice(0, -1))],
    ['link-version', () => t.fromLink('v9.later')],
  ])('%s: %s', (code, call) => {
    const error = errorOf(call);
    expect(error.code).toBe(code);
    expect(error.message).toMatch(/^[^{}]* [^{}]*\.$/);
    expect(board.steps([1, 1], [2, 3])).toBe(1);
  });

  test('an error in a text has its place', () => {
    expect(errorOf(() => t.fromDiagram('S.\n.x'))).toMatchObject({ code: 'bad-diagram', line: 2, column: 2 });
  });
});

test('distances fill an array of the right type and length, and `map` still works', () => {
  const board = t.board({ rows: 3, cols: 3, obstacles: [[1, 2]] });
  const into = new Int32Array(11).fill(7).subarray(1, 10);
  for (const call of ['distancesFrom', 'distancesTo']) {
    expect(board[call]([1, 1], into)).toBe(into);
    expect([[1, 1]].map(board[call])).toEqual([into.slice()]);
    for (const bad of [new Int32Array(8), new Int32Array(10), new Uint32Array(9)])
      expect(() => board[call]([1, 1], bad)).toThrow('into must be of type Int32Array(9).');
  }
  expect([...new Int32Array(into.buffer)]).toEqual([7, 0, -1, 2, 3, -1, 1, 2, 1, 4, 7]);
});
