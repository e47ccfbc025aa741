// Both ends of a worker: the class that a page holds, and the loop that the worker runs.
import type { Progress } from '../wasm/full-core.ts';
import { isLoadFailure, isRetryable, problem } from '../wasm/problems.ts';
import type { Job, JobExecutor, Reply, Report } from './job.ts';

/** A worker learns from its name which jobs it is for. */
export type WorkerName = 'tiaoma' | 'tiaoma-judge';

/**
 * The ways to start a worker, best first; each build's entry point adds its own. Hosts forbid different
 * ways: some at once, others by a later error event.
 */
export const workerFactories: ((name: WorkerName) => Worker)[] = [];

/** A message leaves the subject out when it is the one sent last. */
type Message = Omit<Job, 'subject'> & Partial<Job>;
type Listener = (report: Report) => void;
type ExecutorLoader = () => Promise<JobExecutor>;

function execute(load: ExecutorLoader, ...args: Parameters<JobExecutor>): Promise<Reply> {
  return load().then(
    (executor) => executor(...args),
    () => ({ problem: problem('load-failed') }),
  );
}

/** Runs one job at a time in a worker, or on this thread where no worker can do it. */
export class SolverWorker {
  /** How many of the factories have failed. */
  private failures = 0;
  private running?: { worker: Worker; hasAnswered?: boolean; subject?: Job['subject'] };
  /** Counts stops, which is how a job on this thread learns that it was given up. */
  private stops = 0;

  constructor(
    private readonly name: WorkerName,
    private readonly loadExecutor: ExecutorLoader,
  ) {}

  run(job: Job, listen: Listener): void {
    const running = this.start();
    if (!running) return void this.runHere(job, listen);
    running.worker.onmessage = ({ data }: MessageEvent<Report>) => {
      const failure = 'reply' in data ? data.reply.problem : undefined;
      running.hasAnswered = true;
      // An idle worker has no job to do again.
      if ('reply' in data) running.worker.onerror = () => this.stop();
      if (isRetryable(failure)) this.stop();
      // A host may allow the wasm in a page, and not in its workers.
      if (isLoadFailure(failure)) this.runHere(job, listen);
      else listen(data);
    };
    running.worker.onerror = (event) => {
      event.preventDefault();
      // A worker that died after good service is started again in the same way.
      if (!running.hasAnswered) this.failures += 1;
      this.stop();
      this.run(job, listen);
    };
    const message: Message = job.subject === running.subject ? { ...job, subject: undefined } : job;
    running.worker.postMessage(message);
    running.subject = job.subject;
  }

  /** Drops the job in hand, and frees the worker's memory. */
  stop(): void {
    if (this.running) Object.assign(this.running.worker, { onmessage: null, onerror: null }).terminate();
    this.running = undefined;
    this.stops += 1;
  }

  private start(): typeof this.running {
    for (const factory of this.running ? [] : workerFactories.slice(this.failures)) {
      try {
        this.running = { worker: factory(this.name) };
        break;
      } catch {
        this.failures += 1;
      }
    }
    return this.running;
  }

  private async runHere(job: Job, listen: Listener): Promise<void> {
    const { stops } = this;
    const isWanted = (): boolean => stops === this.stops;
    const pause = (progress?: Progress): Promise<void> => {
      if (progress && isWanted()) listen({ progress });
      return new Promise((resolve) => setTimeout(() => isWanted() && resolve()));
    };
    const reply = await execute(this.loadExecutor, job, pause);
    if (isWanted()) listen({ reply });
  }
}

/** Tables and routes are handed over, since copying them in would hold up the page. So no job may keep one. */
function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value instanceof Object ? Object.values(value).flatMap(buffersIn) : [];
}

/** This raises the worker's error event, which a rejected promise would not. */
function throwLater(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

/** Makes this thread a worker. */
export function serveJobs(loadExecutor: ExecutorLoader): void {
  let subject: Job['subject'] = null;
  const report = (news: Report, transfer: Transferable[] = []): void => self.postMessage(news, { transfer });
  self.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.subject !== undefined) subject = data.subject;
    execute(loadExecutor, { ...data, subject }, (progress) => progress && report({ progress }))
      .then((reply) => report({ reply }, buffersIn(reply.value)))
      .catch(throwLater);
  };
}
