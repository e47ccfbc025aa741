// Saved moves, and all that a puzzle keeps.
import { parseCount, type SavedRecord, type SavedSlot } from '../../state/saved.ts';
import type { Session } from '../../state/session.ts';
import type { GameMove } from '../../wasm/bindings.ts';
import type { Point } from '../../wasm/types.ts';

export type SavedMove = [player: number, to: Point, isStone?: boolean];

function isSavedMove(move: unknown): move is SavedMove {
  const [, to] = Array.isArray(move) ? move : [];
  return Array.isArray(to) && to.length === 2 && to.every(Number.isInteger);
}

/** Up to the first that has the wrong shape. Whether they are legal is for the core to say. */
export function parseSavedMoves(moves: unknown): SavedMove[] {
  if (!Array.isArray(moves)) return [];
  const firstBad = moves.findIndex((move) => !isSavedMove(move));
  return firstBad < 0 ? moves : moves.slice(0, firstBad);
}

export function toSavedMoves(moves: readonly GameMove[]): SavedMove[] {
  return moves.map(({ player, to, isStone }) => (isStone ? [player, to, true] : [player, to]));
}

export function fromSavedMoves(moves: readonly SavedMove[]): GameMove[] {
  return moves.map(([player, to, isStone]) => ({ player, to, isStone: !!isStone }));
}

interface SavedPuzzle {
  moves: SavedMove[];
  /** The help that the player has had. Undo and Restart do not take it back. */
  hints: number;
  sawAnswer: boolean;
  /** What the latest hint was about. Each mode has its own text for that. */
  hintOn: string | undefined;
  /** Whether the answer is on the board, in place of the player's moves. */
  showsAnswer: true | undefined;
  /** Somebody else's moves, which came in a link, for a replay. */
  sent: string | undefined;
}

function parsePuzzle({ moves, hints, sawAnswer, hintOn, showsAnswer, sent }: SavedRecord): SavedPuzzle {
  return {
    moves: parseSavedMoves(moves),
    hints: parseCount(hints),
    sawAnswer: !!sawAnswer,
    hintOn: typeof hintOn === 'string' ? hintOn : undefined,
    showsAnswer: showsAnswer === true || undefined,
    sent: typeof sent === 'string' ? sent : undefined,
  };
}

/** The session's mode must be a puzzle. Its code need not be loaded. */
export function puzzleSlot(session: Session): SavedSlot<SavedPuzzle> {
  return session.slot(parsePuzzle);
}
