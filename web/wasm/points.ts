// Points and boards as plain data.
import type { MaskedBoard, Point, Route, Solution } from './types.ts';

export function toPoints(flat: ArrayLike<number>): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, i) => [
    flat[2 * i] as number,
    flat[2 * i + 1] as number,
  ]);
}

/** The core's routes, or a few points from elsewhere. */
export type Stops = Route | readonly Point[];

export function toRoute(coordinates: Int32Array | null): Route | null {
  return coordinates?.length ? { length: coordinates.length / 2, coordinates } : null;
}

export function stopOf(stops: Stops, step: number): Point {
  if (!('coordinates' in stops)) return stops[step] as Point;
  return [stops.coordinates[2 * step] as number, stops.coordinates[2 * step + 1] as number];
}

export function firstStops({ coordinates }: Route, count: number): Route {
  return toRoute(coordinates.subarray(0, 2 * count)) as Route;
}

export function pointsOf(route: Route | null | undefined): Point[] | null {
  return route ? toPoints(route.coordinates) : null;
}

export function withPoints({ results, winners }: Solution): Solution<Point[]> {
  return { results: results.map((one) => ({ ...one, route: pointsOf(one.route) })), winners };
}

export function indexOf({ cols }: { cols: number }, [row, col]: Point): number {
  return (row - 1) * cols + col - 1;
}

export function pointAt({ cols }: { cols: number }, index: number): Point {
  return [Math.floor(index / cols) + 1, (index % cols) + 1];
}

export function samePoint(a: Point | undefined, b: Point | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function obstaclesOf(board: MaskedBoard): Point[] {
  const points: Point[] = [];
  for (let at = board.obstacles.indexOf(1); at >= 0; at = board.obstacles.indexOf(1, at + 1)) {
    points.push(pointAt(board, at));
  }
  return points;
}

const emptiness = new WeakMap<MaskedBoard, boolean>();

/** Remembered, as every frame asks, and an empty board of a million points takes milliseconds to scan. */
export function isEmpty(board: MaskedBoard): boolean {
  if (!emptiness.has(board)) emptiness.set(board, !board.obstacles.includes(1));
  return emptiness.get(board) as boolean;
}
