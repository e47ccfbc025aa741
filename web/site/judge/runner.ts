import { WorkerSlot } from '../../engine/worker-slot.ts';
import type { Clerk } from './clerk.ts';
import { type Input, isMishap, type Job, type Outcome, type Progress, type Report } from './jobs.ts';
import { judgeWorkerWays } from './ways.ts';

type Listener = (report: Report) => void;

/** Runs one job at a time in a worker, or on this thread once every way to start one has failed. */
export class Runner {
  private readonly slot = new WorkerSlot<Report>(judgeWorkerWays);
  private clerk?: Clerk;
  /** The input that the worker or the clerk holds. */
  private held?: Input;
  /** Counts stops, which is how a job on this thread learns that it was given up. */
  private stops = 0;

  run(job: Job, listen: Listener): void {
    const message = job.input === this.held ? { ...job, input: undefined } : job;
    const hear: Listener = (report) => {
      if ('outcome' in report) this.note(job, report.outcome);
      listen(report);
    };
    const retry = (): void => {
      this.stop();
      this.run(job, listen);
    };
    if (!this.slot.post(message, hear, retry)) void this.runHere(message, hear);
  }

  /** Drops the job in hand. Only ending its worker stops a single large case. */
  stop(): void {
    this.slot.stop();
    this.clerk = this.held = undefined;
    this.stops += 1;
  }

  private note(job: Job, { problem }: Outcome): void {
    if (isMishap(problem)) this.stop();
    else if (job.input) this.held = problem && job.kind === 'answer' ? undefined : job.input;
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
