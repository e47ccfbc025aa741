import { type Job, type Kind, type Outcome, type Progress, type Report, sameJob } from './jobs.ts';
import { Runner } from './runner.ts';

/** Milliseconds. Quicker work shows no progress, and is left to finish even if nobody wants it any more. */
const PATIENCE = 250;

/** Works through the jobs that are wanted now, in order, and keeps the latest outcome of each kind. */
export class Agenda {
  private readonly runner = new Runner();
  private readonly finished = new Map<Kind, { job: Job; outcome: Outcome }>();
  private running?: { job: Job; isSlow: boolean; progress?: Progress };
  private cancelled?: Job;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly wanted: () => Job[],
    private readonly changed: (finished?: Kind) => void,
  ) {}

  /** The job under way, once it has taken long enough to tell the reader. */
  get slow(): { job: Job; progress?: Progress } | undefined {
    return this.running?.isSlow ? this.running : undefined;
  }

  /** The job that the reader cancelled, for as long as it is still wanted. */
  get stopped(): Job | undefined {
    return this.wanted().find((job) => sameJob(job, this.cancelled));
  }

  /** It may be that of an earlier job, which spares the page a flicker at every key. */
  latest<K extends Kind>(kind: K): (Outcome<K> & { job: Job }) | undefined {
    const found = this.finished.get(kind);
    return found && { ...(found.outcome as Outcome<K>), job: found.job };
  }

  isDone(job: Job): boolean {
    return sameJob(job, this.finished.get(job.kind)?.job);
  }

  forget(...kinds: Kind[]): void {
    for (const kind of kinds) this.finished.delete(kind);
  }

  /** Call it whenever what is wanted may have changed. */
  review(): void {
    if (this.slow) this.dropOutdated();
    if (this.slow && !this.isWanted(this.slow.job)) this.halt();
    if (this.running) return;
    const job = this.wanted().find((one) => !this.isDone(one) && !sameJob(one, this.cancelled));
    if (job) this.begin(job);
  }

  cancel(): void {
    this.cancelled = this.running?.job;
    this.halt();
    this.review();
    this.changed();
  }

  resume(): void {
    this.cancelled = undefined;
    this.review();
    this.changed();
  }

  private isWanted(job: Job): boolean {
    return this.wanted().some((one) => sameJob(one, job));
  }

  private begin(job: Job): void {
    const running = { job, isSlow: false };
    this.running = running;
    this.timer = setTimeout(() => {
      running.isSlow = true;
      this.review();
      this.changed();
    }, PATIENCE);
    this.runner.run(job, (report) => this.hear(job, report));
  }

  private hear(job: Job, report: Report): void {
    if ('progress' in report) {
      if (this.running) this.running.progress = report.progress;
      if (this.slow) this.changed();
      return;
    }
    clearTimeout(this.timer);
    this.running = undefined;
    const isWanted = this.isWanted(job);
    if (isWanted) this.finished.set(job.kind, { job, outcome: report.outcome });
    this.changed(isWanted ? job.kind : undefined);
    this.review();
  }

  private dropOutdated(): void {
    for (const [kind, { job }] of this.finished) if (!this.isWanted(job)) this.finished.delete(kind);
  }

  private halt(): void {
    clearTimeout(this.timer);
    this.runner.stop();
    this.running = undefined;
  }
}
