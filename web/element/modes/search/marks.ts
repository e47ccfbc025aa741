// The marks of the search mode.
import { heat, numbers, obstacles, spotRadius } from '../../../scene/distances.ts';
import { ground, lookOf } from '../../../scene/ground.ts';
import { halo, tokens } from '../../../scene/pieces.ts';
import { accentStyle, endInView, fault, leapsFrom, route, styleOf } from '../../../scene/routes.ts';
import { cross, disc, line, type Shape } from '../../../scene/shapes.ts';
import {
  cellsOf,
  DETAIL_CELL,
  eachVisible,
  isDetailed,
  numberSize,
  type Stage,
} from '../../../scene/stage.ts';
import type { FullView } from '../../../state/defaults.ts';
import { tokensOf } from '../../../state/edits.ts';
import type { TriedLeap } from '../../../wasm/bindings.ts';
import { indexOf, samePoint } from '../../../wasm/points.ts';
import type { Point } from '../../../wasm/types.ts';
import type { Moment, Recording } from './recording.ts';

/** The points in the queue: rings, where visited points are plain discs. */
function frontier(stage: Stage, { trace }: Recording, { taken, step }: Moment): Shape {
  const { camera, palette } = stage;
  const { colour } = accentStyle(stage);
  const first = trace.queuedAt[trace.order[taken] as number] ?? Number.POSITIVE_INFINITY;
  const waits = (i: number): boolean =>
    (trace.queuedAt[i] as number) >= first && (trace.queuedAt[i] as number) <= step;
  // Paler where numbers will be written on it.
  const alpha = camera.cell < DETAIL_CELL ? 1 : 0.45;
  if (!isDetailed(stage)) return { ...cellsOf(stage, [colour], (i) => Number(waits(i))), alpha };
  let path = '';
  eachVisible(stage, (point, i) => {
    if (waits(i)) path += disc(camera.place(point), spotRadius(camera.cell) - 0.5);
  });
  return { path, fill: palette.onRoute, stroke: colour, width: Math.min(2.5, camera.cell * 0.08) };
}

/** An arrow for a queued point, dots for one seen already, and a cross for a leap that the rules forbid. */
function leap(stage: Stage, at: Point, { to, verdict, blocker }: TriedLeap, isBackward: boolean): Shape[] {
  const { camera, palette } = stage;
  const [start, end] = isBackward ? [to, at] : [at, to];
  if (verdict === 'queued') {
    const blue = { ...stage, palette: { ...palette, focus: accentStyle(stage).colour } };
    return leapsFrom(blue, start, [{ to: end, verdict: 'legal' }]);
  }
  if (verdict === 'seen') {
    const path =
      line(camera.place(at), camera.place(to)) + disc(camera.place(to), spotRadius(camera.cell) + 2);
    return [{ path, stroke: palette.focus, width: 2, dash: [0, 5] }];
  }
  if (verdict !== 'off-board') return fault(stage, at, { to, blocker });
  const exit = camera.place(endInView(stage, at, to, 0.5));
  return [
    { path: line(camera.place(at), exit), stroke: palette.goal, width: 1.5, dash: [3, 4] },
    { path: cross(exit, Math.max(2.5, camera.cell * 0.06)), stroke: palette.goal, width: 2 },
  ];
}

function spotlight(stage: Stage, at: Point, moves: number): Shape[] {
  const { camera, palette } = stage;
  const place = camera.place(at);
  const radius = Math.max(4, spotRadius(camera.cell) * 1.2);
  const size = camera.cell < DETAIL_CELL ? 0 : numberSize(radius, `${moves}`.length);
  return [
    { path: disc(place, radius), fill: accentStyle(stage).colour, stroke: palette.onRoute, width: 2 },
    { texts: size ? [[`${moves}`, ...place]] : [], size, fill: palette.onRoute, bold: true },
  ];
}

/** With `latest`, the leaps tried before the latest one fade. */
export function searchMarks(
  stage: Stage,
  recording: Recording,
  now: Moment,
  look: FullView['look'],
  latest: boolean,
): Shape[] {
  const { puzzle, isBackward } = recording;
  const { current, tried } = now;
  const distances = recording.distances(now);
  const leaps = tried.flatMap((one, k) => {
    const alpha = latest && k < tried.length - 1 ? 0.35 : 1;
    return leap(stage, current as Point, one, isBackward).map((shape) => ({ ...shape, alpha }));
  });
  const shapes = [
    ...ground(stage, lookOf(look, puzzle.board)),
    ...heat(stage, distances),
    frontier(stage, recording, now),
    ...obstacles(stage, puzzle.board),
    ...leaps,
    ...numbers(stage, distances, false),
    ...now.routes.flatMap((points, i) =>
      points.length < 2
        ? []
        : route(stage, points, { ...styleOf(stage, i, puzzle.starts.length), numbering: distances }),
    ),
    ...(current ? spotlight(stage, current, distances.steps[indexOf(puzzle.board, current)] as number) : []),
    ...tokens(stage, puzzle, 0),
  ];
  const isCovered = current && tokensOf(puzzle).some((token) => samePoint(token, current));
  return isCovered ? [...shapes, halo(stage, current)] : shapes;
}
