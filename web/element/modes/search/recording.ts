import type { Session } from '../../../state/session.ts';
import type { Stride, Trace, TraceMoment } from '../../../wasm/bindings.ts';
import type { Core } from '../../../wasm/core.ts';
import { indexOf, pointAt, toPoints } from '../../../wasm/points.ts';
import type { DistanceMap, Point, PuzzleData } from '../../../wasm/types.ts';

export interface Moment extends TraceMoment {
  /** For each start, the parents followed so far, in the direction of play. */
  routes: Point[][];
  /** The parent just followed. */
  lastFollowed?: [child: Point, parent: Point];
}

/** A traced search, which the core reads at any step. */
export class Recording {
  /** For each start: from its target back to where the search began. Empty if it was not reached. */
  readonly parents: Point[][];
  private known: DistanceMap;
  /** Kept, since the board and each part of the panel ask for the same one. */
  private latest?: Moment;

  constructor(
    private readonly core: Core,
    readonly puzzle: PuzzleData,
    readonly trace: Trace,
  ) {
    this.parents = trace.parents.map(toPoints);
    const farthest = this.depth(trace.order.length - 1);
    this.known = { steps: new Int32Array(trace.moves.length).fill(-1), farthest, reached: 0 };
  }

  get isBackward(): boolean {
    return this.trace.isBackward;
  }

  /** The last step of all. */
  get end(): number {
    return this.trace.finalStep;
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

  at(step: number): Moment {
    if (this.latest?.step === step) return this.latest;
    const moment = this.core.moment(this.puzzle.board, this.trace, step);
    const parts = this.parents.map((parents, i) => {
      const count = moment.followed[i] as number;
      return parents.slice(0, count && count + 1);
    });
    const lastFollowed = parts
      .filter(({ length }) => length > 0)
      .pop()
      ?.slice(-2) as Moment['lastFollowed'];
    this.latest = {
      ...moment,
      lastFollowed,
      routes: this.isBackward ? parts : parts.map((part) => part.reverse()),
    };
    return this.latest;
  }

  /** The distances known at a moment. One table is kept and patched, so a scrub costs only what it passes. */
  distances({ seen }: Moment): DistanceMap {
    const { known, trace } = this;
    for (let n = Math.min(seen, known.reached); n < Math.max(seen, known.reached); n++) {
      known.steps[trace.order[n] as number] = n < seen ? this.depth(n) : -1;
    }
    // Drawing caches by a map's identity, so a changed table needs a new one.
    if (seen !== known.reached) this.known = { ...known, reached: seen };
    return this.known;
  }

  after(step: number, stride: Stride): number {
    return this.core.nextStop(this.puzzle.board, this.trace, step, stride, false);
  }

  before(step: number, stride: Stride): number {
    return this.core.nextStop(this.puzzle.board, this.trace, step, stride, true);
  }
}

/** Undefined while a large board is being traced. */
export function recordingOf({ core, queries, puzzle }: Session): Recording | undefined {
  const trace = queries.ask('trace', 'trace', puzzle.board, puzzle.starts, puzzle.goal).value;
  return trace && new Recording(core, puzzle, trace);
}
