// What the embind module takes and returns; wasm/ has the C++ side. None of this is public.
import type { Move, Point, Reason } from './types.ts';

/** An error or a warning before it is put into words. A line or case of 0 means none. */
export interface Problem {
  key: string;
  facts: readonly (string | number)[];
  line?: number;
  column?: number;
  case?: number;
}

export type Fallible<T> = T | { error: Problem };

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

export interface RawSolution {
  results: { steps: number; route: Int32Array; reason?: Reason }[];
  winners: Int32Array;
}

export interface PieceData {
  name: string;
  leaps: { offset: Point; blockers: Int32Array }[];
}

export type RawView = Partial<Record<string, string>>;

/** Lists of points are flat: row, column, row, column… */
export interface Raw {
  /** Returns the piece's canonical name. */
  prepareBoard(id: number, board: BoardData): Fallible<string>;
  selectBoard(id: number): boolean;
  steps(fromRow: number, fromCol: number, toRow: number, toCol: number): Fallible<number>;
  distances(row: number, col: number, reversed: boolean): Fallible<Int32Array>;
  route(ends: number[], index: string): Fallible<Int32Array>;
  countRoutes(ends: number[]): Fallible<string>;
  allLeaps(ends: number[]): Fallible<Int32Array>;
  moves(row: number, col: number): Fallible<Move[]>;
  solve(startsThenGoal: number[]): Fallible<RawSolution>;
  openSteps(piece: string, dRow: bigint, dCol: bigint): Fallible<string>;

  normalise(puzzle: PuzzleData<BoardData>): Fallible<Normalised>;
  toDiagram(puzzle: PuzzleData<BoardData>): Fallible<string>;
  fromDiagram(text: Uint8Array): Fallible<Normalised>;
  fromSketch(text: Uint8Array): Fallible<{ board: MaskedBoard; starts: Int32Array; goal?: Point }>;
  toLink(puzzle: PuzzleData<BoardData>, view: RawView): Fallible<string>;
  fromLink(text: Uint8Array): Fallible<{ puzzle: PuzzleData; view: RawView }>;
  checkView(name: string, value: string): Fallible<undefined>;
  readPiece(text: Uint8Array): Fallible<PieceData>;
  readPageSize(text: Uint8Array): Fallible<[rows: number, cols: number]>;
  readPoints(text: Uint8Array): Fallible<Int32Array>;
  readPoint(text: Uint8Array): Fallible<Point>;
  limits(): { starts: number; textBytes: number };
}
