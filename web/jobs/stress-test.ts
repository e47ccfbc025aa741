// Finds an input on which a program fails, makes it small, and asks why. The core makes and judges every input.
// Nothing here runs a program: each generator yields an input, and is given what the program did with it.
import type { Ending, FullCore, Investigation } from '../wasm/full-core.ts';
import type { Causes } from '../wasm/judge-results.ts';
import type { Text } from '../wasm/types.ts';
import { Inputs, type Plan, secondsFor } from './stress-plan.ts';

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
  /** `skipped` says nothing of the program: the runner has met a limit of its own. */
  ending: 'done' | 'crash' | 'hang' | 'flood' | 'skipped';
  /** It crashed for want of stack or memory. */
  isExhausted?: boolean;
  /** It was seen to use an index outside an array. */
  hasStrayed?: boolean;
  output: Text;
  seconds: number;
  /** What it was really run on, if that may not be what is asked for now. */
  input?: string;
}

/** What the search has seen to be right. */
export interface Tally {
  inputs: number;
  cases: number;
  side: number;
  /** The longest run, and the problem's own limit for it. */
  seconds: number;
  limit: number;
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
/** However long they take, within the time for the cause. */
const LEAST_CONFIRMING = 24;
/** After so many runs that say nothing, no more are likely to. */
const MOST_SKIPPED = 8;
const MOST_EXPERIMENTS = 60;
/** In points of board. Larger inputs tell little more about a cause, and take long. */
const CONFIRMING_AREA = 120_000;
/** A person is asked for no more outputs than this. */
const MOST_EXCHANGES = 8;

function endingOf({ ending, isExhausted, hasStrayed }: Run): Ending {
  if (ending === 'crash' && isExhausted) return 'exhausted';
  if (ending === 'crash') return hasStrayed ? 'strayed' : 'crash';
  return ending === 'done' ? 'done' : 'endless';
}

export class StressTest<R extends Run> {
  readonly tally: Tally;
  private readonly investigation: Investigation;
  private readonly inputs: Inputs;
  private readonly failures = new Map<string, R>();
  /** Those that need not be run again for the sake of the cause. */
  private readonly known = new Set<string>();
  private stage: Request['stage'] = 'search';
  private tried = 0;
  private slowest = 0;
  private spent = 0;

  constructor(
    core: FullCore,
    private readonly plan: Plan,
  ) {
    this.investigation = core.investigate(plan.format, plan.seed);
    this.inputs = new Inputs(core, plan, this.investigation);
    const limit = this.investigation.timeLimit()[plan.isPython ? 'pythonSeconds' : 'seconds'];
    this.tally = {
      inputs: 0,
      cases: 0,
      side: 0,
      seconds: 0,
      limit,
      hasOtherLines: false,
      hasOtherPadding: false,
    };
  }

  /** The whole test, for a runner that is quick. */
  *automatic(): Steps<R> {
    const input = yield* this.search();
    if (input === undefined) return this.findings();
    this.stage = 'shrink';
    const run = this.failures.get(input) as R;
    // No replay can imitate a run that used up its time or memory, and each one takes long.
    const isCostly = run.isExhausted || endingOf(run) === 'endless';
    const seconds = this.plan.secondsForCause / (isCostly ? 6 : 1);
    yield* run.ending === 'hang' ? this.shrinkHang(input, seconds) : this.shrink(input, run.ending, seconds);
    this.stage = 'confirm';
    yield* isCostly ? this.findCase() : this.confirm();
    return this.findings();
  }

  /** A few inputs, for a person to run. It may begin from an output that they already have. */
  *exchange(first?: R): Steps<R> {
    if (first?.input) this.record(first.input, first);
    while (this.tried < MOST_EXCHANGES) {
      const input = this.investigation.nextInput(true);
      if (input === undefined) break;
      if (this.failures.size > 0) this.stage = 'confirm';
      this.tried += 1;
      const run = yield this.request(input);
      this.record(run.input ?? input, run);
    }
    return this.findings();
  }

  /** Returns the first input that fails. */
  *search(): Steps<R, string | undefined> {
    let skipped = 0;
    for (const input of this.searchedInputs()) {
      this.tried += 1;
      let run = yield* this.run(this.request(input));
      if (run.ending === 'hang' && this.plan.isClocked) run = yield* this.run(this.request(input));
      if (this.record(input, run)) return input;
      if (run.ending === 'skipped' && ++skipped === MOST_SKIPPED) break;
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
  private *shrink(from: string, ending: Run['ending'], seconds: number): Steps<R, string[]> {
    const isLate = this.deadlineIn(seconds);
    const taken: string[] = [];
    let queue = this.investigation.smallerInputs(from);
    for (let input = queue.shift(); input && !isLate(); input = queue.shift()) {
      if (this.known.has(input)) continue;
      this.known.add(input);
      const run = yield* this.run(this.hurriedRequest(input));
      const fails = run.ending === 'hang' || this.record(input, run, true);
      if (!fails || (this.failures.get(input) ?? run).ending !== ending) continue;
      taken.push(input);
      queue = this.investigation.smallerInputs(input);
    }
    return taken;
  }

  /** It shrinks under the shorter time limit, and so has to make sure, if there is time for that. */
  private *shrinkHang(from: string, seconds: number): Steps<R, void> {
    if (2 * this.request(from).seconds > this.plan.secondsForCause) return;
    const taken = yield* this.shrink(from, 'hang', seconds);
    for (const input of new Set([taken[taken.length - 1], taken[(taken.length - 1) >> 1]])) {
      if (input && this.record(input, yield* this.run(this.request(input)), true)) return;
    }
  }

  /** The cases that end by themselves are not to blame. */
  private *findCase(): Steps<R, void> {
    for (const input of this.investigation.suspectInputs()) {
      const run = yield* this.run(this.hurriedRequest(input));
      if (run.ending !== 'hang') this.record(input, run, true);
    }
  }

  /** Many mistakes fit one tiny input. A fair sample rules out most, and experiments settle the rest. */
  private *confirm(): Steps<R, void> {
    const { investigation, plan } = this;
    const [hasEnough, isLate] = [
      this.deadlineIn(plan.secondsForSample),
      this.deadlineIn(plan.secondsForCause / 2),
    ];
    const sample = [
      ...this.inputs.first(FIRST_ROUNDS),
      ...this.inputs.rounds(FIRST_ROUNDS, CONFIRMING_ROUNDS),
    ];
    const fresh = sample.filter(
      (input) => !this.known.has(input) && investigation.searchedArea(input) <= CONFIRMING_AREA,
    );
    for (const [count, input] of this.inputs.smallestFirst(fresh).entries()) {
      if (isLate() || (count >= LEAST_CONFIRMING && hasEnough())) break;
      const run = yield* this.run(this.hurriedRequest(input));
      if (run.ending !== 'hang') this.record(input, run);
    }
    const isOver = this.deadlineIn(plan.secondsForCause / 2);
    for (let count = 0; count < MOST_EXPERIMENTS && !isOver(); count++) {
      const input = investigation.nextInput(false);
      const run = input !== undefined && (yield* this.run(this.request(input)));
      if (!run || endingOf(run) === 'endless') return;
      this.record(input, run);
    }
  }

  private *searchedInputs(): Generator<string> {
    const { rounds, secondsForRounds } = this.plan;
    const first = Math.min(rounds, FIRST_ROUNDS);
    yield* this.inputs.first(first);
    const isLate = this.deadlineIn(secondsForRounds);
    const later = this.inputs.rounds(first, rounds);
    for (const input of secondsForRounds ? this.inputs.smallestFirst([...later]) : later)
      if (!isLate()) yield input;
  }

  private request(input: string): Request {
    const { plan, stage, tried } = this;
    const area = this.investigation.searchedArea(input);
    return { input, seconds: secondsFor(plan, this.tally.limit, area), stage, tried };
  }

  /** Otherwise each hang would cost the whole time limit. A hang under this one proves nothing. */
  private hurriedRequest(input: string): Request {
    const request = this.request(input);
    return {
      ...request,
      seconds: Math.min(request.seconds, Math.max(this.plan.hurriedSeconds, 5 * this.slowest)),
    };
  }

  private *run(request: Request): Steps<R, R> {
    const run = yield request;
    this.spent += run.seconds + this.plan.secondsPerRun;
    return run;
  }

  /** Returns a function that says whether the runs since now have taken so many seconds. */
  private deadlineIn(seconds = Number.POSITIVE_INFINITY): () => boolean {
    const end = this.spent + seconds;
    return () => this.spent > end;
  }

  /** Returns whether the run failed. */
  private record(input: string, run: R, isShrunk = false): boolean {
    if (run.ending === 'skipped') return false;
    const { tally } = this;
    const judged = this.investigation.add(input, run.output, endingOf(run), isShrunk);
    if (this.stage !== 'search' || this.tried <= CONFIRMING_ROUNDS || judged.failed) this.known.add(input);
    if (endingOf(run) !== 'endless') this.slowest = Math.max(this.slowest, run.seconds);
    if (judged.failed) {
      this.failures.set(input, judged.ending === 'crash' ? { ...run, ending: 'crash' } : run);
      return true;
    }
    tally.inputs += 1;
    tally.cases += judged.cases;
    tally.side = Math.max(tally.side, judged.side);
    tally.seconds = Math.max(tally.seconds, run.seconds);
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
