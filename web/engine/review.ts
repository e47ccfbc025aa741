// The core's judgement of the moves made in a game; see core/analysis/review.hpp.
import type { Core } from './core.ts';
import type { BoardData, Raw } from './raw.ts';
import type { Point } from './types.ts';

export interface Review {
  /** The fewest moves still needed, or -1 if the goal is out of reach. */
  left: number;
  /** The moves that each move wasted, or -1 for the one that gave up the goal. */
  lost: Int32Array;
  /** A best move, or a slower one if the trip should take `atLeast` moves. */
  next?: Point;
}

interface ReviewRaw extends Raw {
  review(walkThenGoal: number[], atLeast: number): Review;
}

export function review(
  core: Core,
  board: BoardData,
  walk: readonly Point[],
  goal: Point,
  atLeast: number,
): Review {
  return (core.on(board) as ReviewRaw).review([...walk, goal].flat(), atLeast);
}
