// The wasm with types, for our own code. It trusts its callers' types; the public API in api/ does not.
import {
  type Bindings,
  type GeneratorOptions,
  type Player,
  STRIDES,
  type Standing,
  type Stride,
  type Trace,
  type TraceMoment,
  type ViewFields,
} from './bindings.ts';
import type { WasmModule } from './load.ts';
import { toPoints } from './points.ts';
import type {
  BoardData,
  Normalised,
  PieceData,
  Point,
  PuzzleData,
  Size,
  Solution,
  Text,
  View,
} from './types.ts';

/** Only tells a link from a diagram or a file name. Whether it is a good link is for the core to say. */
export function looksLikeLink(text: string): boolean {
  return /^\W*(https?:|file:|v\d+\.\d)|(#|%23)v\d/.test(text.slice(0, 500));
}

export class Core<B extends Bindings = Bindings> {
  readonly limits: ReturnType<Bindings['limits']>;
  protected readonly wasm: B;
  private readonly ids = new WeakMap<BoardData, number>();
  private lastId = 0;

  constructor(protected readonly module: WasmModule<B>) {
    this.wasm = module.calls;
    this.limits = this.wasm.limits();
  }

  /** Validates a board, selects it in the wasm, and returns its piece's canonical name. */
  prepare(board: BoardData): string {
    const id = ++this.lastId;
    const piece = this.wasm.prepareBoard(id, board);
    this.ids.set(board, id);
    this.module.held.board = board;
    return piece;
  }

  /** The wasm, with this board selected. Ask at once, before another board takes its place. */
  on(board: BoardData): B {
    if (board !== this.module.held.board) {
      if (!this.wasm.selectBoard(this.ids.get(board) ?? 0)) this.prepare(board);
      this.module.held.board = board;
    }
    return this.wasm;
  }

  steps(board: BoardData, from: Point, to: Point): number | null {
    const steps = this.on(board).steps(from[0], from[1], to[0], to[1]);
    return steps < 0 ? null : steps;
  }

  route(board: BoardData, from: Point, to: Point, index = 0n): Point[] | null {
    const route = this.on(board).route(from, to, String(index));
    return route.length > 0 ? toPoints(route) : null;
  }

  countRoutes(board: BoardData, from: Point, to: Point): bigint {
    return BigInt(this.on(board).countRoutes(from, to));
  }

  /** The puzzle must be normalised. */
  solve({ board, starts, goal }: PuzzleData): Solution {
    const { results, winners } = this.on(board).solve(starts, goal);
    return { results: results.map((one) => ({ ...one, route: one.route && toPoints(one.route) })), winners };
  }

  moment(board: BoardData, trace: Trace, step: number): TraceMoment {
    return this.withTrace(board, trace).moment(Math.min(step, trace.finalStep));
  }

  nextStop(board: BoardData, trace: Trace, step: number, stride: Stride, isBack: boolean): number {
    return this.withTrace(board, trace).nextStop(step, STRIDES.indexOf(stride), isBack);
  }

  standing(players: Player[], goal: Point): Standing {
    return this.wasm.standing(players, goal);
  }

  generate(options: GeneratorOptions, seed: bigint): PuzzleData {
    return this.wasm.generate(options, BigInt.asIntN(64, seed));
  }

  normalise(puzzle: PuzzleData<BoardData>): Normalised {
    return this.wasm.normalise(puzzle);
  }

  /** A file's text, in whichever encoding it was saved. */
  decodeText(file: Uint8Array): string {
    return this.wasm.decodeText(file);
  }

  /** A puzzle from a text that holds either a link or a diagram. Only a link has a view. */
  fromLinkOrDiagram(text: Text): Normalised & { view?: View } {
    const head = typeof text === 'string' ? text : this.decodeText(text.subarray(0, 1000));
    return looksLikeLink(head) ? { ...this.fromLink(text), warnings: [] } : this.fromDiagram(text);
  }

  toDiagram(puzzle: PuzzleData<BoardData>): string {
    return this.wasm.toDiagram(puzzle);
  }

  fromDiagram(text: Text): Normalised {
    return this.wasm.fromDiagram(this.bytes(text));
  }

  /** A diagram that may lack its starts or goal. */
  fromSketch(text: Text): ReturnType<Bindings['fromSketch']> {
    return this.wasm.fromSketch(this.bytes(text));
  }

  toLink(puzzle: PuzzleData<BoardData>, view: View = {}): string {
    const fields: ViewFields = {};
    for (const [name, value] of Object.entries(view)) fields[name] = value?.toString();
    return this.wasm.toLink(puzzle, fields);
  }

  fromLink(text: Text): { puzzle: PuzzleData; view: View } {
    const { puzzle, view } = this.wasm.fromLink(this.bytes(text));
    return { puzzle, view: this.readView(view) };
  }

  /** Validates view fields given as text. Names that no view has are let through. */
  readView(fields: ViewFields): View {
    const view: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(fields)) {
      if (!value) continue;
      this.wasm.checkView(name, value);
      if (name === 'route') view[name] = BigInt(value);
      else view[name] = name === 'start' || name === 'step' ? Number(value) : value;
    }
    return view;
  }

  readPiece(text: string): PieceData {
    return this.wasm.readPiece(this.bytes(text));
  }

  /** Refuses a size that a page cannot show. */
  readPageSize(text: string): Size {
    return this.wasm.readPageSize(this.bytes(text));
  }

  checkPageSize({ rows, cols }: Size): Size {
    return this.readPageSize(`${rows}x${cols}`);
  }

  readPoints(text: string): Int32Array {
    return this.wasm.readPoints(this.bytes(text));
  }

  readPoint(text: string): Point {
    return this.wasm.readPoint(this.bytes(text));
  }

  /** Cuts an oversized text to just past the limit, so that the core refuses it with little work. */
  protected bytes(text: Text): Uint8Array {
    const longest = this.limits.textBytes + 1;
    return typeof text === 'string'
      ? new TextEncoder().encode(text.slice(0, longest))
      : text.subarray(0, longest);
  }

  private withTrace(board: BoardData, trace: Trace): B {
    if (trace !== this.module.held.trace) this.wasm.loadTrace(trace);
    this.module.held.trace = trace;
    return this.on(board);
  }
}
