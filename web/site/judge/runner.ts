import type { Clerk } from './clerk.ts';
import { type Input, isMishap, type Job, type Outcome, type Progress, type Report } from './jobs.ts';
import { judgeWorkerWays } from './ways.ts';

type Listener = (report: Report) => void;

/** Runs one job at a time in a worker, or on this thread once every way to start one has failed. */
export class Runner {
  private readonly ways = [...judgeWorkerWays];
  private worker?: Worker;
  private clerk?: Clerk;
  /** The input that the worker or the clerk holds. */
  private held?: Input;
  private hasReported = false;
  /** Counts stops, which is how a job on this thread learns that it was given up. */
  private stops = 0;

  run(job: Job, listen: Listener): void {
    const message = job.input === this.held ? { ...job, input: undefined } : job;
    const hear: Listener = (report) => {
      if ('outcome' in report) this.note(job, report.outcome);
      listen(report);
    };
    const worker = this.start();
    if (!worker) return void this.runHere(message, hear);
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      this.hasReported = true;
      hear(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (!this.hasReported) this.ways.shift();
      this.stop();
      this.run(job, listen);
    };
    worker.postMessage(message);
  }

  /** Drops the job in hand. Only ending its worker stops a single large case. */
  stop(): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = this.clerk = this.held = undefined;
    this.hasReported = false;
    this.stops += 1;
  }

  private note(job: Job, { problem }: Outcome): void {
    if (isMishap(problem)) this.stop();
    else if (job.input) this.held = problem && job.kind === 'answer' ? undefined : job.input;
  }

  private start(): Worker | undefined {
    for (const way of this.worker ? [] : [...this.ways]) {
      try {
        this.worker = way();
        break;
      } catch {
        this.ways.shift();
      }
    }
    return this.worker;
  }

  private async runHere(job: Job, listen: Listener): Promise<void> {
    const { stops } = this;
    const pause = async (progress?: Progress): Promise<void> => {
      if (progress && stops === this.stops) listen({ progress });
      await new Promise((resolve) => setTimeout(resolve));
      if (stops !== this.stops) throw new Error('The job was given up.');
    };
    const outcome = await import('./clerk.ts').then(
      ({ Clerk }) => {
        this.clerk ??= new Clerk();
        return this.clerk.do(job, pause);
      },
      (): Outcome => ({ problem: { key: 'load-failed', facts: [] } }),
    );
    if (stops === this.stops) listen({ outcome });
  }
}
