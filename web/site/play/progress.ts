// The stars that the reader has won, kept in the browser. This is stored data: docs/games.md has its format.
import type { Score } from '../../element/game/score.ts';
import type { Day } from './daily.ts';

/** The help had so far, and the rest of the score once the day is solved. */
export type DayRecord = Pick<Score, 'hints' | 'sawAnswer'> & Partial<Score>;

interface Records {
  levels: Record<string, number>;
  days: Record<Day, DayRecord>;
}

export const PROGRESS_KEY = 'tiaoma.progress';
const VERSION = 1;

const isStars = (value: unknown): value is number => value === 1 || value === 2 || value === 3;
const entriesOf = <Value>(table: Record<string, Value> | undefined): [string, Value][] =>
  Object.entries(table ?? {});

/** A day's first finish stands, since a second go knows the answer. Until then, help only adds up. */
function mergeDay(
  old: DayRecord | undefined,
  { stars, moves, best, hints, sawAnswer }: DayRecord,
): DayRecord {
  if (old?.stars) return old;
  const help = {
    hints: Math.max(old?.hints ?? 0, Number(hints) || 0),
    sawAnswer: !!(old?.sawAnswer || sawAnswer),
  };
  return isStars(stars) && Number.isInteger(moves) && Number.isInteger(best)
    ? { stars, moves, best, ...help }
    : help;
}

/** It drops what is unsound in `added`, which may come from storage. */
function merge(known: Records, added: Partial<Records>): Records {
  const [levels, days] = [{ ...known.levels }, { ...known.days }];
  for (const [id, stars] of entriesOf(added.levels))
    if (isStars(stars)) levels[id] = Math.max(stars, levels[id] ?? 0);
  for (const [day, record] of entriesOf(added.days)) if (record) days[day] = mergeDay(days[day], record);
  return { levels, days };
}

function parse(text: string | null): Partial<Records> & { version?: number } {
  try {
    return { ...JSON.parse(text ?? '') };
  } catch {
    return {};
  }
}

export class Progress {
  /** False where storage is forbidden, full, or a later release's. Progress then lasts for the visit. */
  isKept = true;
  private records: Records = { levels: {}, days: {} };

  /** Even looking at forbidden storage throws, so it comes as a function. */
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {
    this.add();
  }

  stars(level: string): number {
    return this.records.levels[level] ?? 0;
  }

  day(day: Day): DayRecord | undefined {
    return this.records.days[day];
  }

  /** Reads before it writes, so that two tabs never undo each other's work. With nothing to add, it catches up. */
  add(added: Partial<Records> = {}): void {
    const { records } = this;
    this.records = merge(records, added);
    try {
      const before = this.storage().getItem(PROGRESS_KEY);
      const stored = parse(before);
      this.isKept = !(Number(stored.version) > VERSION);
      if (!this.isKept) return;
      this.records = merge(merge({ levels: {}, days: {} }, stored), this.records);
      const text = JSON.stringify({ version: VERSION, ...this.records });
      const isEmpty = Object.values(this.records).every((table) => entriesOf(table).length === 0);
      if (text !== before && !isEmpty) this.storage().setItem(PROGRESS_KEY, text);
    } catch {
      this.isKept = false;
    }
  }
}
