// What a tab of the browser keeps for a reload, and for the way back from the tutorial. docs/formats.md has the format.
import { parseSavedRecords, type SavedRecords } from '../../state/saved.ts';
import { FOLDS, type Fold } from './state.ts';

/** Each board is kept as its link. */
export interface Visit {
  link: string;
  games: SavedRecords;
  /** The reader's board, while `link` is a game's. */
  before?: string;
  /** The game to go back to, while `link` is another board. */
  resume?: string;
  /** The last steps of Undo, oldest first. */
  undo?: string[];
  fold?: Fold;
  /** The text under "Check a route". */
  typed?: string;
}

const KEY = 'tiaoma.visit';
const VERSION = 1;

const textOrNothing = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export class VisitStorage {
  private written = '';

  /** Even looking at forbidden storage throws, so it comes as a function. */
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  /** Undefined if storage is forbidden, or holds something else. */
  read(): Visit | undefined {
    try {
      const stored: Record<string, unknown> = JSON.parse(this.storage().getItem(KEY) ?? '');
      if (stored.version !== VERSION) return undefined;
      return {
        link: String(stored.link),
        games: parseSavedRecords(stored.games),
        before: textOrNothing(stored.before),
        resume: textOrNothing(stored.resume),
        undo: Array.isArray(stored.undo) ? stored.undo.map(String) : undefined,
        fold: FOLDS.find((name) => name === stored.fold),
        typed: textOrNothing(stored.typed),
      };
    } catch {
      return undefined;
    }
  }

  write(visit: Visit): void {
    const text = JSON.stringify({ version: VERSION, ...visit, games: [...visit.games] });
    if (text === this.written) return;
    this.written = text;
    try {
      this.storage().setItem(KEY, text);
    } catch {
      // The address still has the puzzle.
    }
  }
}
