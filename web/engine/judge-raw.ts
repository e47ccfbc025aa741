// What wasm/judge/ adds to the embind module. None of this is public.
import en from '../../core/messages/judge/en.json';
import zh from '../../core/messages/judge/zh.json';
import type { Core } from './core.ts';
import { addSentences } from './messages.ts';
import type { Fallible, Problem, PuzzleData, Raw } from './raw.ts';
import type { Move, Point } from './types.ts';

// Every use of the judge passes through this module, and nothing else needs these sentences.
addSentences({ en, zh });

export interface FormatData {
  name: string;
  sample: string;
  /** How the problem itself labels points. */
  coords: '1' | '0' | 'chess';
}

/** Typed arrays, so that a million cases cross to a page at no cost. `caseAt` reads one. */
export interface CaseList {
  /** A line and a column for each case. */
  places: Int32Array;
  /** Where each case's answer ends in the output. */
  ends: Int32Array;
}

export interface WrongAnswer {
  /** Of the case, from 0. Output that goes on after the last answer counts against the last case. */
  index: number;
  /** In a table, the first wrong entry. `expected` and `actual` are then that entry's. */
  point?: Point;
  expected: string;
  /** Empty if the output ends too soon. */
  actual: string;
  /** Every answer is right, and `actual` is what follows them. */
  extra: boolean;
}

export interface Diagnosis {
  /** Null if the output is right. */
  wrong: WrongAnswer | null;
  /** `leap` is where the mistaken route through the wrong case breaks a rule. Its `to` can be off the board. */
  mistakes: { id: string; leap?: Move & { from: Point } }[];
  /** The output is right, but breaks its lines in other places. */
  otherLines: boolean;
}

export interface Test<T = string> {
  input: T;
  output: T;
}

export interface JudgeRaw extends Raw {
  judgeFormats(): FormatData[];
  judgeStressInput(format: string, seed: number, round: number): Fallible<string>;
  judgeTestPack(format: string, seed: number): Fallible<Test[]>;
  /** Reads an input and keeps it, in place of the last. The calls below are about that input. */
  judgeOpen(
    text: Uint8Array,
    format: string | undefined,
  ): Fallible<{ format: string; count: number; warnings: Problem[] }>;
  judgeClose(): void;
  /** Solves about so many points of board, and returns how many cases now have their answer. */
  judgeAdvance(area: number): Fallible<number>;
  judgeOutput(): Uint8Array;
  judgeCases(): CaseList;
  judgePuzzle(index: number): Fallible<PuzzleData>;
  judgeAccepts(output: Uint8Array): boolean;
  judgeDiagnose(output: Uint8Array): Fallible<Diagnosis>;
  judgeConfirm(output: Uint8Array, others: Test<Uint8Array>[]): Fallible<string[]>;
  judgeSmallerInputs(): string[];
}

/** `core` must come from loadFullCore. */
export function judgeRaw(core: Core): JudgeRaw {
  return core.raw as JudgeRaw;
}
