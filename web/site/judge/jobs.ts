// What the page asks of the judge, and what comes back. All of it can be posted to a worker.
import type { Text } from '../../engine/core.ts';
import type { CaseList, Diagnosis, FormatData } from '../../engine/judge-raw.ts';
import type { Problem, PuzzleData } from '../../engine/raw.ts';

/** Never changed once made, so that its identity can stand for its contents. */
export interface Input {
  readonly text: Text;
  /** Detected if left out. */
  readonly format?: string;
}

export interface Answer {
  format: string;
  output: string;
  count: number;
  warnings: Problem[];
  cases: CaseList;
}

export interface Results {
  formats: FormatData[];
  answer: Answer;
  puzzle: PuzzleData;
  diagnosis: Diagnosis;
  pack: Uint8Array<ArrayBuffer>;
}

export type Kind = keyof Results;

/** `input` is left out of a message when the worker has it already. */
export type Job = { input?: Input } & (
  | { kind: 'formats' | 'answer'; of?: undefined }
  | { kind: 'puzzle' /** The case, from 0. */; of: number }
  | { kind: 'diagnosis' /** The reader's output. */; of: Text }
  | { kind: 'pack' /** The format. */; of: string }
);

export interface Outcome<K extends Kind = Kind> {
  value?: Results[K];
  problem?: Problem;
}

/** Cases answered, and cases in all. */
export type Progress = [done: number, total: number];

export type Report = { progress: Progress } | { outcome: Outcome };

export function sameJob(a: Job | undefined, b: Job | undefined): boolean {
  return !!a && !!b && a.kind === b.kind && a.input === b.input && a.of === b.of;
}

/** Whether the fault lies with the browser or the network, so that asking again may help. */
export function isMishap(problem: Problem | undefined): boolean {
  return problem?.key === 'load-failed' || problem?.key === 'judge.failed';
}
