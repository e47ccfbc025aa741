// The element's public type. What is declared here stays for good.
import type { Mode, Puzzle, PuzzleOptions, Solution } from '../api/types.ts';
import type { TiaomaError } from '../wasm/error.ts';

export interface StepDetail {
  step: number;
  /** The number of the last step. */
  steps: number;
  /** The line of code that is lit, from 1. */
  line: number;
}

export interface FinishDetail {
  mode: Mode;
  /** For each player: the moves made, and the fewest that its start allowed. */
  moves: number[];
  best: (number | null)[];
  /** The players who arrived first. */
  winners: number[];
  /** In an exercise, how many wrong or missing points its checks found. */
  mistakes?: number;
}

export interface TiaomaBoardElement extends HTMLElement {
  /** The puzzle on the board, the reader's edits included. Setting it takes the place of `link` and the diagram. */
  get puzzle(): Puzzle | null;
  set puzzle(puzzle: PuzzleOptions | null);
  /** Null until the current puzzle is solved, and on an error. */
  readonly result: Solution | null;
  /** Resolves once the current puzzle is solved, or its error shown. It never rejects. */
  readonly ready: Promise<void>;
  /** These mirror the attributes of the same names. */
  link: string | null;
  mode: string | null;
  /** The search's step, which follows the reader. Setting it goes there, or to the nearer end. */
  step: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'tiaoma-board': TiaomaBoardElement;
  }
  interface GlobalEventHandlersEventMap {
    'tiaoma-solve': CustomEvent<Solution>;
    'tiaoma-error': CustomEvent<TiaomaError>;
    'tiaoma-change': CustomEvent<Puzzle>;
    'tiaoma-step': CustomEvent<StepDetail>;
    'tiaoma-finish': CustomEvent<FinishDetail>;
  }
}
