// Where a session keeps the games and exercises that have been begun.
import type { SavedGame, Session } from '../../state/session.ts';
import type { PuzzleData } from '../../wasm/types.ts';

const MOST_SAVED_GAMES = 50;

/** For the session's mode. A link ends in a check value of all that it holds. */
export function gameKey({ core, view }: Session, puzzle: PuzzleData): string {
  return core.toLink(puzzle, { mode: view.mode, stones: view.stones || undefined }).slice(-12);
}

/** What the change does not name stays as it was. */
export function saveGame({ games }: Session, key: string, change: Partial<SavedGame>): void {
  const game = { moves: [], ...games.get(key), ...change };
  games.delete(key);
  games.set(key, game);
  for (const old of [...games.keys()].slice(0, -MOST_SAVED_GAMES)) games.delete(old);
}
