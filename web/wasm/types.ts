// The plain data that crosses between the core and JavaScript. api/types.ts says which of it is public.

/** 1-based, with [1, 1] at the top left. */
export type Point = [row: number, col: number];

/** A file's bytes, or text. */
export type Text = string | Uint8Array;

/** An error or a warning before it is put into words. A line or case of 0 means none. */
export interface Problem {
  key: string;
  facts: readonly (string | number)[];
  line?: number;
  column?: number;
  case?: number;
}

export interface Warning {
  code: string;
  message: string;
  line?: number;
  column?: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** Never changed once made, so that its identity can stand for its contents. */
export interface BoardData extends Size {
  readonly piece: string;
  /** A row-major mask, or row and column pairs. */
  readonly obstacles: Uint8Array | Int32Array;
}

export interface MaskedBoard extends BoardData {
  readonly obstacles: Uint8Array;
}

export interface PuzzleData<B extends BoardData = MaskedBoard> {
  readonly board: B;
  readonly starts: readonly Point[];
  readonly goal: Point;
}

export interface Normalised {
  puzzle: PuzzleData;
  warnings: Problem[];
}

export interface PieceData {
  name: string;
  leaps: { offset: Point; blockers: Int32Array }[];
}

export type ModeName = 'explore' | 'search' | 'play' | 'race';

/** How a link shows its puzzle. */
export interface View {
  mode?: ModeName;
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

export interface Solution {
  results: StartResult[];
  /** Indexes of the starts with the fewest moves; empty if none arrives. */
  winners: number[];
}

export interface DistanceMap {
  /** Row-major, with -1 for no route. */
  steps: Int32Array;
  farthest: number;
  reached: number;
}
