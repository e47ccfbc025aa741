const LEAP_MS = 480;
/** A long route speeds up, to be over in about this time. */
const LONGEST_MS = 9000;

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** The clock of a piece that walks a route. */
export class Replay {
  private readonly began = performance.now();

  constructor(private readonly leaps: number) {}

  get isRunning(): boolean {
    return this.progress() !== undefined;
  }

  /** Leaps made so far, or undefined once it is over. With reduced motion the piece steps and never glides. */
  progress(): number | undefined {
    const made = (performance.now() - this.began) / Math.min(LEAP_MS, LONGEST_MS / this.leaps);
    // It rests on the goal for the time of one more leap.
    if (made > this.leaps + 1) return undefined;
    return Math.min(this.leaps, prefersStillness() ? Math.floor(made) : made);
  }
}
