// The element's public type. What is declared here stays for good.
import type { Puzzle, PuzzleOptions, Solution } from '../api/types.ts';
import type { TiaomaError } from '../wasm/error.ts';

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
}

declare global {
  interface HTMLElementTagNameMap {
    'tiaoma-board': TiaomaBoardElement;
  }
  interface GlobalEventHandlersEventMap {
    'tiaoma-solve': CustomEvent<Solution>;
    'tiaoma-error': CustomEvent<TiaomaError>;
  }
}
