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

export const QUESTIONS = ['route', 'collect', 'tour', 'spread', 'regions'] as const;
export type Question = (typeof QUESTIONS)[number];

/** What is asked about a board. */
export interface Task {
  readonly question: Question;
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
  /** Whether a tour must end one leap from its start. */
  readonly closed: boolean;
}

export interface PuzzleData<B extends BoardData = MaskedBoard> extends Task {
  readonly board: B;
}

export interface Normalised {
  puzzle: PuzzleData;
  warnings: Problem[];
}

/** What a reader may choose where a grid can be read in two ways; see core/notation/grid.hpp. */
export interface GridReading {
  swapsDigits?: boolean;
  isLiteral?: boolean;
  isMaze?: boolean;
  spacesAreFree?: boolean;
  legend?: SymbolMeaning[];
}

export interface SymbolMeaning {
  symbol: string;
  meaning: 'unclear' | 'wall' | 'free' | 'start' | 'goal';
}

export interface PieceData {
  name: string;
  leaps: { offset: Point; blockers: Int32Array }[];
}

export type ModeName = 'explore' | 'search' | 'play' | 'race' | 'fill' | 'block';

export type Algorithm = 'bfs' | 'dfs' | 'two-ended' | 'astar' | 'backtrack' | 'warnsdorff';

/** How a link shows its puzzle. */
export interface View {
  mode?: ModeName;
  /** With `none`, points are still written from 1 wherever there are words. */
  coords?: '1' | '0' | 'chess' | 'none';
  look?: 'auto' | 'go' | 'xiangqi' | 'squares' | 'cells';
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
  algorithm?: Algorithm;
  /** A second search, beside the first. */
  compare?: Algorithm | 'none';
  /** What the search's code is written in. */
  code?: 'pseudo' | 'cpp' | 'python' | 'none';
  /** How many each player has, in `block` and `race`. */
  stones?: number;
  /** `friend` marks a race between people, before any moves show that it is one. */
  against?: 'computer' | 'friend';
  /** A game's moves so far, such as `2,3 #4,5`: points leapt to, and stones after a `#`. */
  moves?: string;
  /** In a challenge: the number of moves that its sender scored, or 0 if it has no score. */
  score?: number;
  /** The hints that the sender took. */
  hints?: number;
  /** Whether the sender had seen the answer. */
  peeked?: 'on' | 'off';
  /** Whether the first start's legal and hobbled leaps show. */
  leaps?: 'on' | 'off';
  /** Whether each point has an arrow to where it was reached from. */
  parents?: 'on' | 'off';
  /** Whether a game shows the legal moves. */
  dots?: 'on' | 'off';
  /** `none` is a figure with no flag, answer or route. */
  to?: 'flag' | 'none';
  /** Whether the answer, routes and numbers wait for a press. */
  reveal?: 'on' | 'off';
  /** These are texts, as in the element's attributes of the same names. */
  caption?: string;
  labels?: string;
  highlight?: string;
  arrows?: string;
  path?: string;
  depth?: string;
  faces?: string;
}

/** The lines of a diagram that are for whatever shows it. */
export type DiagramOptions = Partial<Record<'theme' | 'lang' | 'readonly' | 'controls' | 'bare', string>>;

export const MARK_COLOURS = ['red', 'blue', 'green', 'yellow', 'grey'] as const;
export type MarkColour = (typeof MARK_COLOURS)[number];

/** A label on `from`, a rectangle from its top left to its bottom right, or an arrow. */
export interface Mark {
  from: Point;
  to: Point;
  /** A label has a text, and the others a colour. */
  text: string;
  colour: MarkColour | '';
}

/** A view's texts, as the core has read them. */
export interface Marks {
  labels: Mark[];
  highlight: Mark[];
  arrows: Mark[];
  path: Point[];
  /** The pieces of a chess or Xiangqi position, each with its letter as the text. */
  faces: Mark[];
  /** The start's side among them: `w`, `b`, or empty if there are none. */
  side: string;
  depth: [least: number, most: number];
}

/** See core/analysis/route_check.hpp. */
export interface RouteVerdict {
  firstBad?: number;
  /** Missing if that leap is none of the piece's. */
  fault?: Move;
  /** -1 for no route. */
  best: number;
  shortfall: 'none' | 'other-ends' | 'other-start' | 'missed' | 'repeated' | 'not-closed';
  culprit?: Point;
  missed: number;
  isClosed: boolean;
}

export type Verdict = 'legal' | 'off-board' | 'from-obstacle' | 'hobbled' | 'onto-obstacle';

export interface Move {
  to: Point;
  verdict: Verdict;
  /** The obstacle to blame for a hobbled leap. */
  blocker?: Point;
}

export type Reason =
  | 'goal-obstacle'
  | 'no-move'
  | 'no-landing'
  | 'never-reaches'
  | 'cut-off'
  | 'no-order'
  | 'no-tour'
  | 'tour-unknown';

/** A route can have half a million points, which as arrays of their own would take seconds to pass around. */
export interface Route {
  /** How many points, both ends included. */
  length: number;
  /** Row and column by turns. */
  coordinates: Int32Array;
}

export interface StartResult<Points = Point[]> {
  steps: number | null;
  route: Points | null;
  /** Why there is no route. */
  reason?: Reason;
}

/** What a reason is about. See core/analysis/questions.hpp. */
export interface Evidence {
  proof?:
    | 'blocked-start'
    | 'unreachable'
    | 'no-way-back'
    | 'colours'
    | 'dead-ends'
    | 'outer-lines'
    | 'searched';
  culprits: readonly Point[];
  counts: readonly number[];
}

export interface Outcome extends StartResult<Route> {
  /** Present with a reason. */
  evidence?: Evidence;
}

export interface Solution<Result = Outcome, Sizes = Int32Array> {
  /** One for each start. Empty for `spread` and `regions`. */
  results: Result[];
  /** Indexes of the starts with the fewest moves; empty if none arrives. */
  winners: number[];
  /** The greatest distance that is reached, and how many free points never are. */
  spread?: { steps: number; unreached: number };
  /** In the reading order of their first points. */
  regions?: { count: number; sizes: Sizes };
}

export interface RegionMap {
  /** Row-major, with -1 on an obstacle. */
  labels: Int32Array;
  sizes: Int32Array;
}

export interface DistanceMap {
  /** Row-major, with -1 for no route. */
  steps: Int32Array;
  farthest: number;
  /** How many points have a route, where they were counted. */
  reached?: number;
}
