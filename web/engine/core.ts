// The wasm with types and exceptions, for our own code. It trusts its callers' types; the public API in
// api.ts does not.
import { toPoints } from './points.ts';
import { unwrap } from './problems.ts';
import type { BoardData, MaskedBoard, Normalised, PieceData, PuzzleData, Raw, RawView, Size } from './raw.ts';
import type { Move, Point, Solution, StartResult, View } from './types.ts';

export type Text = string | Uint8Array;
export type Race = Omit<Solution, 'warnings'>;

/** A number too large for the wasm would wrap round, so it becomes one that fits and is past the limit. */
const toInt64 = (value: bigint): bigint => (BigInt.asIntN(64, value) === value ? value : 1n << 62n);

export class Core<R extends Raw = Raw> {
  readonly limits: ReturnType<Raw['limits']>;
  private readonly ids = new WeakMap<BoardData, number>();
  private selected: BoardData | undefined;
  private lastId = 0;

  constructor(readonly raw: R) {
    this.limits = raw.limits();
  }

  /** Validates a board, selects it in the wasm, and returns its piece's canonical name. */
  prepare(board: BoardData): string {
    const id = ++this.lastId;
    const piece = unwrap(this.raw.prepareBoard(id, board));
    this.ids.set(board, id);
    this.selected = board;
    return piece;
  }

  /** The wasm, with this board selected. */
  on(board: BoardData): R {
    if (board !== this.selected) {
      if (!this.raw.selectBoard(this.ids.get(board) ?? 0)) this.prepare(board);
      this.selected = board;
    }
    return this.raw;
  }

  /** Cuts an oversized text to just past the limit, so that the core refuses it with little work. */
  bytes(text: Text): Uint8Array {
    const longest = this.limits.textBytes + 1;
    return typeof text === 'string'
      ? new TextEncoder().encode(text.slice(0, longest))
      : text.subarray(0, longest);
  }

  steps(board: BoardData, from: Point, to: Point): number | null {
    const steps = unwrap(this.on(board).steps(from[0], from[1], to[0], to[1]));
    return steps < 0 ? null : steps;
  }

  distances(board: BoardData, origin: Point, reversed: boolean): Int32Array {
    return unwrap(this.on(board).distances(origin[0], origin[1], reversed));
  }

  route(board: BoardData, from: Point, to: Point, index = 0n): Point[] | null {
    const route = unwrap(this.on(board).route([...from, ...to], String(index)));
    return route.length > 0 ? toPoints(route) : null;
  }

  countRoutes(board: BoardData, from: Point, to: Point): bigint {
    return BigInt(unwrap(this.on(board).countRoutes([...from, ...to])));
  }

  /** Every leap on a shortest route, as four numbers each. */
  allLeaps(board: BoardData, from: Point, to: Point): Int32Array {
    return unwrap(this.on(board).allLeaps([...from, ...to]));
  }

  moves(board: BoardData, point: Point): Move[] {
    return unwrap(this.on(board).moves(point[0], point[1]));
  }

  /** The puzzle must be normalised. */
  solve({ board, starts, goal }: PuzzleData): Race {
    const { results, winners } = unwrap(this.on(board).solve([...starts, goal].flat()));
    return {
      results: results.map(
        ({ steps, route, reason }): StartResult =>
          reason ? { steps: null, route: null, reason } : { steps, route: toPoints(route) },
      ),
      winners: [...winners],
    };
  }

  openSteps(piece: string, dRow: bigint, dCol: bigint): bigint {
    return BigInt(unwrap(this.raw.openSteps(piece, toInt64(dRow), toInt64(dCol))));
  }

  normalise(puzzle: PuzzleData<BoardData>): Normalised {
    return unwrap(this.raw.normalise(puzzle));
  }

  toDiagram(puzzle: PuzzleData<BoardData>): string {
    return unwrap(this.raw.toDiagram(puzzle));
  }

  fromDiagram(text: Text): Normalised {
    return unwrap(this.raw.fromDiagram(this.bytes(text)));
  }

  /** A diagram that may lack its starts or goal. */
  fromSketch(text: Text): { board: MaskedBoard; starts: Point[]; goal?: Point } {
    const sketch = unwrap(this.raw.fromSketch(this.bytes(text)));
    return { ...sketch, starts: toPoints(sketch.starts) };
  }

  toLink(puzzle: PuzzleData<BoardData>, view: View = {}): string {
    const fields: RawView = {};
    for (const [name, value] of Object.entries(view)) fields[name] = value?.toString();
    return unwrap(this.raw.toLink(puzzle, fields));
  }

  fromLink(text: Text): { puzzle: PuzzleData; view: View } {
    const { puzzle, view } = unwrap(this.raw.fromLink(this.bytes(text)));
    return { puzzle, view: this.readView(view) };
  }

  /** Validates view fields given as text. Names that no view has are let through. */
  readView(fields: RawView): View {
    const view: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(fields)) {
      if (!value) continue;
      unwrap(this.raw.checkView(name, value));
      if (name === 'route') view[name] = BigInt(value);
      else view[name] = name === 'start' || name === 'step' ? Number(value) : value;
    }
    return view;
  }

  readPiece(text: string): PieceData {
    return unwrap(this.raw.readPiece(this.bytes(text)));
  }

  /** Refuses a size that a page cannot show. */
  readPageSize(text: string): Size {
    const [rows, cols] = unwrap(this.raw.readPageSize(this.bytes(text)));
    return { rows, cols };
  }

  checkPageSize({ rows, cols }: Size): Size {
    return this.readPageSize(`${rows}x${cols}`);
  }

  readPoints(text: string): Int32Array {
    return unwrap(this.raw.readPoints(this.bytes(text)));
  }

  readPoint(text: string): Point {
    return unwrap(this.raw.readPoint(this.bytes(text)));
  }
}
