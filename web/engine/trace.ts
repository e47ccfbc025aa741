// The traced search; core/analysis/trace.hpp numbers its steps.
import type { Core } from './core.ts';
import { toPoints } from './points.ts';
import type { BoardData, Raw } from './raw.ts';
import type { Move, Point } from './types.ts';

export interface Trace<Route = Point[]> {
  /** The indexes of the points, as they were queued. */
  order: Int32Array;
  /** Row-major, with -1 for a point that was never queued. */
  queuedAt: Int32Array;
  moves: Int32Array;
  lastStep: number;
  /** For each start: from its target back to where the search began. Empty if it was not reached. */
  parents: Route[];
}

interface TraceRaw extends Raw {
  trace(startsThenGoal: number[]): Trace<Int32Array>;
  tracedLeaps(row: number, col: number, backward: boolean): Move[];
}

export function trace(core: Core, board: BoardData, starts: readonly Point[], goal: Point): Trace {
  const traced = (core.on(board) as TraceRaw).trace([...starts, goal].flat());
  return { ...traced, parents: traced.parents.map(toPoints) };
}

export function tracedLeaps(core: Core, board: BoardData, at: Point, backward: boolean): Move[] {
  return (core.on(board) as TraceRaw).tracedLeaps(...at, backward);
}
