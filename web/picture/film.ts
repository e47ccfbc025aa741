// Lays a mode's frames out as scenes of one size, for whoever can turn a scene into pixels.
import { type PictureOptions, picture } from '../scene/export.ts';
import type { GifFrame } from '../scene/picture.ts';
import { type PathShape, roundedBox, type Scene } from '../scene/shapes.ts';
import type { Session } from '../state/session.ts';

/** A small board is enlarged to this, at most twice, so that it is sharp on a phone. */
const USUAL_SIDE = 720;
const LONGEST_SIDE = 1000;
/** The reader needs time to take in the question, and more for the answer. */
const [FIRST_MS, LAST_MS] = [1000, 2500];
/** Up to this many points, every caption is measured. */
const MEASURED_AREA = 250 * 250;

export interface Film {
  /** Pixels for each unit of a scene. */
  ratio: number;
  /** A scene is made only when it is asked for, since those of a large board take megabytes each. */
  frames: { scene(): Scene; ms: number }[];
}

function ratioFor({ width, height }: Scene): number {
  const side = Math.max(width, height);
  return Math.min(2, Math.max(1, USUAL_SIDE / side), LONGEST_SIDE / side);
}

/** Carries the picture's paper into the corners and down to `height`, since a frame must be opaque. */
function onSheet({ width, shapes }: Scene, height: number): Scene {
  const { fill } = shapes[0] as PathShape;
  const path = roundedBox({ x: -1, y: -1, width: width + 2, height: height + 2 }, 0);
  return { width, height, shapes: [{ path, fill }, ...shapes] };
}

export function stillFilm(scene: Scene): Film {
  return { ratio: ratioFor(scene), frames: [{ scene: () => onSheet(scene, scene.height), ms: LAST_MS }] };
}

/** On a large board a caption takes as long to work out as its frame, so only some are measured, up to the last. */
function measured({ puzzle }: Session, frames: GifFrame[]): GifFrame[] {
  const every = Math.ceil(puzzle.board.obstacles.length / MEASURED_AREA);
  return frames.filter((_, i) => i % every === 0 || i === frames.length - 1);
}

/** Each frame has its caption under it, unless `notes` says otherwise. */
export function filmOf(session: Session, options: Omit<PictureOptions, 'ratio'>, frames: GifFrame[]): Film {
  const draw = (caption: string, marks: GifFrame['marks'], ratio: number, mostHeight?: number): Scene =>
    picture(session, { ...options, ratio, mostHeight, notes: options.notes ?? [caption] }, marks);
  // Captions wrap to unlike heights, so the empty boards are measured first.
  const tallest = [...new Set(measured(session, frames).map(({ caption }) => caption()))]
    .map((caption) => draw(caption, () => [], 1))
    .reduce((most, scene) => (scene.height > most.height ? scene : most));
  const ratio = ratioFor(tallest);
  return {
    ratio,
    frames: frames.map(({ marks, caption, ms }, i) => ({
      scene: () => onSheet(draw(caption(), marks, ratio, tallest.height), tallest.height),
      ms: i === frames.length - 1 ? LAST_MS : i === 0 ? FIRST_MS : ms,
    })),
  };
}
