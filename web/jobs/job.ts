// A job is a call into the core as plain data, so that a worker can make it.
import type { Progress } from '../wasm/full-core.ts';
import type { Problem } from '../wasm/types.ts';

export interface Job {
  name: string;
  /** The board or the judge input. It is large and never changed, so it is known by its identity. */
  subject: object | null;
  args: unknown[];
}

/** Holds neither member while the answer is on its way. */
export interface Reply<T = unknown> {
  value?: T;
  problem?: Problem;
}

export type Report = { progress: Progress } | { reply: Reply };

/** Jobs by name. Each takes the core, the subject and the arguments. */
export type JobTable = Record<string, (core: never, subject: never, ...args: never[]) => unknown>;

/** Does a job on this thread. It awaits `pause` between slices of work, where it may be left for good. */
export type JobExecutor = (job: Job, pause: (progress?: Progress) => unknown) => Promise<Reply>;

export function callJob(table: JobTable, core: object, { name, subject, args }: Job): unknown {
  return (table[name] as (...all: unknown[]) => unknown)(core, subject, ...args);
}

/** Arrays and plain objects are compared by their contents, and all else by identity. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const kind = a?.constructor;
  if ((kind !== Array && kind !== Object) || kind !== b?.constructor) return false;
  const [ours, theirs] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys(ours);
  if (keys.length !== Object.keys(theirs).length) return false;
  return keys.every((key) => key in theirs && same(ours[key], theirs[key]));
}

export function sameJob(a: Job, b: Job): boolean {
  return a.name === b.name && a.subject === b.subject && same(a.args, b.args);
}
