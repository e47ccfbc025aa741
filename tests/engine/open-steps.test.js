import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';

const t = await load();
const LIMIT = 10n ** 18n;
const refusal = (code) => expect.objectContaining({ name: 'TiaomaError', code });

test.each(['knight', 'horse', 'horse-elephant'])('openSteps agrees with search for %s', (piece) => {
  const side = 201;
  const searched = t.board({ rows: side, cols: side, piece }).distancesFrom([101, 101]);
  const offset = (place) => BigInt(place - 100);
  const computed = searched.map((_, at) =>
    Number(t.openSteps(piece, offset(Math.floor(at / side)), offset(at % side))),
  );
  expect(computed.findIndex((steps, at) => steps !== searched[at])).toBe(-1);
});

test('openSteps is exact at the limit', () => {
  expect(t.openSteps('knight', LIMIT, -LIMIT)).toBe(666_666_666_666_666_668n);
  expect(t.openSteps('horse', 0n, LIMIT - 1n)).toBe(500_000_000_000_000_001n);
  expect(t.openSteps('horse-elephant', -LIMIT, LIMIT - 1n)).toBe(500_000_000_000_000_000n);
});

test.each([LIMIT + 1n, -LIMIT - 1n, -(2n ** 63n), 2n ** 64n, 2n ** 64n + 1n])(
  '%s is past the limit',
  (far) => {
    expect(() => t.openSteps('knight', far, 0n)).toThrow(refusal('limit'));
    expect(() => t.openSteps('knight', 0n, far)).toThrow(refusal('limit'));
  },
);

test('openSteps takes exact numbers, and refuses other arguments and pieces', () => {
  expect(t.openSteps('horse-elephant', 11, 15)).toBe(8n);
  for (const bad of [1.5, Number.NaN, '3', 1e18, undefined]) {
    expect(() => t.openSteps('knight', bad, 0n)).toThrow(refusal('bad-argument'));
  }
  expect(() => t.openSteps(7, 1n, 2n)).toThrow(refusal('bad-argument'));
  expect(() => t.openSteps('rook', 1n, 2n)).toThrow(refusal('bad-piece'));
  expect(() => t.openSteps('camel', 1n, 3n)).toThrow(refusal('no-formula'));
});
