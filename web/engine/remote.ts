import type { Request } from './board-worker.ts';
import type { Core } from './core.ts';
import { answer, type Question, type Reply } from './questions.ts';
import type { MaskedBoard } from './raw.ts';
import { type StartWorker, WorkerSlot } from './worker-slot.ts';

/** Answers one question at a time in a worker, or on this thread once every way to start one has failed. */
export class Remote {
  private readonly slot: WorkerSlot<Reply>;
  private sent?: MaskedBoard;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly core: Core,
    ways: readonly StartWorker[],
  ) {
    this.slot = new WorkerSlot(ways);
  }

  send(question: Question, done: (reply: Reply) => void): void {
    const request: Request = {
      ...question,
      board: question.board === this.sent ? undefined : question.board,
    };
    const retry = (): void => {
      this.stop();
      this.send(question, done);
    };
    if (this.slot.post(request, done, retry)) this.sent = question.board;
    else this.timer = setTimeout(() => done(answer(this.core, question)));
  }

  /** Drops the question in hand, and frees the worker's memory. */
  stop(): void {
    clearTimeout(this.timer);
    this.slot.stop();
    this.sent = undefined;
  }
}
