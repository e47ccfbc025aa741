// The public types. What is exported here stays for good.

/** 1-based, with [1, 1] at the top left. */
export type Point = [row: number, col: number];

export interface BoardOptions {
  rows: number;
  cols: number;
  /** A name such as `horse`, or a Betza compound such as `NA`. The default is `horse`. */
  piece?: string;
  /** Points, or a row-major mask in which any value but 0 is an obstacle. */
  obstacles?: readonly Point[] | Uint8Array;
}

export interface PuzzleOptions extends BoardOptions {
  starts: readonly Point[];
  goal: Point;
}

/** Normalised: a canonical piece name, and sorted obstacles without repeats, none under a start. */
export interface Puzzle {
  rows: number;
  cols: number;
  piece: string;
  obstacles: Point[];
  starts: Point[];
  goal: Point;
}

export type Verdict = 'legal' | 'off-board' | 'from-obstacle' | 'hobbled' | 'onto-obstacle';

export interface Move {
  to: Point;
  verdict: Verdict;
  /** The obstacle to blame for a hobbled leap. */
  blocker?: Point;
}

export type Reason = 'goal-obstacle' | 'no-move' | 'no-landing' | 'never-reaches' | 'cut-off';

export interface StartResult {
  steps: number | null;
  route: Point[] | null;
  /** Why there is no route. */
  reason?: Reason;
}

export interface Warning {
  code: string;
  message: string;
  line?: number;
  column?: number;
}

export interface Solution {
  results: StartResult[];
  /** Indexes of the starts with the fewest moves; empty if none arrives. */
  winners: number[];
  warnings: Warning[];
}

export type Mode = 'explore' | 'search' | 'play' | 'race';

/** How a link shows its puzzle. */
export interface View {
  mode?: Mode;
  coords?: '1' | '0' | 'chess';
  look?: 'auto' | 'go' | 'xiangqi' | 'squares';
  /** Whether numbers and heat count moves to the goal or from the selected start. */
  distances?: 'goal' | 'start';
  numbers?: 'on' | 'off';
  heat?: 'on' | 'off';
  routes?: 'one' | 'all' | 'off';
  /** The selected start, from 0. */
  start?: number;
  /** The selected start's route, from 0. */
  route?: bigint;
  /** The step of the traced search. */
  step?: number;
}

export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** The canonical name. */
  readonly piece: string;
  /** The fewest moves, or null if there is no route. */
  steps(from: Point, to: Point): number | null;
  /** A shortest route with both ends. Route 0 keeps closest to the straight line. */
  route(from: Point, to: Point, index?: number | bigint): Point[] | null;
  /** How many shortest routes there are. */
  countRoutes(from: Point, to: Point): bigint;
  /** Row-major, with -1 for no route. */
  distancesFrom(point: Point): Int32Array;
  distancesTo(point: Point): Int32Array;
  /** Every leap, in (dRow, dCol) order, and why it is or is not legal. */
  moves(point: Point): Move[];
}
