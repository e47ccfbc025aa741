// Plays a search: by the clock on the screen, and as frames for a GIF.
import type { Language } from '../../../i18n/catalog.ts';
import { type GifFrame, MOST_GIF_FRAMES } from '../../../scene/picture.ts';
import type { Session } from '../../../state/session.ts';
import { STRIDES, type Stride } from '../../../wasm/bindings.ts';
import { unlessRestarting } from '../../../wasm/problems.ts';
import { paneMarks } from './marks.ts';
import { keyText, narrate } from './narration.ts';
import type { Timeline } from './recording.ts';

const LONGEST_GIF_MS = 40_000;
const GIF_STOP_MS = 700;
/** At 1×, a stop lasts this long. */
const STOP_MS = 900;
const SHORTEST_MS = 28;

/** Until the reader chooses, the finest that gets somewhere on a board of this size. */
export function usualStride({ puzzle }: Session): Stride {
  const area = puzzle.board.obstacles.length;
  return area <= 12 * 12 ? 'leap' : area <= 30 * 30 ? 'point' : 'layer';
}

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
    if (unlessRestarting(() => this.advance(stops)) === false) this.pause();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.session.endGesture(true);
  }
}

function stopsOf(timeline: Timeline, stride: Stride, most = Number.POSITIVE_INFINITY): number[] {
  const stops = [0];
  for (let step = 0; step < timeline.end && stops.length <= most; stops.push(step))
    step = timeline.after(step, stride);
  return stops;
}

/** Evenly spread, with the first and the last. */
function thinned<T>(all: T[]): T[] {
  const length = Math.min(all.length, MOST_GIF_FRAMES);
  return Array.from(
    { length },
    (_, i) => all[Math.round((i * (all.length - 1)) / Math.max(1, length - 1))] as T,
  );
}

/** The finest, from the wanted one on, whose stops fit in a GIF. */
function fittingStride(timeline: Timeline, wanted: Stride): Stride | undefined {
  const fits = (stride: Stride): boolean =>
    stopsOf(timeline, stride, MOST_GIF_FRAMES).length <= MOST_GIF_FRAMES;
  return STRIDES.slice(STRIDES.indexOf(wanted)).find(fits);
}

/** A search with too many stops takes a longer stride, and then several layers at a time. */
export function longerGifSteps(timeline: Timeline, wanted: Stride): 'point' | 'layer' | 'layers' | undefined {
  const stride = fittingStride(timeline, wanted);
  return stride === wanted || stride === 'leap' ? undefined : (stride ?? 'layers');
}

export function searchFrames(language: Language, timeline: Timeline, wanted: Stride): GifFrame[] {
  const stride = fittingStride(timeline, wanted) ?? 'layer';
  const stops = thinned(stopsOf(timeline, stride));
  const key = keyText(language, timeline);
  return stops.map((step) => ({
    marks: (stage) => paneMarks(stage, timeline, step, stride === 'leap'),
    caption: () =>
      `${key}\n${timeline.recordings.length > 1 ? '' : narrate(language, timeline.first, step, stride)}`,
    ms: Math.min(GIF_STOP_MS, LONGEST_GIF_MS / stops.length),
  }));
}
