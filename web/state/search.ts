// Reads the core's recording of a search at any step. core/analysis/trace.hpp numbers the steps.
import type { Core } from '../engine/core.ts';
import { indexOf, pointAt } from '../engine/points.ts';
import type { Field } from '../engine/questions.ts';
import type { PuzzleData } from '../engine/raw.ts';
import { type Trace, tracedLeaps } from '../engine/trace.ts';
import type { Point, Verdict } from '../engine/types.ts';
import type { Session } from './session.ts';

export const STRIDES = ['leap', 'point', 'layer'] as const;
export type Stride = (typeof STRIDES)[number];

export interface Tried {
  to: Point;
  verdict: Exclude<Verdict, 'legal' | 'from-obstacle'> | 'seen' | 'queued';
  blocker?: Point;
}

export interface Moment {
  step: number;
  /** The queue is `trace.order` from `taken` up to `seen`. */
  taken: number;
  seen: number;
  /** The point whose leaps are being tried; none before and after the search itself. */
  current?: Point;
  tried: Tried[];
  /** For each start, the parents followed so far, in the direction of play. */
  routes: Point[][];
  /** The parent just followed. */
  followed?: [child: Point, parent: Point];
}

export class Recording {
  readonly isBackward: boolean;
  /** The last step of all. */
  readonly end: number;
  /** The steps that one point takes: one to leave the queue, and one for each leap. */
  readonly period: number;
  private known: Field;

  constructor(
    private readonly core: Core,
    readonly puzzle: PuzzleData,
    readonly trace: Trace,
  ) {
    this.isBackward = puzzle.starts.length > 1;
    this.period = core.moves(puzzle.board, puzzle.goal).length + 1;
    this.end = trace.parents.reduce((sum, { length }) => sum + Math.max(0, length - 1), trace.lastStep + 1);
    const farthest = this.depth(trace.order.length - 1);
    this.known = { steps: new Int32Array(trace.moves.length).fill(-1), farthest, reached: 0 };
  }

  /** The n-th point to be queued. */
  point(n: number): Point {
    return pointAt(this.puzzle.board, this.trace.order[n] as number);
  }

  depth(n: number): number {
    return this.trace.moves[this.trace.order[n] as number] ?? 0;
  }

  /** The step that queues this point, or -1. */
  queuedAt(point: Point): number {
    return this.trace.queuedAt[indexOf(this.puzzle.board, point)] as number;
  }

  at(wanted: number): Moment {
    const { lastStep, order, queuedAt } = this.trace;
    const step = Math.min(wanted, this.end);
    const taken = Math.ceil(Math.min(step, lastStep) / this.period);
    const seen = this.firstWhere((n) => (queuedAt[order[n] as number] as number) > step);
    const current = step > 0 && step <= lastStep ? this.point(taken - 1) : undefined;
    const tried = current ? this.tried(current, (taken - 1) * this.period + 1, step) : [];
    return { step, taken, seen, current, tried, ...this.walkBack(step - lastStep - 1) };
  }

  /** The distances known at a moment. One table is kept and patched, so a scrub costs only what it passes. */
  distances({ seen }: Moment): Field {
    const { known, trace } = this;
    for (let n = Math.min(seen, known.reached); n < Math.max(seen, known.reached); n++) {
      known.steps[trace.order[n] as number] = n < seen ? this.depth(n) : -1;
    }
    // Drawing caches by a field's identity, so a changed table needs a new one.
    if (seen !== known.reached) this.known = { ...known, reached: seen };
    return this.known;
  }

  /** Point and layer strides stop where a point or a layer has had all its leaps tried. */
  after(step: number, stride: Stride): number {
    const { lastStep } = this.trace;
    if (step > lastStep && stride === 'layer') return this.end;
    if (step >= lastStep || stride === 'leap') return Math.min(step + 1, this.end);
    const n = Math.floor(step / this.period);
    const next = stride === 'point' ? n + 1 : this.firstWhere((other) => this.depth(other) > this.depth(n));
    return Math.min(next * this.period, lastStep);
  }

  before(step: number, stride: Stride): number {
    const { lastStep } = this.trace;
    if (step > lastStep + 1 && stride === 'layer') return lastStep + 1;
    if (step > lastStep || step === 0 || stride === 'leap') return Math.max(0, step - 1);
    const n = Math.floor((step - 1) / this.period);
    return (
      this.period * (stride === 'point' ? n : this.firstWhere((other) => this.depth(other) >= this.depth(n)))
    );
  }

  private tried(current: Point, takenAt: number, step: number): Tried[] {
    return tracedLeaps(this.core, this.puzzle.board, current, this.isBackward)
      .slice(0, step - takenAt)
      .map((move, k) => {
        if (move.verdict !== 'legal') return move as Tried;
        return { to: move.to, verdict: this.queuedAt(move.to) === takenAt + k + 1 ? 'queued' : 'seen' };
      });
  }

  private walkBack(count: number): Pick<Moment, 'routes' | 'followed'> {
    let left = count;
    let followed: Moment['followed'];
    const routes = this.trace.parents.map((parents) => {
      const part = parents.slice(0, left > 0 ? left + 1 : 0);
      if (part.length > 1) followed = part.slice(-2) as [Point, Point];
      left -= Math.max(0, parents.length - 1);
      return this.isBackward ? part : part.reverse();
    });
    return { routes, followed };
  }

  /** Binary search over the queue's order, along which steps and depths only grow. */
  private firstWhere(holds: (n: number) => boolean): number {
    let [low, high] = [0, this.trace.order.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** Undefined while a large board is being traced. */
export function recordingOf({ core, oracle, puzzle }: Session): Recording | undefined {
  const trace = oracle.ask('trace', 'trace', puzzle.board, puzzle.starts, puzzle.goal).value;
  return trace && new Recording(core, puzzle, trace);
}
