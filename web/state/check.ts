// Checking a program: what the reader gave, how far the check has got, and its verdict.
import type { CheckResult, CheckStep, Pasted } from '../jobs/check-jobs.ts';
import type { Plan, Request, Run } from '../jobs/stress-test.ts';
import type { SolverWorker } from '../jobs/worker.ts';
import {
  type Built,
  type CodeLanguage,
  type Diagnostic,
  detectLanguage,
  LONGEST_PROGRAM,
  type Note,
  type ProgramRun,
  type RunLanguage,
  type Toolchain,
  ToolError,
} from './program.ts';

/** All that waits for a reload. */
export interface Draft {
  /** A format's name or a problem's id. */
  problem: string;
  source: string;
  /** Empty to have it detected. */
  language: CodeLanguage | '';
  /** The outputs so far, while the reader runs the program by hand. The same outputs lead to the same inputs. */
  exchange?: { first?: Pasted; runs: Pasted['run'][] };
}

export type Activity =
  | { name: 'downloading'; done: number; total: number }
  | { name: 'compiling' | 'choosing' }
  | { name: 'running' | 'asking'; request: Request };

export interface Verdict extends Partial<CheckResult<ProgramRun>> {
  name: 'passed' | 'wrong' | 'crash' | 'slow' | 'compile-error';
  /** The text that was checked. Missing if the reader ran it by hand. */
  source?: string;
  diagnostics: Diagnostic[];
  notes: Note[];
}

const VERDICTS = { done: 'wrong', crash: 'crash', hang: 'slow', flood: 'slow' } as const;

const PLAN = { seed: 1, rounds: 300, secondsForCause: 12 };
/** Several times what a textbook solution needs in a browser, so that a phone does not call it slow. */
const TIMES = {
  compiled: { seconds: 2, secondsPerPoint: 1e-6, secondsForRounds: 1 },
  python: { seconds: 4, secondsPerPoint: 4e-5, secondsForRounds: 3 },
};

/** On a judge it usually has 64 bits, and in WebAssembly 32. */
function hasLoneLong(source: string): boolean {
  return /\blong\b/.test(source.replace(/\blong\s+(long|double)\b/g, ''));
}

/** As a Chinese keyboard types them, and as the compilers write their codes. */
function blamesWideSign(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(({ isError, text }) => isError && /U\+(FF[0-5].|30[01].|201[89CD])/.test(text));
}

function verdictOf(result: CheckResult<ProgramRun>, rest: Omit<Verdict, 'name'>): Verdict {
  return { ...result, ...rest, name: result.failure ? VERDICTS[result.failure.run.ending] : 'passed' };
}

export class CheckState {
  activity?: Activity;
  verdict?: Verdict;
  /** Why the last check could not be made as it was meant. */
  trouble?: ToolError['kind'] | 'limit' | 'empty';
  private attempt?: AbortController;

  /** `toolchain` is missing where the page has no compilers. */
  constructor(
    public draft: Draft,
    private readonly worker: Pick<SolverWorker, 'run' | 'stop'>,
    private readonly toolchain: Toolchain | undefined,
    private readonly changed: () => void,
  ) {}

  get language(): CodeLanguage {
    return this.toolchain ? this.draft.language || detectLanguage(this.draft.source) : 'other';
  }

  edit(change: Partial<Draft>): void {
    if (change.problem !== undefined && change.problem !== this.draft.problem) this.reset();
    this.draft = { ...this.draft, ...change };
    if (this.draft.source.length > LONGEST_PROGRAM) this.trouble = 'limit';
    else if (this.trouble === 'limit' || this.trouble === 'empty') this.trouble = undefined;
    this.changed();
  }

  check(): void {
    const { language, toolchain, draft } = this;
    if (language === 'other' || !toolchain) this.exchange({ runs: [] });
    else if (!draft.source.trim()) this.giveUp('empty');
    else if (draft.source.length > LONGEST_PROGRAM) this.giveUp('limit');
    else this.begin((signal) => this.runCheck(toolchain, language, signal));
  }

  /** Goes through the outputs that the reader has given, and then asks for the next. */
  exchange(exchange: NonNullable<Draft['exchange']>, trouble?: CheckState['trouble']): void {
    this.begin(async (signal) => {
      this.draft = { ...this.draft, exchange };
      this.trouble = trouble;
      this.show({ name: 'choosing' });
      let step = await this.call(signal, 'beginExchange', this.plan('compiled'), exchange.first);
      for (const run of exchange.runs) if (!step.done) step = await this.call(signal, 'continueCheck', run);
      if (step.done) this.verdict = verdictOf(step.value, { diagnostics: [], notes: [] });
      this.show(step.done ? undefined : { name: 'asking', request: step.value });
    });
  }

  /** What the program did with the input that was asked about. With nothing, it takes back the last reply. */
  reply(output?: string, ending: Run['ending'] = 'done'): void {
    const { exchange = { runs: [] } } = this.draft;
    const runs =
      output === undefined ? exchange.runs.slice(0, -1) : [...exchange.runs, { output, ending, seconds: 0 }];
    this.exchange({ ...exchange, runs }, this.trouble);
  }

  /** Takes up an exchange that a reload has interrupted. */
  resume(): void {
    if (this.draft.exchange) this.exchange(this.draft.exchange);
  }

  cancel(): void {
    this.reset();
    this.changed();
  }

  private giveUp(trouble: CheckState['trouble']): void {
    this.reset();
    this.trouble = trouble;
    this.changed();
  }

  private reset(): void {
    if (this.activity && this.activity.name !== 'asking') this.worker.stop();
    this.attempt?.abort();
    this.toolchain?.stop();
    this.draft = { ...this.draft, exchange: undefined };
    this.activity = this.verdict = this.trouble = undefined;
  }

  private begin(act: (signal: AbortSignal) => Promise<void>): void {
    this.reset();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    act(signal).catch((error) => {
      if (signal.aborted) return;
      const kind = error instanceof ToolError ? error.kind : 'failed';
      if (kind === 'missing' || kind === 'unsupported') return this.exchange({ runs: [] }, kind);
      this.giveUp(kind);
      if (!(error instanceof ToolError)) throw error;
    });
  }

  private show(activity?: Activity): void {
    this.activity = activity;
    this.changed();
  }

  private plan(kind: keyof typeof TIMES): Plan {
    return { ...PLAN, ...TIMES[kind], format: this.draft.problem };
  }

  private call(signal: AbortSignal, name: string, ...args: unknown[]): Promise<CheckStep<ProgramRun>> {
    return new Promise((resolve, reject) => {
      if (signal.aborted) return reject(new ToolError('failed'));
      this.worker.run({ name, subject: null, args }, (report) => {
        if (!('reply' in report)) return;
        if (report.reply.problem || signal.aborted) reject(new ToolError('failed'));
        else resolve(report.reply.value as CheckStep<ProgramRun>);
      });
    });
  }

  private async runCheck(toolchain: Toolchain, language: RunLanguage, signal: AbortSignal): Promise<void> {
    const { source } = this.draft;
    const show = (activity?: Activity): void => void (signal.aborted || this.show(activity));
    show({ name: 'compiling' });
    // Many programs that include only C's headers are meant as C++.
    const languages: RunLanguage[] = language === 'c' && !this.draft.language ? ['c', 'cpp'] : [language];
    const built = await toolchain.build(source, languages, signal, {
      downloading: (done, total) => show({ name: 'downloading', done, total }),
      compiling: () => show({ name: 'compiling' }),
    });
    const notes: Note[] = built.language === language ? built.notes : [['as-cpp'], ...built.notes];
    const result = built.program && (await this.test(built, built.program, notes, signal));
    if (signal.aborted) return;
    if (result?.failure?.mistakes.some(({ id }) => id === 'int-overflow') && hasLoneLong(source))
      notes.push(['long']);
    if (blamesWideSign(built.diagnostics)) notes.push(['wide-sign']);
    const rest = { source, diagnostics: built.diagnostics, notes };
    this.verdict = result ? verdictOf(result, rest) : { ...rest, name: 'compile-error' };
    toolchain.stop();
    show();
  }

  private async test(
    { language }: Built,
    program: NonNullable<Built['program']>,
    notes: Note[],
    signal: AbortSignal,
  ): Promise<CheckResult<ProgramRun>> {
    const files = new Set<string>();
    let step = await this.call(
      signal,
      'beginCheck',
      this.plan(language === 'python' ? 'python' : 'compiled'),
    );
    while (!step.done) {
      this.show({ name: 'running', request: step.value });
      const run = await program.run(step.value.input, step.value.seconds);
      for (const name of run.files) files.add(name);
      step = await this.call(signal, 'continueCheck', run);
    }
    if (files.size > 0) notes.push(['files', [...files].slice(0, 4).join(', ')]);
    const run = step.value.failure?.run;
    if (run?.fault) run.fault = await program.locate(run.fault);
    return step.value;
  }
}
