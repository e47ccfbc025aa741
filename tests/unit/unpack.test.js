// The reader of what the build packs, against the library that packs it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packed } from '../../scripts/build/packing.mjs';
import { importWeb } from './internals.js';

const { unpack } = await importWeb('wasm/unpack');

test('whatever is packed comes back, with its repeats near and far', () => {
  const words = fc.array(fc.uint8Array({ maxLength: 400, size: 'max' }), { minLength: 1, maxLength: 8 });
  const property = fc.property(words, fc.array(fc.nat(), { maxLength: 60, size: 'max' }), (parts, picks) => {
    const bytes = Buffer.concat(picks.map((n) => parts[n % parts.length].subarray(n % 7)));
    expect(Buffer.from(unpack(...JSON.parse(`[${packed(bytes)}]`))).equals(bytes)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
