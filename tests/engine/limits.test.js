// Each limit from both sides, through the public API. Wasm memory never shrinks, so its size is the peak.
import { expect, test } from 'vitest';
import { freshEngine } from './fresh-engine.js';

const MIB = 2 ** 20;
const CORNER = [1, 1];
const EIGHT_ATOMS = [2, 3, 4, 5, 6, 7, 8, 9].map((far) => `(1,${far})`).join('');

const puzzle = (rows, cols, starts = 1) => ({ rows, cols, starts: Array(starts).fill([2, 3]), goal: CORNER });
const leapsOf = (t, piece) => t.board({ rows: 40, cols: 40, piece }).moves(CORNER).length;
const padded = (text, length) => Buffer.concat([Buffer.from(text), Buffer.alloc(length - text.length, ' ')]);

/** `run` gets 0 at the limit and 1 past it. `most` and `mostPast` are MiB of wasm memory. */
const LIMITS = [
  {
    name: 'side',
    run: (t, past) =>
      t
        .board({ rows: 4096 + past, cols: 4096, piece: 'knight' })
        .distancesTo(CORNER)
        .at(-1),
    gives: 2730,
    most: 190,
  },
  {
    name: 'side in a link',
    run: (t, past) => t.fromLink(t.toLink(puzzle(1000, 1000 + past))).puzzle.cols,
    gives: 1000,
    mostPast: 8,
  },
  { name: 'leap', run: (t, past) => leapsOf(t, `(1,${32 + past})`), gives: 8 },
  { name: 'leaps', run: (t, past) => leapsOf(t, EIGHT_ATOMS + 'W'.repeat(past)), gives: 64 },
  { name: 'starts', run: (t, past) => t.solve(puzzle(5, 5, 8 + past)).winners.length, gives: 8 },
  {
    name: 'input',
    run: (t, past) => t.judge(padded('12 16\n18 10\n', 64 * MIB + past)).output,
    gives: '8\n9\n',
    most: 200,
  },
  {
    name: 'output',
    run: (t, past) => t.judge(past ? '4096 4096 1 1' : '3700 3700 1 1').output.length > 60 * MIB,
    gives: true,
    most: 400,
    mostPast: 400,
  },
  {
    name: 'area of all cases',
    run: (t, past) => t.judge(`${125 + past}\n${'4000\n0 0\n1 2\n'.repeat(125 + past)}`).output,
    gives: '1\n'.repeat(125),
    most: 190,
  },
  {
    name: 'area for counting',
    run: (t, past) => t.board({ rows: 1000, cols: 1000 + past }).countRoutes([4, 4], CORNER),
    gives: 2n,
    mostPast: 8,
  },
  {
    name: 'offset',
    run: (t, past) => t.openSteps('knight', 10n ** 18n + BigInt(past), 0n),
    gives: 5n * 10n ** 17n,
  },
];

test.each(LIMITS)('the limit on $name', async ({ run, gives, most = 32, mostPast = 4 }) => {
  const { t, memory } = await freshEngine();
  expect(() => run(t, 1)).toThrow(expect.objectContaining({ code: 'limit' }));
  expect(memory.buffer.byteLength / MIB).toBeLessThan(mostPast);
  expect(run(t, 0)).toBe(gives);
  expect(memory.buffer.byteLength / MIB).toBeLessThan(most);
});
