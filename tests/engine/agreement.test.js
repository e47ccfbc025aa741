import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import { ATOMS, fewestMoves, successors } from './naive.js';

const t = await load();

function puzzles(pieces) {
  const side = fc.integer({ min: 1, max: 24 });
  return fc.tuple(side, side).chain(([rows, cols]) => {
    const point = fc.tuple(fc.integer({ min: 1, max: rows }), fc.integer({ min: 1, max: cols }));
    const parts = {
      piece: fc.constantFrom(...pieces),
      obstacles: fc.array(point, { maxLength: Math.ceil((rows * cols) / 3), size: 'max' }),
      starts: fc.array(point, { minLength: 1, maxLength: 3 }),
      goal: point,
    };
    return fc.record(parts).map((given) => t.fromDiagram(t.toDiagram({ rows, cols, ...given })));
  });
}

test('the wasm agrees with the naive solver, and its routes are legal', () => {
  const agrees = (puzzle) => {
    const { results } = t.solve(puzzle);
    expect(results.map(({ steps }) => steps)).toEqual(fewestMoves(puzzle));
    for (const [i, { steps, route }] of results.entries()) {
      expect(t.board(puzzle).steps(puzzle.starts[i], puzzle.goal)).toBe(steps);
      if (!route) continue;
      expect([route[0], route[steps], route.length]).toEqual([puzzle.starts[i], puzzle.goal, steps + 1]);
      for (let step = 0; step < steps; step++)
        expect(successors(puzzle)(route[step])).toContainEqual(route[step + 1]);
    }
  };
  fc.assert(fc.property(puzzles(Object.keys(ATOMS)), agrees), { seed: 1, numRuns: 300 });
});

test('the native build gives the same answers as the wasm', () => {
  const cases = fc.sample(puzzles(['horse']), { seed: 2, numRuns: 500 });
  const numbers = cases.map(({ rows, cols, starts, goal, obstacles }) => [
    rows,
    cols,
    starts[0],
    goal,
    obstacles.length,
    obstacles,
  ]);
  const input = [cases.length, numbers].flat(4).join(' ');
  const native = execFileSync('build/native/bin/tiaoma-judge', ['--format', 'horse'], {
    input,
    encoding: 'utf8',
  });
  expect(native).toBe(
    cases.map((puzzle) => `${t.solve(puzzle).results[0].steps ?? 'can not reach!'}\n`).join(''),
  );
  expect(new Set(native.split('\n')).size).toBeGreaterThan(10);
});
