// Draws the illegal leap that a mistake allows.
import type { Diagnosis } from '../../engine/judge-raw.ts';
import type { Point } from '../../engine/types.ts';
import { halo, pieceRadius } from '../../scene/pieces.ts';
import { hobbled } from '../../scene/routes.ts';
import type { Shape } from '../../scene/shapes.ts';
import type { Stage } from '../../scene/stage.ts';

export type Leap = NonNullable<Diagnosis['mistakes'][number]['leap']>;

/** How far past the outermost points a mark still shows, in points. */
const RIM = 0.25;

function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Where the leap meets the board's rim, or its end if that is on the board. */
function visibleEnd({ camera }: Stage, { from, to }: Leap): Point {
  const shareAlong = (axis: 0 | 1, last: number): number => {
    const end = Math.max(1 - RIM, Math.min(to[axis], last + RIM));
    return end === to[axis] ? 1 : (end - from[axis]) / (to[axis] - from[axis]);
  };
  const share = Math.min(shareAlong(0, camera.size.rows), shareAlong(1, camera.size.cols));
  return between(from, to, share);
}

export function leapMarks(stage: Stage, leap: Leap): Shape[] {
  const { cell } = stage.camera;
  const end = visibleEnd(stage, leap);
  const fault = leap.blocker ?? end;
  // The dashes start at the rim of the piece, so as not to strike it through.
  const clearance = pieceRadius(cell) / cell / Math.hypot(fault[0] - leap.from[0], fault[1] - leap.from[1]);
  const [dashes, landing, ...cross] = hobbled(stage, between(leap.from, fault, clearance), end, fault);
  return [halo(stage, leap.from), dashes, leap.blocker && landing, ...cross].filter((shape) => !!shape);
}
