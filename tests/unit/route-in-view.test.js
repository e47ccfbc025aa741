import { expect, test } from 'vitest';
import { Camera } from '../../web/scene/camera.ts';
import { visiblePart } from '../../web/scene/route-in-view.ts';
import { toRoute } from '../../web/wasm/points.ts';

const SIZE = { rows: 600, cols: 600 };
/** To and fro along every fourth row. */
const POINTS = Array.from({ length: 150 * 600 }, (_, i) => {
  const [lane, along] = [Math.floor(i / 600), i % 600];
  return [4 * lane + 1, lane % 2 ? 600 - along : along + 1];
});
const ROUTE = toRoute(Int32Array.from(POINTS.flat()));
const cameraAt = (zoom) => new Camera(SIZE, 700, 700, { zoom, middle: [217.3, 340.8] });

test.each([1, 1.5, 2.5])('a tangle is shaded at its stops in view, and nowhere else, at zoom %s', (zoom) => {
  const camera = cameraAt(zoom);
  const { cells, cols, box } = visiblePart(camera, ROUTE);
  const side = box.width / cols;
  const expected = new Uint8Array(cells.length);
  for (const [x, y] of POINTS.map((point) => camera.place(point))) {
    const [row, col] = [Math.floor((y - box.y) / side), Math.floor((x - box.x) / side)];
    const isInBox = col >= 0 && col < cols && row >= 0 && row * cols < cells.length;
    if (isInBox) expected[row * cols + col] = 1;
    else if (camera.covers([x, y])) throw new Error(`The stop at ${x},${y} is left out.`);
  }
  expect(side).toBeGreaterThan(2.4);
  expect(cells.findIndex((cell, i) => cell !== expected[i])).toBe(-1);
});

test('zoomed in, each leap in view has its own number, whichever form the route has', () => {
  const camera = cameraAt(20);
  const leaps = visiblePart(camera, ROUTE);
  const steps = leaps.map(([, , step]) => step);
  const inView = [...POINTS.keys()].filter((step) => camera.covers(camera.place(POINTS[step])));
  expect(inView.length).toBeGreaterThan(50);
  expect(steps).toEqual(expect.arrayContaining(inView));
  for (const [from, to, step] of leaps) {
    const ends = [POINTS[step - 1], POINTS[step]].flatMap((point) => camera.place(point));
    expect([...from, ...to]).toEqual(ends.map((value) => expect.closeTo(value)));
  }
  expect(visiblePart(camera, POINTS)).toEqual(leaps);
});

test('the part is kept until the camera moves', () => {
  const part = visiblePart(cameraAt(1), ROUTE);
  expect(visiblePart(cameraAt(1), ROUTE)).toBe(part);
  expect(visiblePart(cameraAt(1.1), ROUTE).box).not.toEqual(part.box);
  const panned = new Camera(SIZE, 700, 700, { zoom: 1.1, middle: [300, 300] });
  expect(visiblePart(panned, ROUTE).box).not.toEqual(visiblePart(cameraAt(1.1), ROUTE).box);
});

test("a picture's camera holds the whole board, and its million points are left unread", () => {
  const board = {
    ...SIZE,
    get obstacles() {
      throw new Error('The obstacles were read.');
    },
  };
  const expected = visiblePart(new Camera(SIZE, 700, 700), POINTS);
  expect(visiblePart(new Camera(board, 700, 700), POINTS).box).toEqual(expected.box);
});
