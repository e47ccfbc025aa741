// Finds an input on which a program fails, and makes it small. The core makes and judges every input.
import type { Core } from '../engine/core.ts';
import { Judged } from '../engine/judge.ts';
import { packTests, stressInput } from '../engine/judge-tests.ts';
import { type Program, type Run, runProgram } from './program.ts';

/** Shrinking settles for what it has after this long, which only a slow or hanging program reaches. */
const SHRINK_SECONDS = 15;
/** The stress inputs that come before the test pack, and that join it to confirm a mistake. */
const FIRST_ROUNDS = 24;

export interface Trial {
  input: string;
  right: Judged;
  run: Run;
}

export class StressTest {
  /** How many inputs `find` has tried. */
  tried = 0;
  /** Whether a right output broke its lines in other places. */
  hasOtherLines = false;
  private slowest = 0;
  private readonly pack: string[];

  constructor(
    private readonly core: Core,
    private readonly format: string,
    private readonly seed: number,
    private readonly program: Program,
  ) {
    this.pack = packTests(core, format, seed).map(({ input }) => input);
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
    return (input !== failure.input && (await this.failureOn(input, this.program))) || failure;
  }

  /** Many mistakes fit one tiny input. These fit it and all that the program prints for further inputs. */
  async likelyMistakes({ right, run }: Trial): Promise<string[]> {
    if (run.ending !== 'done' || right.confirm(run.output, []).length === 0) return [];
    const others: { input: string; output: Uint8Array }[] = [];
    for (const input of this.inputs(FIRST_ROUNDS)) {
      const { ending, output } = await runProgram(this.program, input);
      if (ending === 'done') others.push({ input, output });
      // Such a run says nothing about the answers, and more of them would take long.
      if (ending === 'hang' || ending === 'flood') break;
    }
    return right.confirm(run.output, others);
  }

  private *inputs(rounds: number): Generator<string> {
    const first = Math.min(rounds, FIRST_ROUNDS);
    for (let round = 0; round < first; round++) yield stressInput(this.core, this.format, this.seed, round);
    yield* this.pack;
    for (let round = first; round < rounds; round++)
      yield stressInput(this.core, this.format, this.seed, round);
  }

  private async failureOn(input: string, program: Program): Promise<Trial | undefined> {
    const right = new Judged(this.core, input, { format: this.format });
    const run = await runProgram(program, input);
    if (run.ending !== 'done') return { input, right, run };
    this.slowest = Math.max(this.slowest, run.seconds);
    if (!right.accepts(run.output)) return { input, right, run };
    this.hasOtherLines ||= right.diagnose(run.output).otherLines;
    return undefined;
  }

  private async shrinkWith(failure: Trial, program: Program): Promise<Trial> {
    const deadline = performance.now() + SHRINK_SECONDS * 1000;
    const seen = new Set<string>();
    let best = failure;
    let queue = best.right.smallerInputs();
    for (let input = queue.shift(); input && performance.now() < deadline; input = queue.shift()) {
      if (seen.has(input)) continue;
      seen.add(input);
      const smaller = await this.failureOn(input, program);
      if (smaller?.run.ending !== failure.run.ending) continue;
      best = smaller;
      queue = best.right.smallerInputs();
    }
    return best;
  }
}
