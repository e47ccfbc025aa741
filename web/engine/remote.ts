import type { Request } from './board-worker.ts';
import type { Core } from './core.ts';
import { answer, type Question, type Reply } from './questions.ts';
import type { MaskedBoard } from './raw.ts';

/** One way to start a worker. Hosts forbid different ways: some at once, others by a later error event. */
export type StartWorker = () => Worker;

/** Answers one question at a time in a worker, or on this thread once every way to start one has failed. */
export class Remote {
  private readonly ways: StartWorker[];
  private worker?: Worker;
  private sent?: MaskedBoard;
  private hasAnswered = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly core: Core,
    ways: readonly StartWorker[],
  ) {
    this.ways = [...ways];
  }

  send(question: Question, done: (reply: Reply) => void): void {
    const worker = this.start();
    if (!worker) {
      this.timer = setTimeout(() => done(answer(this.core, question)));
      return;
    }
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.hasAnswered = true;
      done(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that died after good service is started again in the same way.
      if (!this.hasAnswered) this.ways.shift();
      this.stop();
      this.send(question, done);
    };
    const request: Request = {
      ...question,
      board: question.board === this.sent ? undefined : question.board,
    };
    worker.postMessage(request);
    this.sent = question.board;
  }

  /** Drops the question in hand, and frees the worker's memory. */
  stop(): void {
    clearTimeout(this.timer);
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = this.sent = undefined;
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
