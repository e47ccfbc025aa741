// Small inputs that ask for a great deal of work.
import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';

const t = await load();
const LIMIT = { code: 'limit', message: expect.stringContaining('would take too long') };

test('a best block on a long corridor stops at the limit, and the engine goes on', () => {
  const { puzzle } = t.fromLink('v2.2x200.W.DgBN.m-block.st-4.0AwUzX');
  expect(() => t.bestBlock(puzzle, 4)).toThrow(expect.objectContaining(LIMIT));
  expect(t.bestBlock(puzzle, 1).stones).toHaveLength(1);
}, 60_000);

test('a dealt block is within that limit, and a deal that finds none stops', () => {
  const options = { rows: 20, cols: 20, piece: 'nN', steps: 13, stones: 4, seed: 1 };
  const dealt = t.generate(options);
  expect(t.bestBlock(dealt, 4).stones).toHaveLength(4);
  const corridor = { rows: 6, cols: 66, piece: 'K', steps: 60, stones: 4, seed: 1 };
  expect(() => t.generate(corridor)).toThrow(expect.objectContaining(LIMIT));
}, 60_000);

test('counting stops where both the counts and the leaps are many', () => {
  const piece = Array.from({ length: 64 }, (_, i) => `[1,${i - 31}]`).join('');
  const board = t.board({ rows: 500, cols: 2000, piece });
  expect(() => board.countRoutes([1, 1000], [500, 1000])).toThrow(expect.objectContaining(LIMIT));
}, 120_000);
