import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';

const t = await load();

// People hold links like these. Lines may be added to the file, and never changed or removed.
const RELEASED = readFileSync('tests/engine/links-v1.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line, (key, value) => (key === 'route' ? BigInt(value) : value)));

test.each(RELEASED)('version 1 opens $link', ({ link, puzzle, view }) => {
  expect(t.fromLink(link)).toEqual({ puzzle, view });
});

/** Written from docs/formats.md alone, to show that the page is enough. */
function readByTheManual(link) {
  const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  const number = (text) => [...text].reduce((value, digit) => value * 62 + digits.indexOf(digit), 0);
  const [, size, , contents] = link.split('.');
  expect(number(link.slice(-6))).toBe(crc32(link.slice(0, -7)));
  const [rows, cols] = size.split('x').map(Number);
  const bits = contents.match(/.{1,8}/g).flatMap((group) => [
    ...number(group)
      .toString(2)
      .padStart(6 * group.length - 1, '0'),
  ]);
  const take = (width) => Number.parseInt(`0${bits.splice(0, width).join('')}`, 2);
  const golomb = (order) => take(2 * bits.indexOf('1') + order + 1) - 2 ** order;
  const pointAt = (index) => [Math.floor(index / cols) + 1, (index % cols) + 1];
  const point = () => pointAt(take(Math.ceil(Math.log2(rows * cols))));
  const goal = point();
  const starts = Array.from({ length: take(3) + 1 }, point);
  const mask = new Uint8Array(rows * cols);
  if (take(1)) {
    mask.set(bits.splice(0, mask.length));
  } else {
    const runs = golomb(0);
    const orders = runs > 0 ? [take(4), take(4)] : [];
    for (let run = 0, at = 0; run < runs; run++) {
      at += golomb(orders[run % 2]) + (run > 0);
      mask.fill(1 - (run % 2), at);
    }
  }
  return { rows, cols, goal, starts, obstacles: [...mask.keys()].filter((i) => mask[i]).map(pointAt) };
}

test.each(RELEASED)('the manual describes $link', ({ link, puzzle }) => {
  expect(puzzle).toMatchObject(readByTheManual(link));
});
