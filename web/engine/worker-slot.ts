/** One way to start a worker. Hosts forbid different ways: some at once, others by a later error event. */
export type StartWorker = () => Worker;

/** Holds one worker, started in the first of several ways that the host allows. */
export class WorkerSlot<Reply> {
  private readonly ways: StartWorker[];
  private worker?: Worker;
  private hasAnswered = false;

  constructor(ways: readonly StartWorker[]) {
    this.ways = [...ways];
  }

  /** Returns false once every way has failed. On `failed`, the caller stops the slot and may post again. */
  post(message: unknown, hear: (reply: Reply) => void, failed: () => void): boolean {
    const worker = this.start();
    if (!worker) return false;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.hasAnswered = true;
      hear(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that died after good service is started again in the same way.
      if (!this.hasAnswered) this.ways.shift();
      failed();
    };
    worker.postMessage(message);
    return true;
  }

  stop(): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.hasAnswered = false;
  }

  private start(): Worker | undefined {
    while (!this.worker && this.ways[0]) {
      try {
        this.worker = this.ways[0]();
      } catch {
        this.ways.shift();
      }
    }
    return this.worker;
  }
}
