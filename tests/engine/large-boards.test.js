import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import { tunedJavaScript } from '../bench/baselines.js';
import { windingBoard } from '../bench/boards.js';
import { freshEngine } from './fresh-engine.js';

const t = await load();
const firstDifference = (a, b) => (a.length === b.length ? a.findIndex((steps, at) => steps !== b[at]) : 0);

test.each(['horse', 'knight', 'horse-elephant'])('%s: a maze can be more than 65,535 moves long', (piece) => {
  const maze = windingBoard(800, piece);
  const [board, plain] = [t.board(maze), tunedJavaScript(maze)];
  const from = plain.distancesFrom([1, 1]);
  const longest = from.reduce((a, b) => Math.max(a, b));
  const end = from.indexOf(longest);
  const goal = [Math.floor(end / 800) + 1, (end % 800) + 1];
  expect(longest).toBeGreaterThan(65_535);
  expect(firstDifference(board.distancesFrom([1, 1]), from)).toBe(-1);
  expect(firstDifference(board.distancesTo(goal), plain.distancesTo(goal))).toBe(-1);
  expect(board.steps([1, 1], goal)).toBe(longest);
  expect(board.route([1, 1], goal)).toHaveLength(longest + 1);
});

test('so can that of a piece that uses the queue', () => {
  const board = t.board(windingBoard(800, 'W'));
  const goal = [797, 1];
  const steps = board.steps([1, 1], goal);
  expect(steps).toBeGreaterThan(65_535);
  expect(board.distancesFrom([1, 1])[796 * 800]).toBe(steps);
  expect(board.distancesTo(goal)[0]).toBe(steps);
});

test('4096×4096 agrees with a plain search, to its last point', () => {
  const side = 4096;
  const obstacles = new Uint8Array(side * side).map((_, at) =>
    Math.imul(at, at ^ 0x9e3779b9) >>> 29 === 7 ? 1 : 0,
  );
  obstacles.fill(0, 0, 3 * side).fill(0, -3 * side);
  const data = { rows: side, cols: side, piece: 'horse-elephant', obstacles };
  const board = t.board(data);
  const expected = tunedJavaScript(data).distancesTo([side, side]);
  expect(expected[0]).toBeGreaterThan(2048);
  expect(firstDifference(board.distancesTo([side, side]), expected)).toBe(-1);
  expect(board.steps([1, 1], [side, side])).toBe(expected[0]);
});

test('memory stays flat over 100,000 boards in one loop', async () => {
  const { t: own, memory } = await freshEngine();
  const pieces = ['horse', 'knight', 'horse-elephant', 'camel'];
  const use = (count) => {
    for (let i = 0; i < count; i++) {
      const board = own.board({
        rows: 9 + (i % 11),
        cols: 19,
        piece: pieces[i % 4],
        obstacles: [
          [2, 3],
          [1, 2],
        ],
      });
      board.steps([1, 1], [9, 1 + (i % 19)]);
      board.distancesTo([1, 1]);
    }
    return memory.buffer.byteLength;
  };
  const settled = use(1000);
  expect(use(100_000)).toBe(settled);
});
