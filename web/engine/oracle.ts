import type { Core } from './core.ts';
import {
  type AnswerTo,
  type ArgumentsOf,
  answer,
  type Question,
  type QuestionName,
  type Reply,
} from './questions.ts';
import type { MaskedBoard } from './raw.ts';
import type { Remote } from './remote.ts';

/** Up to this many points, an answer takes a small part of a frame. */
const INSTANT_AREA = 150 * 150;
/** Stale work older than this is cheaper to kill than to wait for, though a new worker must then start. */
const PATIENCE_MS = 400;

interface Entry {
  question: Question;
  key: string;
  reply?: Reply;
}

/**
 * Lets drawing code ask for what it needs, every frame. Each topic remembers its latest question only:
 * asking again is free, and an answer to an earlier question is never handed out.
 * Small boards are answered at once; large ones by the remote, and `onReply` then says to ask again.
 */
export class Oracle {
  private readonly topics = new Map<string, Entry>();
  private running?: { topic: string; entry: Entry; since: number };
  /** The user stopped the work. Any new question starts it again. */
  cancelled = false;

  constructor(
    private readonly core: Core,
    private readonly remote: Remote | undefined,
    private readonly onReply: () => void,
  ) {}

  ask<N extends QuestionName>(
    topic: string,
    name: N,
    board: MaskedBoard,
    ...args: ArgumentsOf<N>
  ): Reply<AnswerTo<N>> {
    const key = JSON.stringify([name, args], (_, value) => (typeof value === 'bigint' ? `${value}` : value));
    let entry = this.topics.get(topic);
    if (entry?.key !== key || entry.question.board !== board) {
      entry = { question: { name, board, args }, key };
      this.topics.set(topic, entry);
      if (!this.remote || board.rows * board.cols <= INSTANT_AREA)
        entry.reply = answer(this.core, entry.question);
      else this.cancelled = false;
    }
    this.work();
    return (entry.reply ?? {}) as Reply<AnswerTo<N>>;
  }

  /** Says that nobody wants this topic's answer any more. */
  forget(topic: string): void {
    this.topics.delete(topic);
  }

  /** After a trap, what failed deserves another try. */
  forgetProblems(): void {
    for (const [topic, { reply }] of this.topics) if (reply?.problem) this.forget(topic);
  }

  get busy(): boolean {
    return this.running !== undefined;
  }

  cancel(): void {
    this.stop();
    this.cancelled = true;
  }

  resume(): void {
    this.cancelled = false;
    this.work();
  }

  stop(): void {
    this.remote?.stop();
    this.running = undefined;
  }

  private work(): void {
    const { running } = this;
    if (running) {
      const stale = this.topics.get(running.topic) !== running.entry;
      if (!stale || performance.now() - running.since < PATIENCE_MS) return;
      this.stop();
    }
    const [topic, entry] = [...this.topics].find(([, { reply }]) => !reply) ?? [];
    if (this.cancelled || !topic || !entry) return;
    this.running = { topic, entry, since: performance.now() };
    this.remote?.send(entry.question, (reply) => {
      entry.reply = reply;
      this.running = undefined;
      this.work();
      this.onReply();
    });
  }
}
