// The stars that the reader has won, kept in the browser. This is stored data: docs/formats.md has its format.
import type { Score } from '../../element/game/score.ts';
import type { Day } from './daily.ts';

export type HelpTaken = Pick<Score, 'hints' | 'sawAnswer'>;

/** The help had so far. Once the day is solved, also the rest of the score, and the moves as a link has them. */
export type DayRecord = HelpTaken & Partial<Score> & { route?: string };

/** The help with a level on the latest day that it had any. */
type LevelHelp = HelpTaken & { day: Day };

/** The best finish of a puzzle in a set, with its moves as a link has them. */
export type Finish = HelpTaken & { stars: number; route: string };

interface Records {
  levels: Record<string, number>;
  days: Record<Day, DayRecord>;
  help: Record<string, LevelHelp>;
  finishes: Record<string, Finish>;
}

export const NO_HELP: HelpTaken = { hints: 0, sawAnswer: false };
const NO_RECORDS: Records = { levels: {}, days: {}, help: {}, finishes: {} };
const DAY = /^\d{4}-\d\d-\d\d$/;
const LEAPS = /^\d+,\d+( \d+,\d+)*$/;
/** A set may have blocking puzzles, whose stones are written with `#`. */
const LEAPS_OR_STONES = /^#?\d+,\d+( #?\d+,\d+)*$/;

export const PROGRESS_KEY = 'tiaoma.progress';
const VERSION = 1;

const isStars = (value: unknown): value is number => value === 1 || value === 2 || value === 3;
const entriesOf = <Value>(table: Record<string, Value> | undefined): [string, Value][] =>
  Object.entries(table ?? {});

export function mostHelp(old: HelpTaken | undefined, { hints, sawAnswer }: HelpTaken): HelpTaken {
  return { hints: Math.max(old?.hints ?? 0, Number(hints) || 0), sawAnswer: !!(old?.sawAnswer || sawAnswer) };
}

/** A day's first finish stands, since a second go knows the answer. Until then, help only adds up. */
function mergeDay(old: DayRecord | undefined, added: DayRecord): DayRecord {
  if (old?.stars) return old;
  const { stars, moves, best, route } = added;
  const help = mostHelp(old, added);
  if (!isStars(stars) || !Number.isInteger(moves) || !Number.isInteger(best)) return help;
  return { stars, moves, best, ...help, ...(typeof route === 'string' && LEAPS.test(route) && { route }) };
}

function mergeHelp(old: LevelHelp | undefined, added: LevelHelp): LevelHelp {
  if (old && old.day > added.day) return old;
  return { day: added.day, ...mostHelp(old?.day === added.day ? old : undefined, added) };
}

function mergeFinishes(known: Records['finishes'], added?: Records['finishes']): Records['finishes'] {
  const all = { ...known };
  for (const [id, finish] of entriesOf(added)) {
    const { stars, route } = finish ?? {};
    if (isStars(stars) && LEAPS_OR_STONES.test(route) && stars > (all[id]?.stars ?? 0))
      all[id] = { stars, route: String(route), ...mostHelp(undefined, finish) };
  }
  return all;
}

/** It drops what is unsound in `added`, which may come from storage. */
function merge(known: Records, added: Partial<Records>): Records {
  const [levels, days, help] = [{ ...known.levels }, { ...known.days }, { ...known.help }];
  for (const [id, stars] of entriesOf(added.levels))
    if (isStars(stars)) levels[id] = Math.max(stars, levels[id] ?? 0);
  for (const [day, record] of entriesOf(added.days))
    if (record && DAY.test(day)) days[day] = mergeDay(days[day], record);
  for (const [id, record] of entriesOf(added.help))
    if (DAY.test(record?.day)) help[id] = mergeHelp(help[id], record);
  return { levels, days, help, finishes: mergeFinishes(known.finishes, added.finishes) };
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
  private records = NO_RECORDS;

  /** Even looking at forbidden storage throws, so it comes as a function. */
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {
    this.add();
  }

  get isEmpty(): boolean {
    return Object.values(this.records).every((table) => entriesOf(table).length === 0);
  }

  /** As it is stored, and saved to a file. */
  get text(): string {
    const { levels, days, ...optional } = this.records;
    const used = Object.entries(optional).filter(([, table]) => Object.keys(table).length > 0);
    return JSON.stringify({ version: VERSION, levels, days, ...Object.fromEntries(used) });
  }

  /** Adds a saved file to what is here, so nothing is lost by it. */
  load(text: string): 'loaded' | 'newer' | 'foreign' {
    const saved = parse(text);
    if (!saved.version || !(saved.levels instanceof Object)) return 'foreign';
    if (saved.version !== VERSION) return 'newer';
    this.add(saved);
    return 'loaded';
  }

  stars(level: string): number {
    return this.records.levels[level] ?? 0;
  }

  day(day: Day): DayRecord | undefined {
    return this.records.days[day];
  }

  finish(id: string): Finish | undefined {
    return this.records.finishes[id];
  }

  help(level: string): LevelHelp | undefined {
    return this.records.help[level];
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
      this.records = merge(merge(NO_RECORDS, stored), this.records);
      if (this.text !== before && !this.isEmpty) this.storage().setItem(PROGRESS_KEY, this.text);
    } catch {
      this.isKept = false;
    }
  }
}
