// The wasm with types, for our own code. It trusts its callers' types; the public API in api/ does not.
import type { Bindings, GeneratorOptions, Player, Standing, Trace, ViewFields } from './bindings.ts';
import type { WasmModule } from './load.ts';
import { toPoints, toRoute } from './points.ts';
import type {
  BoardData,
  DiagramOptions,
  GridReading,
  Marks,
  Normalised,
  PieceData,
  Point,
  Position,
  Problem,
  PuzzleData,
  Route,
  Size,
  Solution,
  Text,
  View,
} from './types.ts';

/** A diagram's header lines, up to one that may hold an address. */
const HEADER = /^\s*((```|~~~|[a-z]+ *[:：])[^\n]*\n\s*)*(link|caption|labels) *[:：]/i;

/** Only tells a link from a diagram or a file name. Whether it is a good link is for the core to say. */
export function looksLikeLink(text: string): boolean {
  const head = text.slice(0, 500);
  return /^\W*(https?:|file:|v\d+\.\d)|(#|%23)v\d/.test(head) && !HEADER.test(head);
}

/** A puzzle, with whatever its text says about showing it. */
export interface Opened extends Normalised {
  view?: View;
  options?: DiagramOptions;
}

/** Whether the rules of a game may refuse this view. */
export function holdsGame({ mode, stones, moves }: View): boolean {
  return mode === 'block' || ((mode === 'play' || mode === 'race') && !!(stones || moves));
}

export function toFields(view: View): ViewFields {
  return Object.fromEntries(Object.entries(view).map(([name, value]) => [name, value?.toString()]));
}

function fromFields({ route, start, step, stones, ...texts }: ViewFields): View {
  return {
    ...texts,
    ...(route && { route: BigInt(route) }),
    ...(start && { start: Number(start) }),
    ...(step && { step: Number(step) }),
    ...(stones && { stones: Number(stones) }),
  };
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

  /** The site starts without diagrams and without what its other modes ask. Elsewhere this resolves at once. */
  loadRest(): Promise<void> {
    return this.module.loadRest();
  }

  get hasRest(): boolean {
    return this.module.isWhole;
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

  route(board: BoardData, from: Point, to: Point, index = 0n): Route | null {
    return toRoute(this.on(board).route(from, to, String(index)));
  }

  countRoutes(board: BoardData, from: Point, to: Point): bigint {
    return BigInt(this.on(board).countRoutes(from, to));
  }

  /** The puzzle must be normalised. */
  solve({ board, starts, goal }: PuzzleData): Solution {
    const { results, winners } = this.on(board).solve(starts, goal);
    return { results: results.map((one) => ({ ...one, route: toRoute(one.route) })), winners };
  }

  /** The wasm, with this board selected and its trace in that slot. */
  withTrace(board: BoardData, trace: Trace, slot: number): B {
    if (trace !== this.module.held[`trace${slot}`]) this.wasm.loadTrace(slot, trace);
    this.module.held[`trace${slot}`] = trace;
    return this.on(board);
  }

  standing(players: Player[], goal: Point, hasStones: boolean): Standing {
    return this.wasm.standing(players, goal, hasStones);
  }

  /** Refuses an illegal move, and too many stones. The site can tell only after `loadRest`. */
  checkGame(puzzle: PuzzleData<BoardData>, view: View): void {
    if (!this.hasRest || !holdsGame(view)) return;
    const { board, starts, goal } = this.normalise(puzzle).puzzle;
    this.on(board).readGame(starts, goal, toFields(view), -1);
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

  /** A puzzle from a text that holds either a link or a diagram. */
  fromLinkOrDiagram(text: Text, reading?: GridReading): Opened {
    const head = typeof text === 'string' ? text : this.decodeText(text.subarray(0, 1000));
    return looksLikeLink(head) ? { ...this.fromLink(text), warnings: [] } : this.fromDiagram(text, reading);
  }

  toDiagram(puzzle: PuzzleData<BoardData>, view: View = {}): string {
    return this.wasm.toDiagram(puzzle, toFields(view));
  }

  /** It has a view only if a header line gives one. */
  fromDiagram(text: Text, reading: GridReading = {}): Opened {
    const { view, ...rest } = this.wasm.fromDiagram(this.bytes(text), reading);
    this.checkGame(rest.puzzle, fromFields(view));
    return Object.keys(view).length > 0 ? { ...rest, view: fromFields(view) } : rest;
  }

  /** A diagram that may lack its starts or goal. */
  fromSketch(text: Text): Position & { view: View; options: DiagramOptions; warnings: Problem[] } {
    const sketch = this.wasm.fromSketch(this.bytes(text));
    return { ...sketch, view: fromFields(sketch.view) };
  }

  toLink(puzzle: PuzzleData<BoardData>, view: View = {}): string {
    return this.wasm.toLink(puzzle, toFields(view));
  }

  fromLink(text: Text): { puzzle: PuzzleData; view: View } {
    const { puzzle, view } = this.wasm.fromLink(this.bytes(text));
    this.checkGame(puzzle, fromFields(view));
    return { puzzle, view: fromFields(view) };
  }

  /** The view fields that one of the element's attributes stands for. Marks are checked by `readMarks`. */
  readAttribute(name: string, text: string): View {
    return fromFields(this.wasm.readAttribute(name, text));
  }

  readMarks(view: View, { rows, cols }: Size): Marks {
    return this.wasm.readMarks(toFields(view), rows, cols);
  }

  /** The view fields for these lists. */
  writeMarks(lists: Partial<Omit<Marks, 'depth'>>): View {
    const texts = Object.entries(lists).map(([name, list]) => [name, this.wasm.writeMarks(name, list)]);
    return Object.fromEntries(texts);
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

  /** Squares such as `a1` count up from the last of `rows`. */
  readPoints(text: string, rows: number): Int32Array {
    return this.wasm.readPoints(this.bytes(text), rows, 1);
  }

  /** `first` is the number that the text gives to the first row and column. */
  readPoint(text: string, rows: number, first = 1): Point {
    return this.wasm.readPoint(this.bytes(text), rows, first);
  }

  /** A list of points as a person or a program writes a route. */
  readRoute(text: string, rows: number, first = 1): Point[] {
    return toPoints(this.wasm.readRoute(this.bytes(text), rows, first));
  }

  /** Cuts an oversized text to just past the limit, so that the core refuses it with little work. */
  protected bytes(text: Text): Uint8Array {
    const longest = this.limits.textBytes + 1;
    return typeof text === 'string'
      ? new TextEncoder().encode(text.slice(0, longest))
      : text.subarray(0, longest);
  }
}
