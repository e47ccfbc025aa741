// One puzzle for each calendar date. Everybody must get the same one from every release, so a test pins some.
import type { Core } from '../../wasm/core.ts';
import type { PuzzleData } from '../../wasm/types.ts';

/** A calendar date such as `2027-01-31`, in no time zone. */
export type Day = string;

const DAY_MS = 86_400_000;

/** From Sunday, as `Date` counts. The week begins easy on Monday. */
const WEEK = [
  { side: 9, steps: 11 },
  { side: 6, steps: 4 },
  { side: 7, steps: 5 },
  { side: 7, steps: 6 },
  { side: 8, steps: 7 },
  { side: 8, steps: 8 },
  { side: 8, steps: 9 },
] as const;

function dayAt(utcTime: number): Day {
  return new Date(utcTime).toISOString().slice(0, 10);
}

/** By the reader's own clock. */
export function today(now = new Date()): Day {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function addDays(day: Day, count: number): Day {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

export function planFor(day: Day): (typeof WEEK)[number] {
  return WEEK[new Date(day).getUTCDay() as 0];
}

export function dailyPuzzle(core: Core, day: Day): PuzzleData {
  const { side, steps } = planFor(day);
  return core.generate({ rows: side, cols: side, piece: 'horse', steps }, BigInt(day.replace(/-/g, '')));
}

/**
 * Solved days in a row. Today's may still be open, and after a journey west the latest may be tomorrow's.
 */
export function streakOf(isSolved: (day: Day) => boolean, day: Day): number {
  const latest = [1, 0, -1].map((count) => addDays(day, count)).find(isSolved);
  let length = 0;
  while (latest && isSolved(addDays(latest, -length))) length += 1;
  return length;
}
