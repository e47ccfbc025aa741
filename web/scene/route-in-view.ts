// The part of a route that is worth drawing: what is in view, no finer than the eye can follow.
import type { Stops } from '../wasm/points.ts';
import type { Camera } from './camera.ts';
import type { CellsShape, XY } from './shapes.ts';

/** `step` counts leaps from 1. */
export type VisibleLeap = [from: XY, to: XY, step: number];
type Shading = Omit<CellsShape, 'colours'>;

/** More than this are only a tangle as lines, and take longer than a frame to draw. */
const MOST_LEAPS = 3000;
/** In pixels. A shorter leap is merged with the next. */
const SHORTEST_LEAP = 4;
const SMALLEST_SHADE = 2.5;

/** Null if there are too many. This runs over every point of a route, so it makes nothing for those it skips. */
function visibleLeaps(camera: Camera, coordinates: ArrayLike<number>): VisibleLeap[] | null {
  const { cell, window } = camera;
  const [left, top] = camera.place([0, 0]);
  const [middleX, middleY] = [window.x + window.width / 2, window.y + window.height / 2];
  const leaps: VisibleLeap[] = [];
  let fromX = 0;
  let fromY = 0;
  let from: XY | undefined;
  for (let step = 0, last = coordinates.length / 2 - 1; step <= last; step++) {
    const x = left + (coordinates[2 * step + 1] as number) * cell;
    const y = top + (coordinates[2 * step] as number) * cell;
    const length = Math.abs(x - fromX) + Math.abs(y - fromY);
    if (length < SHORTEST_LEAP && step > 0 && step < last) continue;
    const outside = Math.max(
      Math.abs(x - middleX) - window.width / 2,
      Math.abs(y - middleY) - window.height / 2,
    );
    const to: XY | undefined = step > 0 && outside <= length + cell ? [x, y] : undefined;
    if (to && leaps.push([from ?? [fromX, fromY], to, step]) > MOST_LEAPS) return null;
    from = to;
    fromX = x;
    fromY = y;
  }
  return leaps;
}

/** Blocks of points, each shaded if the route stops in it. They keep their places as the view moves. */
function shading(camera: Camera, coordinates: ArrayLike<number>): Shading {
  const { first, last, cell } = camera;
  const side = Math.ceil(SMALLEST_SHADE / cell);
  const blockOf = (place: number): number => ((place - 1) / side) | 0;
  const [top, left] = [blockOf(first[0]), blockOf(first[1])];
  const [rows, cols] = [blockOf(last[0]) - top + 1, blockOf(last[1]) - left + 1];
  const cells = new Uint8Array(rows * cols);
  for (let i = 0; i < coordinates.length; i += 2) {
    const row = blockOf(coordinates[i] as number) - top;
    const col = blockOf(coordinates[i + 1] as number) - left;
    if (row >= 0 && row < rows && col >= 0 && col < cols) cells[row * cols + col] = 1;
  }
  const [x, y] = camera.place([top * side + 0.5, left * side + 0.5]);
  return { cells, cols, box: { x, y, width: cols * side * cell, height: rows * side * cell } };
}

const lastDrawn = new WeakMap<object, { view: string; part: VisibleLeap[] | Shading }>();

/** Remembered while the camera rests, so that a hover or a drag does not go over the other routes again. */
export function visiblePart(camera: Camera, stops: Stops): VisibleLeap[] | Shading {
  const coordinates = 'coordinates' in stops ? stops.coordinates : Float64Array.from(stops.flat());
  const view = `${[camera.cell, camera.place([0, 0]), Object.values(camera.window)]}`;
  const known = lastDrawn.get(coordinates);
  if (known?.view === view) return known.part;
  const part = visibleLeaps(camera, coordinates) ?? shading(camera, coordinates);
  lastDrawn.set(coordinates, { view, part });
  return part;
}
