// One check of a program in the page: from its source to the verdict that a judge would most likely give.
import type { CheckResult, CheckStep } from '../jobs/check-jobs.ts';
import type { Pace, Plan } from '../jobs/stress-plan.ts';
import type { Failure, Request } from '../jobs/stress-test.ts';
import type {
  Built,
  Diagnostic,
  Finding,
  Probe,
  Program,
  ProgramRun,
  RunLanguage,
  RunOrder,
} from './program.ts';

export type VerdictName = 'passed' | 'wrong' | 'crash' | 'slow' | 'compile-error' | 'unchecked';

/** What it takes to run a program again as its check did. */
export interface Rerun extends Pick<Program, 'startTracer'> {
  plan: Plan;
  hasStandIns: boolean;
}

export interface ProgramVerdict extends Partial<CheckResult<ProgramRun>> {
  name: VerdictName;
  /** The text that was checked. Missing if the reader ran it by hand. */
  source?: string;
  /** For a function: the input that fails, as code. */
  calls?: string;
  diagnostics: Diagnostic[];
  /** Why a judge gives this verdict whatever the answers. Those were still checked, as if these were mended. */
  objections: Finding[];
  /** Those that a changed run has proved. */
  causes: Finding[];
  /** What else was found. */
  notes: Finding[];
  /** Why it is `unchecked`. */
  obstacle?: Finding;
  /** Missing unless the page has run the program. */
  rerun?: Rerun;
}

export const NOTHING_FOUND = { diagnostics: [], objections: [], causes: [], notes: [] };

/** Runs a job of CHECK_JOBS in the judge's worker. */
export type CallJob = <Value>(name: string, ...args: unknown[]) => Promise<Value>;

const NAMES = { done: 'wrong', crash: 'crash', hang: 'slow', flood: 'slow', skipped: 'unchecked' } as const;

/** In a judge's seconds. The page takes about twice as long over C and C++, three times over Python, and ten over JavaScript. */
const PACES = {
  compiled: { secondsPerRun: 5e-4, secondsForRounds: 0.4, secondsForSample: 0.1, secondsForCause: 4 },
  python: { secondsPerRun: 1e-3, secondsForRounds: 0.15, secondsForSample: 0.08, secondsForCause: 2.5 },
  javascript: {
    secondsPerRun: 2e-4,
    secondsForRounds: 0.08,
    secondsForSample: 0.03,
    secondsForCause: 0.8,
    leastSeconds: 1,
    hurriedSeconds: 0.03,
  },
};
const PACE: Pick<Pace, 'leastSeconds' | 'hurriedSeconds'> = { leastSeconds: 1.5, hurriedSeconds: 0.1 };
const MOST_NOTES = 4;
/** These probes cannot point at a line. They show only in that the run changes. */
const PLACELESS: Probe[] = ['uninitialised', 'mixed-streams'];

export function planFor(format: string, language: RunLanguage = 'cpp'): Plan {
  const pace = PACES[language === 'c' || language === 'cpp' ? 'compiled' : language];
  return { format, seed: 1, rounds: 300, isPython: language === 'python', ...PACE, ...pace };
}

/** Of the answers alone. */
export function nameFor(failure: Failure | undefined): VerdictName {
  return failure ? NAMES[failure.run.ending] : 'passed';
}

export function endAlike(a: ProgramRun, b: ProgramRun): boolean {
  return (
    a.ending === b.ending &&
    a.output.length === b.output.length &&
    a.output.every((byte, at) => byte === b.output[at])
  );
}

/** As a Chinese keyboard types them, and as the compilers write their codes. */
function blamesWideSign(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(({ isError, text }) => isError && /U\+(FF[0-5].|30[01].|201[89CD])/.test(text));
}

class Examination {
  private hasStandIns = false;
  /** If a judge's lack of files makes it fail: how it then ends. */
  private withoutFiles?: ProgramRun;
  private obstacle?: Finding;
  /** The first at each place. */
  private readonly remarks = new Map<string, Finding>();
  private first?: { order: RunOrder; run: ProgramRun };

  constructor(
    private readonly program: Program,
    private readonly plan: Plan,
    private readonly call: CallJob,
  ) {}

  async verdict(reading: Built, listen: (request: Request) => void): Promise<ProgramVerdict> {
    const { failure: found, ...rest } = await this.test(listen);
    const obstacle = found ? reading.doubt : this.obstacle;
    const failure = obstacle ? undefined : found;
    if (failure?.run.fault) failure.run.fault = await this.program.locate(failure.run.fault);
    const causes = failure ? await this.probe(failure) : [];
    if (!found) await this.tryRubbish();
    const { plan, hasStandIns, program } = this;
    const files = this.withoutFiles?.files.slice(0, 4).join(', ');
    return {
      ...rest,
      failure,
      name: this.nameForObjections(reading.objections) ?? (obstacle ? 'unchecked' : nameFor(failure)),
      diagnostics: reading.diagnostics,
      objections: [...reading.objections, ...(files ? [{ kind: 'files' as const, text: files }] : [])],
      causes,
      notes: [...reading.notes, ...(await this.notes(failure?.run))],
      obstacle,
      rerun: obstacle ? undefined : { plan, hasStandIns, startTracer: program.startTracer },
    };
  }

  private nameForObjections(objections: Finding[]): VerdictName | undefined {
    if (objections.some(({ kind }) => kind !== 'void-main')) return 'compile-error';
    if (this.withoutFiles) return NAMES[this.withoutFiles.ending];
    return objections.length > 0 ? 'crash' : undefined;
  }

  private async test(listen: (request: Request) => void): Promise<CheckResult<ProgramRun>> {
    let step = await this.call<CheckStep<ProgramRun>>('beginCheck', this.plan);
    while (!step.done) {
      listen(step.value);
      const order = { input: step.value.input, seconds: step.value.seconds };
      const run = await (this.first ? this.run(order) : this.runFirst(order));
      this.first ??= { order, run };
      if (run.ending === 'skipped') this.obstacle ??= run.fault;
      for (const remark of run.remarks) this.note(remark);
      const hasStrayed = run.remarks.some(({ kind }) => kind === 'stray');
      step = await this.call('continueCheck', { ...run, hasStrayed });
    }
    return step.value;
  }

  private run(order: RunOrder): Promise<ProgramRun> {
    return this.program.run({ ...order, hasStandIns: this.hasStandIns });
  }

  /** A program that fails for want of its files gets them from here on, so that its answers can be checked too. */
  private async runFirst(order: RunOrder): Promise<ProgramRun> {
    const run = await this.run(order);
    if (run.files.length === 0 || (await this.isRight(order.input, run))) return run;
    const withFiles = await this.program.run({ ...order, hasStandIns: true });
    if (endAlike(run, withFiles)) return run;
    this.hasStandIns = true;
    this.withoutFiles = run;
    return withFiles;
  }

  private async isRight(input: string, run: ProgramRun): Promise<boolean> {
    return run.ending === 'done' && this.call('isRightOutput', this.plan.format, input, run.output);
  }

  private note(remark: Finding): void {
    const place = `${remark.kind} ${remark.line}`;
    if (!this.remarks.has(place) && this.remarks.size < MOST_NOTES) this.remarks.set(place, remark);
  }

  /** After a crash on an index, other bad indexes would only say the same. */
  private async notes({ fault, remarks = [] }: Partial<ProgramRun> = {}): Promise<Finding[]> {
    // What happened on the input that is shown matters most.
    const others = [...this.remarks.values()];
    this.remarks.clear();
    for (const remark of [...remarks, ...others]) this.note(remark);
    const located: Finding[] = [];
    for (const remark of this.remarks.values()) located.push(await this.program.locate(remark));
    return located.filter(
      ({ kind }) => kind !== 'stray' || (fault?.kind !== 'index' && fault?.kind !== 'element'),
    );
  }

  /** A mistake is a cause if mending it makes the failing input right, or if the run is seen to trip over it. */
  private async probe({ input, run: failed }: Failure<ProgramRun>): Promise<Finding[]> {
    const causes: Finding[] = [];
    const isEndless = NAMES[failed.ending] === 'slow';
    // Watching every index makes a program many times slower.
    const seconds = isEndless ? PACE.hurriedSeconds : Math.min(0.3, 0.02 + 30 * failed.seconds);
    const unchanged = isEndless ? failed : await this.run({ input, seconds });
    for (const probe of this.program.probes) {
      const run = await this.run({ input, seconds, probe });
      const differs = run.ending !== 'hang' && !endAlike(run, unchanged);
      const found =
        run.remarks.find(({ kind }) => kind === probe) ??
        (differs && PLACELESS.includes(probe) ? { kind: probe } : undefined);
      if (found?.isHarmful || (found && (await this.isRight(input, run)))) causes.push(found);
      else if (found) this.note(found);
    }
    return causes;
  }

  /** A large local array is usually all zeros on a judge, and a program that counts on it passes by luck. */
  private async tryRubbish(): Promise<void> {
    const { first, program } = this;
    if (first?.run.ending !== 'done' || !program.probes.includes('uninitialised')) return;
    const seconds = PACE.hurriedSeconds + 2 * first.run.seconds;
    if (!endAlike(first.run, await this.run({ ...first.order, seconds, probe: 'lucky-zeros' })))
      this.note({ kind: 'lucky-zeros' });
  }
}

export async function examine(
  built: Built,
  format: string,
  call: CallJob,
  listen: (request: Request) => void,
): Promise<ProgramVerdict> {
  const { program, language, diagnostics, notes } = built;
  if (program) return new Examination(program, planFor(format, language), call).verdict(built, listen);
  const signs: Finding[] = blamesWideSign(diagnostics) ? [{ kind: 'wide-sign' }] : [];
  return { ...NOTHING_FOUND, name: 'compile-error', diagnostics, notes: [...notes, ...signs] };
}
