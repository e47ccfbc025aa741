// One board's puzzle, view and undo history: what every mode shares.
import { type BoardQueries, boardQueries } from '../jobs/board-jobs.ts';
import type { JobQueue } from '../jobs/queue.ts';
import type { Core } from '../wasm/core.ts';
import type { Point, Problem, PuzzleData, Solution, View } from '../wasm/types.ts';
import { DEFAULT_VIEW, type FullView } from './defaults.ts';
import { type Edited, type Refusal, samePuzzle } from './edits.ts';
import { type Labels, labelsFor } from './labels.ts';

const MOST_STEPS = 1000;
/** A step can hold a whole mask, so large boards get fewer steps. */
const MOST_BYTES = 64 << 20;

/** What Undo brings back. It has a view only if the change replaced that too. */
interface Snapshot {
  puzzle: PuzzleData;
  view?: FullView;
}

/** A game's moves, each a player and a point, and whatever its mode adds. */
export interface SavedGame {
  moves: [player: number, to: Point][];
  opponent?: string;
}

/** The puzzles before and after the current one. */
class History {
  readonly past: Snapshot[] = [];
  readonly future: Snapshot[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(before: Snapshot): void {
    this.future.length = 0;
    this.past.push(before);
    const masks = new Set(this.past.map(({ puzzle }) => puzzle.board.obstacles));
    const bytes = [...masks].reduce((sum, mask) => sum + mask.length, 0);
    if (this.past.length > MOST_STEPS || bytes > MOST_BYTES) this.past.shift();
  }
}

export class Session {
  readonly queries: BoardQueries;
  history = new History();
  view: FullView = DEFAULT_VIEW;
  /** By mode and puzzle, the one played last at the end. A game is there again whenever its puzzle is. */
  games = new Map<string, SavedGame>();
  /** From normalising the puzzle as it was given; the first edit clears them. */
  warnings: Problem[] = [];
  /** The puzzle as it was when the drag or stroke under way began. */
  private beforeGesture?: PuzzleData;
  /** Kept, since nearly everything that is drawn reads it. */
  private solved?: Solution;

  constructor(
    readonly core: Core,
    public puzzle: PuzzleData,
    readonly changed: () => void = () => {},
    queue?: JobQueue,
  ) {
    this.queries = boardQueries(core, queue, changed);
  }

  /** Undefined while a large board is being solved. */
  get solution(): Solution | undefined {
    const { board, starts, goal } = this.puzzle;
    this.solved ??= this.queries.ask('solution', 'solve', board, starts, goal).value;
    return this.solved;
  }

  get labels(): Labels {
    return labelsFor(this.view.coords, this.puzzle.board.rows);
  }

  /** Where the selected start stands. */
  get start(): Point {
    return this.puzzle.starts[this.view.start] as Point;
  }

  get inGesture(): boolean {
    return this.beforeGesture !== undefined;
  }

  /** Starts over, with nothing to undo. */
  reset(puzzle: PuzzleData, warnings: Problem[]): void {
    this.history = new History();
    this.games = new Map();
    this.beforeGesture = undefined;
    this.replace(puzzle);
    this.warnings = warnings;
  }

  /** Takes the outcome of a function in edits.ts, or any normalised puzzle. */
  edit(edited: Edited): Refusal | undefined {
    if (typeof edited === 'string') return edited;
    if (edited === this.puzzle) return undefined;
    if (!this.inGesture) this.history.record({ puzzle: this.puzzle });
    this.replace(edited);
    return undefined;
  }

  /** An edit that brings a whole puzzle, and may bring a view to take the place of the current one. */
  open({ puzzle, view }: { puzzle: PuzzleData; view?: View }): void {
    if (puzzle !== this.puzzle) this.history.record({ puzzle: this.puzzle, view: view && this.view });
    this.replace(puzzle);
    if (view) this.show({ ...DEFAULT_VIEW, ...view });
  }

  show(view: View): void {
    const start = Math.min(view.start ?? this.view.start, this.puzzle.starts.length - 1);
    const route = view.route ?? (start === this.view.start ? this.view.route : 0n);
    this.view = { ...this.view, ...view, start, route };
    this.changed();
    this.queries.resume();
  }

  /** All edits until `endGesture` are undone as one. */
  beginGesture(): void {
    this.beforeGesture ??= this.puzzle;
  }

  endGesture(keep: boolean): void {
    const before = this.beforeGesture;
    if (!before) return;
    this.beforeGesture = undefined;
    if (!keep) this.replace(before);
    else if (!samePuzzle(before, this.puzzle)) this.history.record({ puzzle: before });
    this.changed();
  }

  undo(): void {
    this.travel(this.history.past, this.history.future);
  }

  redo(): void {
    this.travel(this.history.future, this.history.past);
  }

  /** A change that Undo passes over. */
  replace(puzzle: PuzzleData): void {
    if (puzzle === this.puzzle) return;
    this.puzzle = puzzle;
    this.solved = undefined;
    this.warnings = [];
    // Route numbers and search steps mean nothing on another puzzle.
    this.show({ route: 0n, step: 0 });
  }

  private travel(from: Snapshot[], to: Snapshot[]): void {
    const next = this.inGesture ? undefined : from.pop();
    if (!next) return;
    to.push({ puzzle: this.puzzle, view: next.view && this.view });
    this.replace(next.puzzle);
    if (next.view) this.show({ ...next.view, mode: this.view.mode });
  }
}
