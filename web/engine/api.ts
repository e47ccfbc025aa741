import { asBoard, asObject, asPuzzle, asString, asText, publicPuzzle } from './arguments.ts';
import { makeBoard } from './board.ts';
import type { Core } from './core.ts';
import { refuse, toWarning } from './problems.ts';
import type { Board, BoardOptions, Puzzle, PuzzleOptions, Solution, View } from './types.ts';

/** Every call is synchronous, and throws `TiaomaError` for bad input. */
export interface PuzzleApi {
  board(options: BoardOptions): Board;
  solve(puzzle: PuzzleOptions): Solution;
  /** The text that goes after `#`. */
  toLink(puzzle: PuzzleOptions, view?: View): string;
  fromLink(linkOrUrl: string): { puzzle: Puzzle; view: View };
  toDiagram(puzzle: PuzzleOptions): string;
  fromDiagram(text: string | Uint8Array): Puzzle;
  /** The fewest moves on an empty board without edges, for `knight`, `horse` or `horse-elephant`. */
  openSteps(piece: string, dRow: bigint, dCol: bigint): bigint;
}

/** A plain number is taken too, as long as it is exact. */
function asOffset(value: unknown, name: string): bigint {
  const whole = typeof value === 'bigint' || Number.isSafeInteger(value);
  return whole ? BigInt(value as bigint) : refuse('bad-argument.type', name, 'bigint');
}

/** @internal */
export function puzzleApi(core: Core): PuzzleApi {
  return {
    board: (options) => makeBoard(core, asBoard(options)),
    solve(options) {
      const { puzzle, warnings } = core.normalise(asPuzzle(options));
      return { ...core.solve(puzzle), warnings: warnings.map(toWarning) };
    },
    toLink: (puzzle, view = {}) => core.toLink(asPuzzle(puzzle), asObject(view, 'view')),
    fromLink(link) {
      const { puzzle, view } = core.fromLink(asString(link, 'link'));
      return { puzzle: publicPuzzle(puzzle), view };
    },
    toDiagram: (puzzle) => core.toDiagram(asPuzzle(puzzle)),
    fromDiagram: (text) => publicPuzzle(core.fromDiagram(asText(text, 'text')).puzzle),
    openSteps: (piece, dRow, dCol) =>
      core.openSteps(asString(piece, 'piece'), asOffset(dRow, 'dRow'), asOffset(dCol, 'dCol')),
  };
}
