import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freshEngine } from './fresh-engine.js';

const simd = await freshEngine();
const scalar = await freshEngine({ simd: false });
const built = (name) => readFileSync(new URL(`../../build/wasm/bin/${name}.wasm`, import.meta.url));

test('the package takes the SIMD module only where there is SIMD', () => {
  expect(built('full-simd').equals(simd.bytes)).toBe(true);
  expect(built('full').equals(scalar.bytes)).toBe(true);
});

// Without SSE4.1, V8 really has no wasm SIMD.
test.runIf(process.arch === 'x64')('the package works where SIMD does not compile', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { load } from './dist/package/index.js';
    const board = (await load()).board({ rows: 19, cols: 19, piece: 'horse-elephant' });
    const valid = (name) => WebAssembly.validate(readFileSync('build/wasm/bin/' + name + '.wasm'));
    console.log(valid('board-simd'), valid('board'), board.distancesTo([1, 1])[11 * 19 + 15]);`;
  const args = ['--no-enable-sse4-1', '--input-type=module', '--eval', script];
  const env = { ...process.env, FORCE_COLOR: '0' };
  expect(execFileSync(process.execPath, args, { encoding: 'utf8', env })).toBe('false true 8\n');
});

// The C++ tests hold the scalar search to the naive solver; this holds the SIMD one to the scalar.
test('both modules give the same answers', () => {
  const side = fc.oneof(
    fc.integer({ min: 1, max: 20 }),
    fc.constantFrom(31, 32, 33, 63, 64, 65, 127, 128, 129),
  );
  const piece = fc.constantFrom('horse', 'knight', 'horse-elephant', 'janggi-elephant');
  const same = (rows, cols, piece, percent, seed) => {
    const [a, b, ...dice] = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: rows * cols + 2 });
    const obstacles = Uint8Array.from(dice, (die) => (die % 100 < percent ? 1 : 0));
    const [from, to] = [a, b].map((at) => [1 + (Math.floor(at / cols) % rows), 1 + (at % cols)]);
    const [fast, plain] = [simd, scalar].map(({ t }) => {
      const board = t.board({ rows, cols, piece, obstacles });
      return [board.steps(from, to), board.distancesFrom(from).join(), board.distancesTo(to).join()];
    });
    expect(fast).toEqual(plain);
  };
  fc.assert(fc.property(side, side, piece, fc.nat(40), fc.nat(), same), { seed: 1, numRuns: 500 });
});
