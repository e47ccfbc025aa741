// The marks of the explore mode, on the screen and in a GIF.
import { heat, numbers, obstacles, region } from '../../../scene/distances.ts';
import { ground } from '../../../scene/ground.ts';
import { parentArrows } from '../../../scene/parents.ts';
import { boardMarks, type GifFrame, MOST_GIF_FRAMES } from '../../../scene/picture.ts';
import { blame, halo, tokens } from '../../../scene/pieces.ts';
import {
  accentStyle,
  alongRoute,
  leapsFrom,
  route,
  routeNetwork,
  shortestStyleOf,
  sideBySide,
  styleOf,
} from '../../../scene/routes.ts';
import { disc, type Shape } from '../../../scene/shapes.ts';
import { DETAIL_CELL, type Stage } from '../../../scene/stage.ts';
import { tokensOf } from '../../../state/edits.ts';
import type { Session } from '../../../state/session.ts';
import { firstStops, indexOf, isAmong, pointsOf, stopOf } from '../../../wasm/points.ts';
import type { DistanceMap, Point, Route } from '../../../wasm/types.ts';
import { Explore, type Findings } from './state.ts';

/** Longer routes take too long to compare point by point, and are left to lie on each other. */
const LONGEST_APART = 1000;

function underlay(
  stage: Stage,
  { session, question }: Explore,
  { distances, parents, reach, allLeaps }: Findings,
): Shape[] {
  const { puzzle, shownView: view } = session;
  // Pale shading would be lost on the wood, so both stones shade in the colour of text.
  const isStone = puzzle.starts.length > 1 && view.start < 2;
  const colour = isStone ? stage.palette.focus : styleOf(stage, view.start, puzzle.starts.length).colour;
  const isShown = (index: number): boolean => !distances || distances.steps[index] !== -1;
  const isHeated = distances && view.heat === 'on';
  // Fine heat is a solid sheet, and what it would hide takes long to draw.
  const shapes = isHeated && stage.camera.cell < DETAIL_CELL && stage.look !== 'cells' ? [] : ground(stage);
  if (isHeated) shapes.push(...heat(stage, distances));
  if (distances && view.numbers === 'on') shapes.push(...numbers(stage, distances, view.heat === 'off'));
  if (session.showsAnswer) shapes.push(...(question.underlay?.(stage, session) ?? []));
  if (reach) shapes.push(...region(stage, reach, colour));
  shapes.push(...obstacles(stage, puzzle.board));
  if (parents)
    shapes.push(
      ...parentArrows(stage, (i) => (isShown(i) ? (parents[i] as number) : -1), view.numbers === 'on'),
    );
  if (allLeaps) shapes.push(...routeNetwork(stage, allLeaps, colour));
  return shapes;
}

/** A route that collects flags may land on a point again, and its second number would hide the first. */
function revisitsApart(points: Point[], fixed: readonly Point[]): Point[] {
  const visits = new Map<string, number[]>();
  for (const [step, point] of points.entries())
    visits.set(`${point}`, [...(visits.get(`${point}`) ?? []), step]);
  return points.map((point, step) => {
    const steps = visits.get(`${point}`) as number[];
    // A piece or a flag keeps the middle of its point.
    const isHeld = isAmong(fixed, point);
    if (steps.length === 1 || (isHeld && step === steps[0])) return point;
    const angle = Math.PI * (1.25 + (2 * steps.indexOf(step)) / steps.length);
    const apart = isHeld ? 0.5 : 0.27;
    return [point[0] + apart * Math.sin(angle), point[1] + apart * Math.cos(angle)];
  });
}

function routes(
  stage: Stage,
  { puzzle, view }: Session,
  all: Findings['routes'],
  numbering?: DistanceMap,
): Shape[] {
  const isCrowded = stage.camera.cell < DETAIL_CELL || all.some((one) => one && one.length > LONGEST_APART);
  // With the board's own numbers, a shared stop reads the same on each route.
  const drawn =
    numbering || isCrowded
      ? all
      : sideBySide(
          stage,
          all.map((one) => pointsOf(one) ?? []),
          puzzle.goals,
        ).map((points) => (puzzle.question === 'collect' ? revisitsApart(points, tokensOf(puzzle)) : points));
  const draw = (i: number): Shape[] =>
    drawn[i]?.length ? route(stage, drawn[i], { ...shortestStyleOf(stage, i, puzzle), numbering }) : [];
  return [...[...all.keys()].filter((i) => i !== view.start).flatMap(draw), ...draw(view.start)];
}

function preview(stage: Stage, points: Route, numbering?: DistanceMap): Shape[] {
  const { camera } = stage;
  const style = { ...accentStyle(stage), light: true, numbering };
  const dot = disc(camera.place(stopOf(points, 0)), Math.max(3.5, camera.cell * 0.14));
  return [...route(stage, points, style), ...(numbering ? [] : [{ path: dot, fill: style.colour }])];
}

/** Counted to the flags, its number is 0, which the flag says as well. */
function numberOnFlag(
  { session, question }: Explore,
  flag: Point,
  numbering?: DistanceMap,
): string | undefined {
  if (!session.showsAnswer) return undefined;
  const number =
    question.numberOnFlag?.(session, flag) ?? numbering?.steps[indexOf(session.puzzle.board, flag)] ?? 0;
  return number > 0 ? `${number}` : undefined;
}

/** `replayed` is how many leaps the selected piece has made along its route, while it is being replayed. */
export function exploreMarks(stage: Stage, explore: Explore, replayed?: number): Shape[] {
  const { puzzle, placement, shownView: view, start } = explore.session;
  const found = explore.findings();
  const shapes = underlay(stage, explore, found);
  let places = puzzle.starts;
  const { points } = explore.route();
  if (replayed !== undefined && points) {
    places = places.map((place, i) => (i === view.start ? alongRoute(points, replayed) : place));
    if (!explore.question.drawsRoute) found.routes[view.start] = firstStops(points, Math.ceil(replayed) + 1);
  }
  // A piece's own route would hide the leaps that picking it up is meant to show.
  if (found.moves && found.routes[view.start]) found.routes[view.start] = null;
  const numbering = view.numbers === 'on' ? found.distances : undefined;
  shapes.push(...routes(stage, explore.session, found.routes, numbering));
  if (found.preview) shapes.push(...preview(stage, found.preview, numbering));
  if (found.moves) shapes.push(...leapsFrom(stage, start, found.moves));
  if (found.leaps && !found.moves) shapes.push(...leapsFrom(stage, puzzle.starts[0] as Point, found.leaps));
  shapes.push(
    ...tokens(stage, placement, view.start, places, (flag) => numberOnFlag(explore, flag, numbering)),
  );
  const culprits = explore.session.showsAnswer ? explore.session.outcome?.evidence?.culprits : undefined;
  shapes.push(...(culprits ?? []).map((point) => blame(stage, point)));
  const held = explore.held === undefined ? undefined : tokensOf(puzzle)[explore.held];
  return held ? [...shapes, halo(stage, held)] : shapes;
}

const [LEAP_MS, FRAMES_PER_LEAP] = [480, 8];

/** The selected piece walks its route. */
export function routeFrames(session: Session, caption: string): GifFrame[] {
  const { puzzle, view } = session;
  const { points } = new Explore(session).route();
  if (!points) return [];
  const leaps = points.length - 1;
  const count = Math.min(MOST_GIF_FRAMES, leaps * FRAMES_PER_LEAP + 1);
  const marksAt = (progress: number) => (stage: Stage) => {
    const places = puzzle.starts.map((start, i) => (i === view.start ? alongRoute(points, progress) : start));
    return [
      ...boardMarks(stage, session),
      ...route(
        stage,
        firstStops(points, Math.ceil(progress) + 1),
        shortestStyleOf(stage, view.start, puzzle),
      ),
      ...tokens(stage, puzzle, view.start, places),
    ];
  };
  return Array.from({ length: count }, (_, i) => ({
    marks: marksAt((i * leaps) / Math.max(1, count - 1)),
    caption: () => caption,
    ms: LEAP_MS / FRAMES_PER_LEAP,
  }));
}
