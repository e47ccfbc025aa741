// Points and boards as plain data.
import type { MaskedBoard, Point, Route, Task } from './types.ts';

export function toPoints(flat: ArrayLike<number>): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < flat.length; i += 2) points.push([flat[i] as number, flat[i + 1] as number]);
  return points;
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

/** The steps at which a route is on this point. */
export function stepsOnto({ coordinates }: Route, [row, col]: Point): number[] {
  const steps: number[] = [];
  for (let i = 0; i < coordinates.length; i += 2)
    if (coordinates[i] === row && coordinates[i + 1] === col) steps.push(i / 2);
  return steps;
}

export function firstStops({ coordinates }: Route, count: number): Route {
  return toRoute(coordinates.subarray(0, 2 * count)) as Route;
}

export function pointsOf(route: Route | null | undefined): Point[] | null {
  return route ? toPoints(route.coordinates) : null;
}

/** The question that the games and the judge ask. */
export function routeTask(starts: readonly Point[], goal: Point): Task {
  return { question: 'route', starts, goals: [goal], closed: false };
}

/** The flag of such a task. */
export function goalOf({ goals }: Task): Point {
  return goals[0] as Point;
}

/** A puzzle without its board, which a job takes on its own. */
export function taskOf({ question, starts, goals, closed }: Task): Task {
  return { question, starts, goals, closed };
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

export function isAmong(points: readonly Point[], point: Point | undefined): boolean {
  return points.some((other) => samePoint(other, point));
}

export function obstaclesOf({ rows, cols, obstacles }: MaskedBoard): Point[] {
  const points: Point[] = [];
  const found = new Int32Array(cols + 1);
  for (let row = 1, at = 0; row <= rows; row++) {
    // With no branch on the mask, which the processor would often guess wrong.
    let count = 0;
    for (let col = 1; col <= cols; col++) {
      found[count] = col;
      count += obstacles[at++] as number;
    }
    for (let i = 0; i < count; i++) points.push([row, found[i] as number]);
  }
  return points;
}

const emptiness = new WeakMap<MaskedBoard, boolean>();

/** Remembered, as every frame asks, and an empty board of a million points takes milliseconds to scan. */
export function isEmpty(board: MaskedBoard): boolean {
  if (!emptiness.has(board)) emptiness.set(board, !board.obstacles.includes(1));
  return emptiness.get(board) as boolean;
}
