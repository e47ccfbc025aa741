// What a page asks about a board. The arguments and answers are plain data, so a worker can do the work.
import type { Core } from './core.ts';
import { problemOf } from './problems.ts';
import type { BoardData, MaskedBoard, Problem } from './raw.ts';
import { review } from './review.ts';
import { trace } from './trace.ts';
import type { Point, View } from './types.ts';

export interface Field {
  /** Row-major, with -1 for no route. */
  steps: Int32Array;
  farthest: number;
  reached: number;
}

function field(core: Core, board: BoardData, origin: Point, reversed: boolean): Field {
  const steps = core.distances(board, origin, reversed);
  let farthest = 0;
  let reached = 0;
  for (let i = 0; i < steps.length; i++) {
    const value = steps[i] as number;
    if (value > farthest) farthest = value;
    if (value >= 0) reached++;
  }
  return { steps, farthest, reached };
}

const questions = {
  field,
  trace,
  review,
  solve: (core: Core, board: MaskedBoard, starts: readonly Point[], goal: Point) =>
    core.solve({ board, starts, goal }),
  link: (core: Core, board: MaskedBoard, starts: readonly Point[], goal: Point, view: View) =>
    core.toLink({ board, starts, goal }, view),
  route: (core: Core, board: BoardData, from: Point, to: Point, index: bigint) =>
    core.route(board, from, to, index),
  count: (core: Core, board: BoardData, from: Point, to: Point) => core.countRoutes(board, from, to),
  allLeaps: (core: Core, board: BoardData, from: Point, to: Point) => core.allLeaps(board, from, to),
  moves: (core: Core, board: BoardData, point: Point) => core.moves(board, point),
};

export type QuestionName = keyof typeof questions;
export type ArgumentsOf<N extends QuestionName> =
  Parameters<(typeof questions)[N]> extends [Core, unknown, ...infer Rest] ? Rest : never;
export type AnswerTo<N extends QuestionName> = ReturnType<(typeof questions)[N]>;

export interface Question {
  name: QuestionName;
  board: MaskedBoard;
  args: unknown[];
}

/** Holds neither member while the answer is on its way. */
export interface Reply<T = unknown> {
  value?: T;
  problem?: Problem;
}

export function answer(core: Core, { name, board, args }: Question): Reply {
  try {
    return { value: (questions[name] as (...all: unknown[]) => unknown)(core, board, ...args) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
