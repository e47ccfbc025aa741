// Finds an input on which a program fails, and makes it small. The core makes and judges every input.
import type { FullCore } from '../wasm/full-core.ts';
import type { JudgeInput } from '../wasm/judge-results.ts';
import { type Program, type Run, runProgram } from './program.ts';

/** Shrinking settles for what it has after this long, which only a slow or hanging program reaches. */
const SHRINK_SECONDS = 15;
/** The stress inputs that come before the test pack, and that join it to confirm a mistake. */
const FIRST_ROUNDS = 24;

export interface Trial {
  input: JudgeInput & { text: string; format: string };
  run: Run;
}

export class StressTest {
  /** How many inputs `find` has tried. */
  tried = 0;
  /** Whether a right output broke its lines in other places. */
  hasOtherLines = false;
  /** Whether one was spaced otherwise, where some judge minds that. */
  hasOtherPadding = false;
  private slowest = 0;
  private readonly pack: string[];

  constructor(
    private readonly core: FullCore,
    /** A format's name or a problem's id. */
    readonly format: string,
    private readonly seed: number,
    private readonly program: Program,
  ) {
    this.pack = core.testPack(format, seed).map(({ input }) => input);
  }

  async find(rounds: number): Promise<Trial | undefined> {
    for (const input of this.inputs(rounds)) {
      this.tried += 1;
      const failure = await this.failureOn(input, this.program);
      if (failure) return failure;
    }
    return undefined;
  }

  /** The smallest input found that fails in the same way. */
  async shrink(failure: Trial): Promise<Trial> {
    if (failure.run.ending !== 'hang') return this.shrinkWith(failure, this.program);
    // Each step would cost the whole time limit, so shrink under a shorter one and then make sure.
    const seconds = Math.min(this.program.seconds, Math.max(0.3, 5 * this.slowest));
    const { input } = await this.shrinkWith(failure, { ...this.program, seconds });
    return (input !== failure.input && (await this.failureOn(input.text, this.program))) || failure;
  }

  /** Many mistakes fit one tiny input. These fit it and all that the program prints for further inputs. */
  async likelyMistakes({ input: failed, run }: Trial): Promise<string[]> {
    if (run.ending !== 'done' || this.core.confirm(failed, run.output, []).length === 0) return [];
    const others: { input: string; output: Uint8Array }[] = [];
    for (const input of this.inputs(FIRST_ROUNDS)) {
      const { ending, output } = await runProgram(this.program, input);
      if (ending === 'done') others.push({ input, output });
      // Such a run says nothing about the answers, and more of them would take long.
      if (ending === 'hang' || ending === 'flood') break;
    }
    return this.core.confirm(failed, run.output, others);
  }

  private *inputs(rounds: number): Generator<string> {
    const first = Math.min(rounds, FIRST_ROUNDS);
    for (let round = 0; round < first; round++) yield this.core.stressInput(this.format, this.seed, round);
    yield* this.pack;
    for (let round = first; round < rounds; round++)
      yield this.core.stressInput(this.format, this.seed, round);
  }

  private async failureOn(text: string, program: Program): Promise<Trial | undefined> {
    const input = { text, format: this.format };
    const run = await runProgram(program, text);
    if (run.ending !== 'done') return { input, run };
    this.slowest = Math.max(this.slowest, run.seconds);
    if (!this.core.accepts(input, run.output)) return { input, run };
    const { otherLines, otherPadding } = this.core.diagnose(input, run.output);
    this.hasOtherLines ||= otherLines;
    this.hasOtherPadding ||= otherPadding;
    return undefined;
  }

  private async shrinkWith(failure: Trial, program: Program): Promise<Trial> {
    const deadline = performance.now() + SHRINK_SECONDS * 1000;
    const seen = new Set<string>();
    let best = failure;
    let queue = this.core.smallerInputs(best.input);
    for (let input = queue.shift(); input && performance.now() < deadline; input = queue.shift()) {
      if (seen.has(input)) continue;
      seen.add(input);
      const smaller = await this.failureOn(input, program);
      if (smaller?.run.ending !== failure.run.ending) continue;
      best = smaller;
      queue = this.core.smallerInputs(best.input);
    }
    return best;
  }
}
