import type { Core, Race } from '../engine/core.ts';
import { Oracle } from '../engine/oracle.ts';
import type { Problem, PuzzleData } from '../engine/raw.ts';
import type { Remote } from '../engine/remote.ts';
import type { Point, View } from '../engine/types.ts';
import { type Edited, type Refusal, samePuzzle } from './edits.ts';
import { History } from './history.ts';
import { type Labels, labelsFor } from './labels.ts';
import { DEFAULT_VIEW, type FullView } from './view.ts';

/** One board's puzzle, view and undo history: what every mode shares. */
export class Session {
  readonly oracle: Oracle;
  history = new History();
  view: FullView = DEFAULT_VIEW;
  /** From normalising the puzzle as it was given; the first edit clears them. */
  warnings: Problem[] = [];
  /** The puzzle as it was when the drag or stroke under way began. */
  private beforeGesture?: PuzzleData;

  constructor(
    readonly core: Core,
    public puzzle: PuzzleData,
    readonly changed: () => void = () => {},
    remote?: Remote,
  ) {
    this.oracle = new Oracle(core, remote, changed);
  }

  /** Undefined while a large board is being solved. */
  get race(): Race | undefined {
    const { board, starts, goal } = this.puzzle;
    return this.oracle.ask('race', 'solve', board, starts, goal).value;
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
    this.beforeGesture = undefined;
    this.replace(puzzle);
    this.warnings = warnings;
  }

  /** Takes the outcome of a function in edits.ts, or any normalised puzzle. */
  edit(edited: Edited): Refusal | undefined {
    if (typeof edited === 'string') return edited;
    if (edited === this.puzzle) return undefined;
    if (!this.inGesture) this.history.record(this.puzzle);
    this.replace(edited);
    return undefined;
  }

  /** An edit that brings a whole puzzle, and may bring a view to take the place of the current one. */
  open({ puzzle, view }: { puzzle: PuzzleData; view?: View }): void {
    this.edit(puzzle);
    if (view) this.show({ ...DEFAULT_VIEW, ...view });
  }

  show(view: View): void {
    const start = Math.min(view.start ?? this.view.start, this.puzzle.starts.length - 1);
    const route = view.route ?? (start === this.view.start ? this.view.route : 0n);
    this.view = { ...this.view, ...view, start, route };
    this.changed();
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
    else if (!samePuzzle(before, this.puzzle)) this.history.record(before);
    this.changed();
  }

  undo(): void {
    if (!this.inGesture) this.replace(this.history.undo(this.puzzle));
  }

  redo(): void {
    if (!this.inGesture) this.replace(this.history.redo(this.puzzle));
  }

  private replace(puzzle: PuzzleData): void {
    if (puzzle === this.puzzle) return;
    this.puzzle = puzzle;
    this.warnings = [];
    // Route numbers and search steps mean nothing on another puzzle.
    this.show({ route: 0n, step: 0 });
  }
}
