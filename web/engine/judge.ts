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
  readonly output: string;
  readonly warnings: Problem[];
  /** The number of cases. */
  readonly count: number;

  constructor(
    private readonly core: Core,
    private readonly text: Text,
    settings: JudgeSettings = {},
  ) {
    const { format, count, warnings } = this.solve(settings);
    this.format = format;
    this.count = count;
    this.warnings = warnings;
    this.output = new TextDecoder().decode(judgeRaw(core).judgeOutput());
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
    if (kept.get(this.core) !== this) this.solve({ format: this.format });
    return judgeRaw(this.core);
  }

  private solve({ format, onProgress }: JudgeSettings): {
    format: string;
    count: number;
    warnings: Problem[];
  } {
    const raw = judgeRaw(this.core);
    kept.set(this.core, this);
    try {
      const read = unwrap(raw.judgeOpen(this.core.bytes(this.text), format));
      for (let done = 0; done < read.count; done = unwrap(raw.judgeAdvance(SLICE)))
        onProgress?.(done, read.count);
      onProgress?.(read.count, read.count);
      return read;
    } catch (error) {
      this.release();
      throw error;
    }
  }
}
