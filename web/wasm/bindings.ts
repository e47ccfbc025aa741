// What the `board` module takes and returns; wasm/ has the C++ side. An Int32Array of points is flat: row,
// column, row, column… Any call may return a problem instead, which load.ts throws.
import type {
  BoardData,
  DiagramOptions,
  GridReading,
  Mark,
  Marks,
  MaskedBoard,
  Move,
  Normalised,
  PieceData,
  Point,
  Problem,
  PuzzleData,
  RouteVerdict,
  Size,
  Solution,
  Verdict,
} from './types.ts';

export type ViewFields = Partial<Record<string, string>>;

export interface GeneratorOptions extends Size {
  piece: string;
  steps: number;
  /** Makes it a blocking puzzle. */
  stones?: number;
  isRace?: boolean;
}

/** A recorded search. Only the core reads the rest of it; see core/analysis/trace.hpp. */
export interface Trace {
  /** For each start that was searched for. Empty if it has none. */
  routes: Int32Array[];
  finalStep: number;
}

export type LeapEvent = Exclude<Verdict, 'legal' | 'from-obstacle'> | 'seen' | 'queued' | 'better' | 'met';
export type SearchEvent = 'begin' | 'take' | 'back' | LeapEvent | 'found' | 'exhausted' | 'follow';

export interface TriedLeap {
  to: Point;
  verdict: LeapEvent;
  blocker?: Point;
  /** Of a far end that it numbered. */
  estimate: number;
  /** On a legal leap tried backward: an obstacle that would hobble the same leap made the other way. */
  sparedBy?: Point;
}

/** The bits of a moment's `states`. */
export const [WAITS, IN_SECOND_QUEUE] = [1, 2] as const;

/** A traced search after one of its steps. */
export interface TraceMoment {
  step: number;
  event: SearchEvent;
  expanded: number;
  /** Row-major, with -1 for a point that has no number yet. */
  steps: Int32Array;
  /** The most moves that the whole search gives to a point. */
  farthest: number;
  states: Uint8Array;
  /** Three numbers for each point: its moves and estimate together, its estimate, and its index. */
  waiting: Int32Array;
  secondQueue: Int32Array;
  /** The point whose leaps are being tried; none before and after the search itself. */
  current?: Point;
  estimate: number;
  isBackward: boolean;
  tried: TriedLeap[];
  /** The index in the piece of the latest leap tried. */
  leap: number;
  hasTriedAll: boolean;
  endsLayer: boolean;
  /** Once the search is over, two numbers for each route: the parents have given its points from one up to the other. */
  routeParts: Int32Array;
  /** A point and its parent, at the step that follows it. */
  followed: Point[];
}

/** In the order of the core's `Stride`. */
export const STRIDES = ['leap', 'point', 'layer'] as const;
export type Stride = (typeof STRIDES)[number];

/** The core's judgement of one player's moves; see core/analysis/game.hpp. */
export interface Review {
  /** The fewest moves still needed, or -1 if the goal is out of reach. */
  left: number;
  /** The moves that each move wasted, or -1 for the one that gave up the goal. */
  lost: Int32Array;
  /** A best move, or a slower one if the trip should take `atLeast` moves. */
  next?: Point;
}

export interface Player {
  at: Point;
  moves: number;
  isStranded: boolean;
  stones: number;
}

/** A leap to a point, or a stone on it. */
export interface GameMove {
  player: number;
  to: Point;
  isStone: boolean;
}

/** See core/analysis/game.hpp. */
export interface Standing {
  /** Missing once the game is over. */
  mover?: number;
  winners: number[];
}

/** See core/analysis/layer_check.hpp. */
export interface LayerFault {
  at: Point;
  isMissing: boolean;
  from?: Point;
  blocker?: Point;
}

export interface LayerCheck {
  faults: LayerFault[];
  isLast: boolean;
}

/** What a diagram has besides its puzzle. */
interface Header {
  view: ViewFields;
  options: DiagramOptions;
  warnings: Problem[];
}

export interface Bindings {
  /** Selects the board, and returns its piece's canonical name. */
  prepareBoard(id: number, board: BoardData): string;
  selectBoard(id: number): boolean;
  steps(fromRow: number, fromCol: number, toRow: number, toCol: number): number;
  distances(origin: Point, reversed: boolean, into: Int32Array | undefined): Int32Array;
  route(from: Point, to: Point, index: string): Int32Array;
  countRoutes(from: Point, to: Point): string;
  /** Every leap on a shortest route, as four numbers each. */
  allLeaps(from: Point, to: Point): Int32Array;
  moves(point: Point): Move[];
  solve(starts: readonly Point[], goal: Point): Solution<Int32Array>;
  checkRoute(points: readonly Point[]): RouteVerdict;

  // From here to the next gap, the site has these only after `loadRest`.
  toDiagram(puzzle: PuzzleData<BoardData>, view: ViewFields): string;
  fromDiagram(text: Uint8Array, reading: GridReading): Normalised & Header;
  fromSketch(text: Uint8Array): { board: MaskedBoard; starts: Point[]; goal?: Point } & Header;
  trace(starts: readonly Point[], goal: Point, algorithm: string): Trace;
  /** Puts a trace in slot 0 or 1, where the next three calls read it. */
  loadTrace(slot: number, trace: Trace): void;
  moment(slot: number, step: number): TraceMoment;
  nextStop(slot: number, step: number, stride: number, isBack: boolean): number;
  /** -1 if no step numbers this point. */
  stepFinding(slot: number, point: Point): number;
  review(walk: readonly Point[], goal: Point, atLeast: number): Review;
  standing(players: Player[], goal: Point, hasStones: boolean): Standing;
  /** For these two, see core/analysis/rating.hpp. */
  stars(missed: number, hints: number, sawAnswer: boolean): number;
  rating(start: Point, goal: Point): { traps: number; difficulty: 0 | 1 | 2 };
  /** The view's moves or, for a strength from 0 up, only the computer's next one. */
  readGame(starts: readonly Point[], goal: Point, view: ViewFields, strength: number): GameMove[];
  /** `steps` is -1 for no route. */
  bestBlock(starts: readonly Point[], goal: Point, stones: number): { steps: number; stones: Int32Array };
  checkLayer(start: Point, goal: Point, layer: number, written: readonly Point[]): LayerCheck;
  generate(options: GeneratorOptions, seed: bigint): PuzzleData;

  normalise(puzzle: PuzzleData<BoardData>): Normalised;
  decodeText(text: Uint8Array): string;
  toLink(puzzle: PuzzleData<BoardData>, view: ViewFields): string;
  fromLink(text: Uint8Array): { puzzle: PuzzleData; view: ViewFields };
  readAttribute(name: string, text: string): ViewFields;
  readMarks(view: ViewFields, rows: number, cols: number): Marks;
  writeMarks(field: string, marks: readonly (Mark | Point)[]): string;
  readPiece(text: Uint8Array): PieceData;
  readPageSize(text: Uint8Array): Size;
  /** `first` is the number of the first row and column. */
  readPoints(text: Uint8Array, rows: number, first: number): Int32Array;
  readPoint(text: Uint8Array, rows: number, first: number): Point;
  readRoute(text: Uint8Array, rows: number, first: number): Int32Array;
  limits(): { starts: number; label: number; stoneArea: number; textBytes: number };
}
