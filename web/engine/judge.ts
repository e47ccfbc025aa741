// The judge with types and exceptions, for our own code. The public API is in judge-api.ts.
import type { Core, Text } from './core.ts';
import {
  type CaseList,
  type Diagnosis,
  type FormatData,
  type JudgeRaw,
  judgeRaw,
  type Test,
} from './judge-raw.ts';
import { unwrap } from './problems.ts';
import type { Problem, PuzzleData } from './raw.ts';

/** How many points of board are solved between two reports of progress: some tens of milliseconds. */
const SLICE = 2_000_000;

export interface JudgeSettings {
  /** Detected if left out. */
  format?: string;
  /** Called once the input is read, and then as cases are answered. Throw from it to cancel. */
  onProgress?(done: number, total: number): void;
}

export function judgeFormats(core: Core): FormatData[] {
  return judgeRaw(core).judgeFormats();
}

/** The wasm keeps one input at a time. An older one is read again when it is next asked about. */
const kept = new WeakMap<Core, Judged>();

/** An input and its answers. Making one throws for bad input. */
export class Judged {
  readonly format: string;
  readonly warnings: Problem[];
  /** The number of cases. */
  readonly count: number;
  output = '';

  /** `solveNow` is for `gradually` alone. */
  constructor(
    private readonly core: Core,
    private readonly text: Text,
    settings: JudgeSettings = {},
    solveNow = true,
  ) {
    const { format, count, warnings } = this.read(settings.format);
    this.format = format;
    this.count = count;
    this.warnings = warnings;
    if (solveNow) for (const done of this.solve()) settings.onProgress?.(done, count);
  }

  /**
   * Waits for `pause` wherever `onProgress` would be called, so that a page can breathe. `pause` must throw
   * if the core was given another input meanwhile.
   */
  static async gradually(
    core: Core,
    text: Text,
    format: string | undefined,
    pause: (done: number, total: number) => unknown,
  ): Promise<Judged> {
    const judged = new Judged(core, text, { format }, false);
    for (const done of judged.solve()) await pause(done, judged.count);
    return judged;
  }

  cases(): CaseList {
    return this.raw().judgeCases();
  }

  /** The case with this index, from 0. Throws a `limit` error if a page cannot show its board. */
  puzzle(index: number): PuzzleData {
    if (!Number.isInteger(index) || index < 0 || index >= this.count)
      throw new RangeError(`No case ${index}.`);
    return unwrap(this.raw().judgePuzzle(index));
  }

  /** Whether an output is right. Quicker than `diagnose`, which also asks why not. */
  accepts(output: Text): boolean {
    return this.raw().judgeAccepts(this.core.bytes(output));
  }

  diagnose(output: Text): Diagnosis {
    return unwrap(this.raw().judgeDiagnose(this.core.bytes(output)));
  }

  /** The ids of the mistakes that give this wrong output, and also the same program's other outputs. */
  confirm(output: Text, others: Test<Text>[]): string[] {
    const { core } = this;
    const runs = others.map((run) => ({ input: core.bytes(run.input), output: core.bytes(run.output) }));
    return unwrap(this.raw().judgeConfirm(core.bytes(output), runs));
  }

  /** For a generated input: those that are one edit smaller, smallest first. */
  smallerInputs(): string[] {
    return this.raw().judgeSmallerInputs();
  }

  /** Frees the wasm's copy now, and not only when the next input takes its place. */
  release(): void {
    if (kept.get(this.core) !== this) return;
    kept.delete(this.core);
    judgeRaw(this.core).judgeClose();
  }

  private raw(): JudgeRaw {
    if (kept.get(this.core) !== this) {
      this.read(this.format);
      Array.from(this.solve());
    }
    return judgeRaw(this.core);
  }

  private read(format: string | undefined): { format: string; count: number; warnings: Problem[] } {
    kept.delete(this.core);
    const read = unwrap(judgeRaw(this.core).judgeOpen(this.core.bytes(this.text), format));
    kept.set(this.core, this);
    return read;
  }

  /** Yields how many cases have their answer. Leaving it early frees the input. */
  private *solve(): Generator<number> {
    const raw = judgeRaw(this.core);
    let isSolved = false;
    try {
      for (let done = 0; done < this.count; done = unwrap(raw.judgeAdvance(SLICE))) yield done;
      yield this.count;
      this.output ||= new TextDecoder().decode(raw.judgeOutput());
      isSolved = true;
    } finally {
      if (!isSolved) this.release();
    }
  }
}
