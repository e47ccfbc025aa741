// The whole core: what a board needs, the open-board formulas, and the judge.
import createModule, {
  type Exported,
  type Judged,
  type MainModule,
  type OpenInput,
  type ProgramPiece,
  type TimeLimit,
  type Investigation as WasmInvestigation,
} from 'embind:full';
import readWasm from 'wasm:full';
import { Core } from './core.ts';
import { HandleCache } from './handles.ts';
import {
  type Answer,
  type CaseList,
  type Causes,
  type Diagnosis,
  type FormatData,
  type Inference,
  type JudgeInput,
  PACK_LAYOUTS,
  type PackLayout,
  type Statement,
} from './judge-results.ts';
import { loader } from './load.ts';
import { refuse } from './problems.ts';
import type { TraceCalls } from './traces.ts';
import type { PuzzleData, Text } from './types.ts';

export type { Exported, Judged, TimeLimit };

/** The function that a problem takes in place of a program. */
export interface Signature {
  problem: string;
  name: string;
  parameters: { name: string; type: 'number' | 'point' | 'numbers' | 'characters' }[];
  /** It may then print the route instead. */
  returnsRoute: boolean;
  /** A whole program that reads the input will do too. */
  takesProgram: boolean;
}

/** A program's input and its output. */
export interface Test<T = string> {
  input: T;
  output: T;
}

/**
 * `endless` is past the limit on time or on output. `exhausted` is out of stack or of memory: a crash for which
 * no array is to blame.
 */
export type Ending = Judged['ending'];

/** What a person may paste by accident in place of an output. */
export type Slip = NonNullable<ReturnType<WasmInvestigation['slipIn']>>;

/** All that the core knows of one program's runs. */
export interface Investigation {
  add(input: Text, output: Text, ending: Ending, isShrunk?: boolean): Judged;
  /** The input that would tell the most. `isBrief` spares a person the runs that only sharpen a figure. */
  nextInput(isBrief: boolean): string | undefined;
  /**
   * If the failure to be shown did not end well, and it is not known on which case: a few inputs that each try one.
   * Only the runs that end need be added.
   */
  suspectInputs(): string[];
  /** Missing if no run has failed. */
  causes(): Causes | undefined;
  /** For a generated input: those that are one edit smaller, smallest first. */
  smallerInputs(input: string): string[];
  /** About how many points a search goes over. */
  searchedArea(input: string): number;
  /** A bare format has the most generous limits of its problems. */
  timeLimit(): TimeLimit;
  /** Whether a text, just as it was pasted, is something other than an output for this input. */
  slipIn(input: string, pasted: string): Slip | undefined;
}

/** Cases answered, and cases in all. */
export type Progress = [done: number, total: number];

export const DEFAULT_SEED = 1;
/** How many points of board are solved between two reports of progress: some tens of milliseconds. */
const SLICE = 2_000_000;

/** A number too large for the wasm would wrap round, so it becomes one that fits and is past the limit. */
const toInt64 = (value: bigint): bigint => (BigInt.asIntN(64, value) === value ? value : 1n << 62n);

/** The wasm holds one judge input at a time. Any call about another reads and solves that one first. */
export class FullCore extends Core<MainModule> {
  private readonly answers = new WeakMap<JudgeInput, Answer>();
  private readonly inputs = new HandleCache<JudgeInput, OpenInput>(this.module);
  private readonly investigations = new HandleCache<object, WasmInvestigation>(this.module);
  private lastSolved?: OpenInput;

  get traces(): TraceCalls {
    return this.wasm;
  }

  openSteps(piece: string, dRow: bigint, dCol: bigint): bigint {
    return this.wasm.openSteps(piece, toInt64(dRow), toInt64(dCol));
  }

  readLeapArrays(program: string): ProgramPiece {
    return this.wasm.readLeapArrays(this.bytes(program));
  }

  formats(): FormatData[] {
    // The core gives only the kinds of `coords` and `question` that the type lists.
    return this.wasm.formats() as FormatData[];
  }

  /** Here and below, a `format` is a format's name, a problem's id, or a whole description. */
  formatData(format: string): FormatData {
    return this.wasm.formatData(format) as FormatData;
  }

  /** `given` has the lines of a description that the user has settled. */
  infer(samples: readonly Test<Text>[], given = ''): Inference {
    const files = samples.map(({ input, output }) => ({
      input: this.bytes(input),
      output: this.bytes(output),
    }));
    return this.wasm.infer(files, given);
  }

  readStatement(text: Text): Statement {
    return this.wasm.readStatement(this.bytes(text));
  }

  /** The one `format` for what a caller has named or described. Throws if they are unknown or invalid, or clash. */
  chooseFormat(
    format: string | undefined,
    problem: string | undefined,
    description?: Text,
  ): string | undefined {
    if (description === undefined) return this.wasm.chooseFormat(format, problem);
    if (format !== undefined || problem !== undefined) refuse('bad-argument.described');
    return this.wasm.chooseDescription(this.bytes(description));
  }

  /** In each format that can say exactly this puzzle. */
  exportPuzzle(puzzle: PuzzleData): Exported[] {
    return this.wasm.exportPuzzle(puzzle);
  }

  /** Of the problems that take a function. */
  signatures(): Signature[] {
    return this.wasm.signatures() as Signature[];
  }

  /** For such a problem: the arguments of each case, as JSON. */
  callsIn(problem: string, input: string): string[][] {
    return this.wasm.callsIn(problem, input).map((call) => call.arguments);
  }

  /** The same format, seed and round always give the same input. */
  stressInput(format: string, seed: number, round: number): string {
    return this.wasm.stressInput(format, seed, round);
  }

  /** From tiny to the problem's maximum. */
  testPack(format: string, seed = DEFAULT_SEED): Test[] {
    return this.wasm.testPack(format, seed);
  }

  /** The same as files, by path. */
  testPackFiles(format: string, layout: PackLayout, seed = DEFAULT_SEED): Map<string, string> {
    const files = new Map<string, string>();
    this.testPack(format, seed).forEach(({ input, output }, i) => {
      const [inputPath, outputPath] = PACK_LAYOUTS[layout](i + 1);
      files.set(inputPath, input).set(outputPath, output);
    });
    return files;
  }

  /** Solves an input a slice at a time, unless it is held and solved. Stop if another is asked about meanwhile. */
  *solveGradually(input: JudgeInput): Generator<Progress, OpenInput> {
    const held = this.inputs.get(input);
    if (held && held === this.lastSolved) return held;
    const open = this.inputs.add(input, () => this.wasm.openInput(this.bytes(input.text), input.format));
    const count = open.count();
    for (let done = 0; done < count; done = open.advance(SLICE)) yield [done, count];
    yield [count, count];
    this.lastSolved = open;
    return open;
  }

  answer(input: JudgeInput): Answer {
    if (!this.answers.has(input)) {
      const answer = this.answerInBytes(input);
      this.answers.set(input, { ...answer, output: new TextDecoder().decode(answer.output) });
    }
    return this.answers.get(input) as Answer;
  }

  /** The output is not copied out of the wasm, so it is valid only until the next call. */
  answerInBytes(input: JudgeInput): Omit<Answer, 'output'> & { output: Uint8Array } {
    const open = this.solved(input);
    return { format: open.format(), count: open.count(), warnings: open.warnings(), output: open.output() };
  }

  cases(input: JudgeInput): CaseList {
    return this.solved(input).cases();
  }

  /** The case with this index, from 0. Throws a `limit` error if a page cannot show its board. */
  casePuzzle(input: JudgeInput, index: number): PuzzleData {
    if (!Number.isInteger(index) || index < 0 || index >= this.solved(input).count())
      throw new RangeError(`No case ${index}.`);
    return this.solved(input).puzzle(index);
  }

  diagnose(input: JudgeInput, output: Text): Diagnosis {
    return this.solved(input).diagnose(this.bytes(output));
  }

  /** The wasm holds one at a time, so this ends the last. */
  investigate(format: string, seed: number): Investigation {
    const program = this.investigations.add({}, () => this.wasm.investigate(format, seed));
    return {
      add: (input, output, ending, isShrunk = false) =>
        program.add(this.bytes(input), this.bytes(output), ending, isShrunk),
      nextInput: (isBrief) => program.nextInput(isBrief),
      suspectInputs: () => program.suspectInputs(),
      causes: () => program.causes(),
      smallerInputs: (input) => program.smallerInputs(this.bytes(input)),
      searchedArea: (input) => program.searchedArea(this.bytes(input)),
      timeLimit: () => program.timeLimit(),
      slipIn: (input, pasted) => program.slipIn(this.bytes(input), this.bytes(pasted)),
    };
  }

  /** A console's text, without the lines that an IDE adds after a run, and without its echo of `input`. */
  withoutConsoleFooter(output: string, input = ''): string {
    return this.wasm.withoutConsoleText(this.bytes(output), this.bytes(input));
  }

  /** Frees the wasm's input now, and not only when the next takes its place. */
  releaseInput(): void {
    this.inputs.clear();
  }

  private solved(input: JudgeInput): OpenInput {
    const solving = this.solveGradually(input);
    for (;;) {
      const step = solving.next();
      if (step.done) return step.value;
    }
  }
}

export const loadFullCore = loader(createModule, readWasm, (module) => new FullCore(module));
