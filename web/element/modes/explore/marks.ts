// The marks of the explore mode, on the screen and in a GIF.
import { heat, numbers, obstacles, region } from '../../../scene/distances.ts';
import { ground, lookOf } from '../../../scene/ground.ts';
import { boardMarks, type GifFrame, MOST_GIF_FRAMES } from '../../../scene/picture.ts';
import { halo, tokens } from '../../../scene/pieces.ts';
import { alongRoute, leapsFrom, route, routeNetwork, styleOf } from '../../../scene/routes.ts';
import { disc, type Shape } from '../../../scene/shapes.ts';
import { DETAIL_CELL, type Stage } from '../../../scene/stage.ts';
import { tokensOf } from '../../../state/edits.ts';
import type { Session } from '../../../state/session.ts';
import type { Point } from '../../../wasm/types.ts';
import { Explore, type Findings } from './state.ts';

function underlay(stage: Stage, { session }: Explore, { distances, reach, allLeaps }: Findings): Shape[] {
  const { puzzle, view } = session;
  const look = lookOf(view.look, puzzle.board);
  const { colour } = styleOf(stage, view.start);
  const isHeated = distances && view.heat === 'on';
  // Fine heat is a solid sheet, and what it would hide takes long to draw.
  const shapes = isHeated && stage.camera.cell < DETAIL_CELL ? [] : ground(stage, look);
  if (isHeated) shapes.push(...heat(stage, distances));
  if (distances && view.numbers === 'on')
    shapes.push(...numbers(stage, distances, view.heat === 'off' && look !== 'squares'));
  if (reach) shapes.push(...region(stage, reach, colour));
  shapes.push(...obstacles(stage, puzzle.board));
  if (allLeaps) shapes.push(...routeNetwork(stage, allLeaps, colour));
  return shapes;
}

function routes(stage: Stage, selected: number, all: Findings['routes']): Shape[] {
  const draw = (i: number): Shape[] => (all[i] ? route(stage, all[i], styleOf(stage, i)) : []);
  return [...[...all.keys()].filter((i) => i !== selected).flatMap(draw), ...draw(selected)];
}

function preview(stage: Stage, points: Point[]): Shape[] {
  const { camera, palette } = stage;
  const dot = disc(camera.place(points[0] as Point), Math.max(3.5, camera.cell * 0.14));
  return [
    ...route(stage, points, { colour: palette.focus, light: true }),
    { path: dot, fill: palette.focus },
  ];
}

/** `replayed` is how many leaps the selected piece has made along its route, while it is being replayed. */
export function exploreMarks(stage: Stage, explore: Explore, replayed?: number): Shape[] {
  const { puzzle, view, start } = explore.session;
  const found = explore.findings();
  const shapes = underlay(stage, explore, found);
  const places = [...puzzle.starts];
  const { points } = explore.route();
  if (replayed !== undefined && points) {
    places[view.start] = alongRoute(points, replayed);
    found.routes[view.start] = points.slice(0, Math.ceil(replayed) + 1);
  }
  // A piece's own route would hide the leaps that picking it up is meant to show.
  if (found.moves) found.routes[view.start] = null;
  shapes.push(...routes(stage, view.start, found.routes));
  if (found.preview) shapes.push(...preview(stage, found.preview));
  if (found.moves) shapes.push(...leapsFrom(stage, start, found.moves));
  shapes.push(...tokens(stage, puzzle, view.start, places));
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
      ...route(stage, points.slice(0, Math.ceil(progress) + 1), styleOf(stage, view.start)),
      ...tokens(stage, puzzle, view.start, places),
    ];
  };
  return Array.from({ length: count }, (_, i) => ({
    marks: marksAt((i * leaps) / Math.max(1, count - 1)),
    caption,
    ms: LEAP_MS / FRAMES_PER_LEAP,
  }));
}
