import type { Session } from '../../state/session.ts';

/** At 1×, a stop lasts this long. */
const STOP_MS = 900;
const SHORTEST_MS = 28;

/** Advances a search by the clock. It runs as one gesture, so the address and screen readers wait for a pause. */
export class Playback {
  speed = 1;
  private timer?: ReturnType<typeof setTimeout>;

  /** `advance` makes so many stops, and returns whether there are more. */
  constructor(
    private readonly session: Session,
    private readonly advance: (stops: number) => boolean,
  ) {}

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  play(): void {
    const wait = STOP_MS / this.speed;
    const stops = Math.ceil(SHORTEST_MS / wait);
    this.session.beginGesture();
    this.timer = setTimeout(() => this.play(), wait * stops);
    if (!this.advance(stops)) this.pause();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.session.endGesture(true);
  }
}
