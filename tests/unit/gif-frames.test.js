// What a GIF of a large board keeps from frame to frame, and what it leaves unmeasured.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importWeb } from './internals.js';
import { open } from './mode-driver.js';

const { LayerStack, filmOf } = await importWeb('cli/render/layers', 'picture/film');

const [WIDTH, HEIGHT] = [70, 50];
const PAPER = {
  values: new Int32Array(WIDTH * HEIGHT).fill(-1),
  cols: WIDTH,
  box: { x: 0, y: 0, width: WIDTH, height: HEIGHT },
};

/** Nearly empty, so that two differ in few tiles. Its number of cells is no multiple of eight. */
const block = fc
  .tuple(fc.array(fc.nat(21 * 13 - 1), { maxLength: 3 }), fc.constantFrom(0x80000080, 0xff00ff00))
  .map(([filled, colour]) => ({
    values: Uint8Array.from({ length: 21 * 13 }, (_, i) => Number(filled.includes(i))),
    colours: Int32Array.of(0, colour),
    cols: 21,
    box: { x: 2.3, y: 4.6, width: 65.1, height: 40.3 },
  }));
const sprite = fc
  .tuple(fc.integer({ min: -9, max: WIDTH }), fc.integer({ min: -9, max: HEIGHT }))
  .map(([x, y]) => ({
    values: new Int32Array(100).fill(0x80400000),
    cols: 10,
    box: { x, y, width: 10, height: 10 },
  }));

test('a frame painted over another equals that frame alone, and differs only in the tiles that it names', () => {
  const layers = fc.array(fc.oneof(block, sprite), { maxLength: 3 }).map((all) => [PAPER, ...all]);
  const check = (first, second) => {
    const [stack, fresh] = [new LayerStack(WIDTH, HEIGHT), new LayerStack(WIDTH, HEIGHT)];
    stack.show(first);
    const shown = stack.pixels.slice();
    for (const { x, y, width, height } of stack.show(second))
      for (let at = y * WIDTH + x; at < (y + height) * WIDTH; at += WIDTH)
        shown.set(stack.pixels.subarray(at, at + width), at);
    fresh.show(second);
    expect(shown.join()).toBe(fresh.pixels.join());
  };
  fc.assert(fc.property(layers, layers, check), { numRuns: 500 });
});

test('a caption that is longer than all the measured ones is set smaller, and stays in its frame', () => {
  const { session } = open({ rows: 600, cols: 600, starts: [[1, 1]], goal: [9, 9] });
  const captions = ['Short', 'A long caption. '.repeat(6), 'Short'];
  const frames = captions.map((caption) => ({ caption: () => caption, marks: () => [], ms: 100 }));
  const [short, long] = filmOf(session, { theme: 'light', language: 'en' }, frames).frames.map(({ scene }) =>
    scene(),
  );
  const { texts, size } = long.shapes.at(-1);
  expect(texts.map(([text]) => text).join(' ')).toBe(captions[1].trim());
  expect(size).toBeLessThan(short.shapes.at(-1).size);
  expect(texts.at(-1)[2] + size / 2).toBeLessThan(short.height);
});
