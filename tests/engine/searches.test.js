import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import { naiveSearch } from '../browser/naive-search.js';
import { randomMask } from '../browser/random.js';
import { errorOf } from './error-of.js';
import { RACE } from './race.js';

const t = await load();

test.each(['bfs', 'dfs', 'two-ended', 'astar'])(
  '%s expands the points that a naive one does',
  (algorithm) => {
    for (let seed = 1; seed <= 40; seed++) {
      const obstacles = randomMask(8, 9, 0.15, seed * 7919).fill(0, 71);
      const puzzle = t.fromLink(
        t.toLink({ rows: 8, cols: 9, obstacles, starts: [[1 + (seed % 8), 1]], goal: [8, 9] }),
      ).puzzle;
      const { route, expanded } = t.search(puzzle, { algorithm });
      expect(expanded).toEqual(naiveSearch(puzzle, algorithm).expanded);
      const [{ steps }] = t.solve(puzzle).results;
      if (steps === null) expect(route).toBeNull();
      else expect(t.board(puzzle).checkRoute(route)).toMatchObject({ legal: true, best: steps });
      if (route && algorithm !== 'dfs') expect(route).toHaveLength(steps + 1);
    }
  },
);

test('a search is breadth-first and for the first start, unless it is told otherwise', () => {
  const { route, expanded } = t.search(RACE);
  expect([route.length - 1, expanded[0]]).toEqual([8, RACE.starts[0]]);
  expect(t.search({ ...RACE, goal: RACE.starts[0] })).toEqual({ route: [RACE.starts[0]], expanded: [] });
});

test('an unknown search and too large a board are refused', () => {
  expect(errorOf(() => t.search(RACE, { algorithm: 'greedy' })).message).toContain('bfs dfs two-ended astar');
  expect(errorOf(() => t.search({ ...RACE, rows: 1001, cols: 1000 })).code).toBe('limit');
});
