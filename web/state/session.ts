// One board's puzzle, view and undo history: what every mode shares.
import { type BoardQueries, boardQueries } from '../jobs/board-jobs.ts';
import type { JobQueue } from '../jobs/queue.ts';
import { type Core, holdsGame } from '../wasm/core.ts';
import type {
  Marks,
  Point,
  Position,
  Problem,
  PuzzleData,
  RouteVerdict,
  Solution,
  View,
} from '../wasm/types.ts';
import { DEFAULT_VIEW, type Figure, type FullView, figureOf, NO_FIGURE, sameFigure } from './defaults.ts';
import { type Edited, type Refusal, samePuzzle, uncoverGoal } from './edits.ts';
import { type Labels, labelsFor } from './labels.ts';
import { cropMarks } from './marks.ts';

const NO_GAME = { stones: 0, moves: '', against: 'computer' } as const;
const MOST_STEPS = 1000;
/** A step can hold a whole mask, so large boards get fewer steps. */
const MOST_BYTES = 64 << 20;

/** What Undo brings back. It has a whole view only if the change replaced that too. */
interface Snapshot {
  puzzle: PuzzleData;
  view: Figure | FullView;
}

const NO_MARKS: Marks = { labels: [], highlight: [], arrows: [], path: [], depth: [0, 0] };

export interface Opening {
  puzzle: PuzzleData;
  view?: View;
}

/** A game's moves, each a player and a point, and whatever its mode adds. */
export interface SavedGame {
  moves: [player: number, to: Point, isStone?: boolean][];
  opponent?: string;
  /** The help that a puzzle's player has had. Undo and Restart do not take it back. */
  hints?: number;
  sawAnswer?: boolean;
  /** Somebody else's moves, which came in a link, for a replay. */
  sent?: string;
  /** The player that a person has against the computer. */
  side?: number;
  /** The player whose turn it was when a friend's link brought this race. */
  seat?: number;
  /** An exercise's layer under way, whose points are the `moves`. */
  layer?: number;
  mistakes?: number;
  isDone?: boolean;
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
  /** The site offers a link's moves in a puzzle as a replay, so there no game takes them up. */
  offersReplays = false;
  /** From normalising the puzzle as it was given; the first edit clears them. */
  warnings: Problem[] = [];
  /** The puzzle as it was when the drag or stroke under way began. */
  private beforeGesture?: Snapshot;
  /** Kept, since nearly everything that is drawn reads it. */
  private solved?: Solution;
  private read: { figure: Figure; marks: Marks } = { figure: NO_FIGURE, marks: NO_MARKS };

  constructor(
    readonly core: Core,
    public puzzle: PuzzleData,
    readonly changed: () => void = () => {},
    queue?: JobQueue,
    cannotWait?: () => boolean,
  ) {
    this.queries = boardQueries(core, queue, changed, cannotWait);
  }

  get hasFlag(): boolean {
    return this.view.to !== 'none';
  }

  /** The puzzle as it is drawn. A figure with no flag keeps its goal out of sight, for when it is wanted again. */
  get position(): Position {
    return this.hasFlag ? this.puzzle : { ...this.puzzle, goal: undefined };
  }

  /** The puzzle as it is answered. */
  get question(): PuzzleData {
    return this.hasFlag ? this.puzzle : { ...this.puzzle, goal: this.puzzle.starts[0] as Point };
  }

  /** Whether there is an answer, and it does not wait for a press. */
  get showsAnswer(): boolean {
    return this.hasFlag && this.view.reveal === 'off';
  }

  /** The view, less what a missing flag or a waiting answer rules out. */
  get shownView(): FullView {
    const { view } = this;
    if (view.reveal === 'on') return { ...view, numbers: 'off', heat: 'off', routes: 'off' };
    return this.hasFlag ? view : { ...view, distances: 'start', routes: 'off' };
  }

  /** How many times the board is drawn, side by side. */
  get panes(): number {
    return this.view.mode === 'search' && this.view.compare !== 'none' ? 2 : 1;
  }

  get marks(): Marks {
    const { view, core, puzzle } = this;
    if (!sameFigure(view, this.read.figure))
      this.read = { figure: view, marks: core.readMarks(view, puzzle.board) };
    return this.read.marks;
  }

  /** Only Explore shows it: in a game or a search it would give the answer away. */
  get path(): Point[] {
    return this.view.mode === 'explore' ? this.marks.path : [];
  }

  /** The core's judgement of the figure's path, unless that waits for a press or for a large board. */
  get verdict(): RouteVerdict | undefined {
    const { path } = this;
    if (path.length === 0 || this.view.reveal === 'on') return undefined;
    return this.queries.ask('check', 'checkRoute', this.puzzle.board, path).value;
  }

  /** Undefined while a large board is being solved. */
  get solution(): Solution | undefined {
    const { board, starts, goal } = this.question;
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
    this.show(NO_FIGURE);
    this.replace(puzzle);
    this.warnings = warnings;
  }

  /** Takes the outcome of a function in edits.ts, or any normalised puzzle. */
  edit(edited: Edited): Refusal | undefined {
    if (typeof edited === 'string') return edited;
    if (edited === this.puzzle) return undefined;
    if (!this.inGesture) this.history.record(this.snapshot());
    this.replace(edited);
    return undefined;
  }

  /** An edit of the figure. Marks that the core refuses throw its error, and change nothing. */
  mark(change: View): void {
    const view = { ...this.view, ...change };
    if (sameFigure(view, this.view)) return;
    this.core.readMarks(view, this.puzzle.board);
    if (!this.inGesture) this.history.record(this.snapshot());
    if (!this.hasFlag && view.to === 'flag') this.replace(uncoverGoal(this.puzzle));
    this.show(change);
  }

  /** An edit that brings a whole puzzle, and may bring a view to take the place of the current one. */
  open({ puzzle, view }: Opening): void {
    this.endGesture(true);
    if (puzzle !== this.puzzle) this.history.record(this.snapshot(!!view));
    this.show({ ...NO_FIGURE, reveal: 'off' });
    this.replace(puzzle);
    if (view) this.show({ ...DEFAULT_VIEW, ...view });
  }

  show(view: View): void {
    const start = Math.min(view.start ?? this.view.start, this.puzzle.starts.length - 1);
    const route = view.route ?? (start === this.view.start ? this.view.route : 0n);
    if (view.to && view.to !== this.view.to) this.solved = undefined;
    // Stones and moves belong to one mode's game.
    const ended = view.mode && view.mode !== this.view.mode && NO_GAME;
    const next = { ...this.view, ...ended, ...view, start, route };
    this.view = next.mode === 'race' || holdsGame(next) ? next : { ...next, ...NO_GAME };
    this.changed();
    this.queries.resume();
  }

  /** All edits until `endGesture` are undone as one. */
  beginGesture(): void {
    this.beforeGesture ??= this.snapshot();
  }

  endGesture(keep: boolean): void {
    const before = this.beforeGesture;
    if (!before) return;
    this.beforeGesture = undefined;
    if (!keep) this.restore(before);
    else if (!samePuzzle(before.puzzle, this.puzzle) || !sameFigure(before.view, this.view))
      this.history.record(before);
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
    const [before, after] = [this.puzzle.board, puzzle.board];
    const isResized = before.rows !== after.rows || before.cols !== after.cols;
    const needsCrop = isResized && !sameFigure(this.view, NO_FIGURE);
    const marks = needsCrop ? this.core.writeMarks(cropMarks(this.marks, after)) : {};
    // A square such as a1 names another point on a board of another size.
    if (isResized) this.read = { figure: NO_FIGURE, marks: NO_MARKS };
    this.puzzle = puzzle;
    this.solved = undefined;
    this.warnings = [];
    // Route numbers, search steps and moves mean nothing on another puzzle.
    this.show({ ...marks, route: 0n, step: 0, moves: '' });
  }

  private travel(from: Snapshot[], to: Snapshot[]): void {
    const next = this.inGesture ? undefined : from.pop();
    if (!next) return;
    to.push(this.snapshot('mode' in next.view));
    this.restore(next);
  }

  private snapshot(hasWholeView = false): Snapshot {
    return { puzzle: this.puzzle, view: hasWholeView ? this.view : figureOf(this.view) };
  }

  private restore({ puzzle, view }: Snapshot): void {
    this.replace(puzzle);
    this.show({ ...view, mode: this.view.mode, stones: this.view.stones, moves: '' });
  }
}
