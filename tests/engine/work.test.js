// Small inputs that ask for a great deal of work.
import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import { tiaoma } from './judge-support.js';

const t = await load();
const WIDE_PAWN = Array.from({ length: 64 }, (_, i) => `[1,${i - 31}]`).join('');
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
  const board = t.board({ rows: 500, cols: 2000, piece: WIDE_PAWN });
  expect(() => board.countRoutes([1, 1000], [500, 1000])).toThrow(expect.objectContaining(LIMIT));
}, 120_000);

function networkOf(puzzle) {
  const { status, stdout } = tiaoma(['render', t.toLink(puzzle, { routes: 'all' })]);
  expect(status).toBe(0);
  return /<path d="([^"]*)"[^>]* opacity="0.6"/.exec(stdout)?.[1].match(/M[^M]+/g);
}

test('a picture of all routes has each of their leaps once, for a piece with 64', () => {
  const puzzle = { rows: 4, cols: 12, piece: WIDE_PAWN, starts: [[1, 1]], goal: [4, 12] };
  const leaps = networkOf(puzzle);
  expect([leaps.length, new Set(leaps).size]).toEqual([12 + 12 * 12 + 12, 12 + 12 * 12 + 12]);
});

test('such a picture does not run out of memory where the routes have tens of millions of leaps', () => {
  const puzzle = { rows: 1000, cols: 1000, piece: WIDE_PAWN, starts: [[1, 1]], goal: [1000, 1000] };
  expect(tiaoma(['render', t.toLink(puzzle, { routes: 'all' })]).stdout).toMatch(/^<svg/);
}, 120_000);
