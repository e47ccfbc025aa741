// Where a session keeps the games and exercises that have been begun.
import type { SavedGame, Session } from '../../state/session.ts';
import type { PuzzleData } from '../../wasm/types.ts';

const MOST_SAVED_GAMES = 50;

/** For the session's mode. */
export function gameKey({ queries, view }: Session, { board, starts, goal }: PuzzleData): string {
  return queries.ask('key', 'gameKey', board, starts, goal, view.mode, view.stones).value as string;
}

/** What the change does not name stays as it was. */
export function saveGame({ games }: Session, key: string, change: Partial<SavedGame>): void {
  const game = { moves: [], ...games.get(key), ...change };
  games.delete(key);
  games.set(key, game);
  for (const old of [...games.keys()].slice(0, -MOST_SAVED_GAMES)) games.delete(old);
}
