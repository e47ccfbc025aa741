// Finds an input on which a program fails, makes it small, and asks why. The core makes and judges every input.
// Nothing here runs a program: each generator yields an input, and is given what the program did with it.
import type { Ending, FullCore, Investigation } from '../wasm/full-core.ts';
import { type Causes, sampleOf } from '../wasm/judge-results.ts';
import type { Text } from '../wasm/types.ts';

export interface Plan {
  /** A format's name or a problem's id. */
  format: string;
  seed: number;
  /** Random inputs, on top of the sample and the test pack. */
  rounds: number;
  /** The time limit of a run: so many seconds, and so many more for each point of the input's boards. */
  seconds: number;
  secondsPerPoint?: number;
  /** The later rounds are left out once they have taken this long. */
  secondsForRounds?: number;
  /** Shrinking and confirming each settle for what they have after this long. Only a slow program gets there. */
  secondsForCause: number;
}

export interface Request {
  input: string;
  /** Its time limit. */
  seconds: number;
  stage: 'search' | 'shrink' | 'confirm';
  /** How many inputs the search has tried, with this one. */
  tried: number;
}

/** A runner may add facts of its own, and gets them back with a failure. */
export interface Run {
  ending: 'done' | 'crash' | 'hang' | 'flood';
  output: Text;
  seconds: number;
}

/** What the search has seen to be right. */
export interface Tally {
  inputs: number;
  cases: number;
  side: number;
  /** Whether a right output broke its lines in other places. */
  hasOtherLines: boolean;
  /** Whether one was spaced otherwise, where some judge minds that. */
  hasOtherPadding: boolean;
}

export interface Failure<R extends Run = Run> extends Causes {
  run: R;
  /** The time limit that it had. */
  seconds: number;
}

export interface Findings<R extends Run = Run> {
  tally: Tally;
  failure?: Failure<R>;
}

export type Steps<R extends Run, Result = Findings<R>> = Generator<Request, Result, R>;

/** The stress inputs that come before the test pack, and how many of them in all confirm a cause. */
const FIRST_ROUNDS = 24;
const CONFIRMING_ROUNDS = 72;
const MOST_EXPERIMENTS = 60;
/** In points of board. Larger inputs tell little more about a cause, and take long. */
const CONFIRMING_AREA = 120_000;
/** A person is asked for no more outputs than this. */
const MOST_EXCHANGES = 8;

const ENDINGS: Record<Run['ending'], Ending> = {
  done: 'done',
  crash: 'crash',
  hang: 'endless',
  flood: 'endless',
};

/** Returns a function that says whether so many seconds have passed. */
function deadlineIn(seconds = Number.POSITIVE_INFINITY): () => boolean {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() > end;
}

export class StressTest<R extends Run> {
  readonly tally: Tally = { inputs: 0, cases: 0, side: 0, hasOtherLines: false, hasOtherPadding: false };
  private readonly investigation: Investigation;
  private readonly failures = new Map<string, R>();
  /** Those that need not be run again for the sake of the cause. */
  private readonly known = new Set<string>();
  private stage: Request['stage'] = 'search';
  private tried = 0;
  private slowest = 0;
  private pack?: string[];

  constructor(
    private readonly core: FullCore,
    private readonly plan: Plan,
  ) {
    this.investigation = core.investigate(plan.format, plan.seed);
  }

  /** The whole test, for a runner that is quick. */
  *automatic(): Steps<R> {
    const input = yield* this.search();
    if (input === undefined) return this.findings();
    this.stage = 'shrink';
    const { ending } = this.failures.get(input) as R;
    yield* ending === 'hang' ? this.shrinkHang(input) : this.shrink(input, ending);
    this.stage = 'confirm';
    if (ENDINGS[ending] !== 'endless') yield* this.confirm();
    return this.findings();
  }

  /** A few inputs, for a person to run. It may begin from an output that they already have. */
  *exchange(first?: { input: string; run: R }): Steps<R> {
    if (first) this.record(first.input, first.run);
    while (this.tried < MOST_EXCHANGES) {
      const input = this.investigation.nextInput(true);
      if (input === undefined) break;
      this.tried += 1;
      const run = yield this.request(input);
      this.record(input, run);
      if (this.failures.size > 0) this.stage = 'confirm';
    }
    return this.findings();
  }

  /** Returns the first input that fails. */
  *search(): Steps<R, string | undefined> {
    for (const input of this.inputs(this.plan.rounds, this.plan.secondsForRounds)) {
      this.tried += 1;
      let run = yield this.request(input);
      // The machine may have been busy with something else.
      if (run.ending === 'hang') run = yield this.request(input);
      if (this.record(input, run)) return input;
    }
    return undefined;
  }

  /** What is known so far. */
  findings(): Findings<R> {
    const causes = this.investigation.causes();
    const run = causes && this.failures.get(causes.input);
    return {
      tally: this.tally,
      failure: run && { ...causes, run, seconds: this.request(causes.input).seconds },
    };
  }

  /** Takes the first smaller input that fails in the same way, again and again. Returns those that it took. */
  private *shrink(
    from: string,
    ending: Run['ending'],
    seconds = this.plan.secondsForCause,
  ): Steps<R, string[]> {
    const isLate = deadlineIn(seconds);
    const taken: string[] = [];
    let queue = this.investigation.smallerInputs(from);
    for (let input = queue.shift(); input && !isLate(); input = queue.shift()) {
      if (this.known.has(input)) continue;
      this.known.add(input);
      const run = yield this.hurriedRequest(input);
      const fails = run.ending === 'hang' || this.record(input, run, true);
      if (!fails || (this.failures.get(input) ?? run).ending !== ending) continue;
      taken.push(input);
      queue = this.investigation.smallerInputs(input);
    }
    return taken;
  }

  /** It shrinks under the shorter time limit, and so has to make sure. */
  private *shrinkHang(from: string): Steps<R, void> {
    const taken = yield* this.shrink(from, 'hang', this.plan.secondsForCause / 3);
    for (const input of new Set([taken[taken.length - 1], taken[(taken.length - 1) >> 1]])) {
      if (input && this.record(input, yield this.request(input), true)) return;
    }
  }

  /** Many mistakes fit one tiny input. A fair sample rules out most, and experiments settle the rest. */
  private *confirm(): Steps<R, void> {
    const { investigation, plan } = this;
    const isLate = deadlineIn(plan.secondsForCause / 2);
    for (const input of this.inputs(CONFIRMING_ROUNDS)) {
      if (isLate()) break;
      if (this.known.has(input) || investigation.searchedArea(input) > CONFIRMING_AREA) continue;
      const run = yield this.hurriedRequest(input);
      if (run.ending !== 'hang') this.record(input, run);
    }
    const isOver = deadlineIn(plan.secondsForCause / 2);
    for (let count = 0; count < MOST_EXPERIMENTS && !isOver(); count++) {
      const input = investigation.nextInput(false);
      const run = input !== undefined && (yield this.request(input));
      if (!run || ENDINGS[run.ending] === 'endless') return;
      this.record(input, run);
    }
  }

  private *inputs(rounds: number, secondsForRounds?: number): Generator<string> {
    const { core } = this;
    const { format, seed } = this.plan;
    const first = Math.min(rounds, FIRST_ROUNDS);
    yield sampleOf(core.formats(), format) as string;
    for (let round = 0; round < first; round++) yield core.stressInput(format, seed, round);
    this.pack ??= core.testPack(format, seed).map(({ input }) => input);
    yield* this.pack;
    const isLate = deadlineIn(secondsForRounds);
    for (let round = first; round < rounds && !isLate(); round++) yield core.stressInput(format, seed, round);
  }

  private request(input: string): Request {
    const { seconds, secondsPerPoint = 0 } = this.plan;
    const more = secondsPerPoint && Math.round(secondsPerPoint * this.investigation.searchedArea(input));
    return { input, seconds: seconds + more, stage: this.stage, tried: this.tried };
  }

  /** Otherwise each hang would cost the whole time limit. A hang under this one proves nothing. */
  private hurriedRequest(input: string): Request {
    const request = this.request(input);
    return { ...request, seconds: Math.min(request.seconds, Math.max(0.3, 5 * this.slowest)) };
  }

  /** Returns whether the run failed. */
  private record(input: string, run: R, isShrunk = false): boolean {
    const { tally } = this;
    const judged = this.investigation.add(input, run.output, ENDINGS[run.ending], isShrunk);
    if (this.stage !== 'search' || this.tried <= CONFIRMING_ROUNDS || judged.failed) this.known.add(input);
    if (ENDINGS[run.ending] !== 'endless') this.slowest = Math.max(this.slowest, run.seconds);
    if (judged.failed) {
      this.failures.set(input, judged.ending === 'crash' ? { ...run, ending: 'crash' } : run);
      return true;
    }
    tally.inputs += 1;
    tally.cases += judged.cases;
    tally.side = Math.max(tally.side, judged.side);
    tally.hasOtherLines ||= judged.otherLines;
    tally.hasOtherPadding ||= judged.otherPadding;
    return false;
  }
}

/** A program that passes a format may still fail one of its judges, whose inputs go further. */
export function* failureBeyond<R extends Run>(
  core: FullCore,
  plan: Plan,
): Steps<R, { problem: string; input: string } | undefined> {
  const format = core.formats().find(({ name }) => name === plan.format);
  for (const { id } of format?.problems.filter(({ isLarger }) => isLarger) ?? []) {
    const input = yield* new StressTest<R>(core, { ...plan, format: id, rounds: 0 }).search();
    if (input) return { problem: id, input: input.trim().replaceAll('\n', ' ') };
  }
  return undefined;
}
