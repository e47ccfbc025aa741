import { expect, test } from 'vitest';
import { freshEngine } from './fresh-engine.js';

test('the wasm does not grow over more than 100,000 calls of every kind, errors among them', async () => {
  const { t, memory } = await freshEngine();
  let failures = 0;
  const fails = (call) => {
    try {
      call();
    } catch {
      failures++;
    }
  };
  const work = (rounds) => {
    for (let i = 0; i < rounds; i++) {
      const puzzle = {
        rows: 5 + (i % 9),
        cols: 9,
        obstacles: [[2, 1 + (i % 7)]],
        starts: [[5, 5]],
        goal: [1, 1],
      };
      const board = t.board(puzzle);
      board.steps([1, 1], [5, 9]);
      board.countRoutes([1, 1], [5, 9]);
      t.judge('2 2\n2 3', { format: 'race' });
      fails(() => t.judge('1 9 10 x'));
      t.solve(t.fromLink(t.toLink(t.fromDiagram(t.toDiagram(puzzle)))).puzzle);
      fails(() => board.steps([1, 1], [99, 1]));
      fails(() => t.fromDiagram('S.\n.x'));
    }
  };
  work(1000);
  const before = memory.buffer.byteLength;
  work(12_000);
  expect(memory.buffer.byteLength).toBe(before);
  expect(failures).toBe(3 * 13_000);
});
