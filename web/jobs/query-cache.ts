import { type Job, type JobTable, type Reply, sameJob } from './job.ts';
import type { JobQueue, Task } from './queue.ts';

type ArgumentsOf<Function> = Function extends (core: never, ...rest: infer Rest) => unknown ? Rest : never;

export interface Query extends Task {
  /** The user stopped it. */
  isCancelled?: boolean;
}

/**
 * Lets drawing code ask for what it needs, every time. Each topic remembers its latest question only:
 * asking again is free, and an answer to an earlier question is never handed out.
 */
export class QueryCache<Jobs extends JobTable, Topic extends string = string> {
  private readonly topics = new Map<Topic, Query>();

  /** What `answerAtOnce` leaves goes to the queue, and `changed` then says when to ask again. */
  constructor(
    private readonly queue: JobQueue | undefined,
    private readonly changed: (topic: Topic) => void,
    private readonly answerAtOnce?: (job: Job) => Reply | undefined,
  ) {}

  /** Whether any answer is on its way. */
  get isBusy(): boolean {
    return [...this.topics.values()].some(({ reply, isCancelled }) => !reply && !isCancelled);
  }

  get isCancelled(): boolean {
    return [...this.topics.values()].some(({ isCancelled }) => isCancelled);
  }

  ask<Name extends keyof Jobs & string>(
    topic: Topic,
    name: Name,
    ...[subject, ...args]: ArgumentsOf<Jobs[Name]>
  ): Reply<ReturnType<Jobs[Name]>> {
    const job = { name, subject, args } as Job;
    let query = this.topics.get(topic);
    if (!query || !sameJob(query.job, job)) {
      this.forget(topic);
      query = { job, changed: () => this.changed(topic), reply: this.answerAtOnce?.(job) };
      this.topics.set(topic, query);
      if (!query.reply) this.queue?.add(this, query);
    }
    return (query.reply ?? {}) as Reply<ReturnType<Jobs[Name]>>;
  }

  /** The topic's latest question, and how far it has got. */
  query(topic: Topic): Query | undefined {
    return this.topics.get(topic);
  }

  /** Says that nobody wants this topic's answer any more. */
  forget(topic: Topic): void {
    const query = this.topics.get(topic);
    this.topics.delete(topic);
    if (query) this.queue?.remove(query);
  }

  /** Stops the work on one topic or on all, until `resume` or the topic's next question. */
  cancel(only?: Topic): void {
    for (const [topic, query] of this.topics) {
      if (query.reply || (only && topic !== only)) continue;
      query.isCancelled = true;
      this.queue?.remove(query, true);
    }
  }

  resume(): void {
    for (const query of this.topics.values()) {
      if (query.isCancelled) this.queue?.add(this, query);
      query.isCancelled = false;
    }
  }

  /** Gives up all that is unanswered, and its share of the worker. Asking again takes both back. */
  stop(): void {
    for (const [topic, { reply }] of this.topics) if (!reply) this.forget(topic);
    this.queue?.leave(this);
  }
}
