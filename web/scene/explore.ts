// The marks of the explore mode.
import type { Point } from '../engine/types.ts';
import { tokensOf } from '../state/edits.ts';
import type { Explore, Findings } from '../state/explore.ts';
import { heat, numbers, obstacles, region } from './field.ts';
import { ground, lookOf } from './ground.ts';
import { halo, tokens } from './pieces.ts';
import { leapsFrom, route, styleOf, web } from './routes.ts';
import { disc, type Shape } from './shapes.ts';
import { DETAIL_CELL, type Stage } from './stage.ts';

/** Where a piece is after `progress` leaps, which may be a fraction. */
export function alongRoute(points: readonly Point[], progress: number): Point {
  const done = Math.min(Math.floor(progress), points.length - 1);
  const [from, to = from] = points.slice(done, done + 2) as [Point, Point?];
  const share = progress - done;
  const eased = share * share * (3 - 2 * share);
  return [from[0] + (to[0] - from[0]) * eased, from[1] + (to[1] - from[1]) * eased];
}

function underlay(stage: Stage, { session }: Explore, { field, reach, allLeaps }: Findings): Shape[] {
  const { puzzle, view } = session;
  const look = lookOf(view.look, puzzle.board);
  const { colour } = styleOf(stage, view.start);
  const isHeated = field && view.heat === 'on';
  // Fine heat is a solid sheet, and what it would hide takes long to draw.
  const shapes = isHeated && stage.camera.cell < DETAIL_CELL ? [] : ground(stage, look);
  if (isHeated) shapes.push(...heat(stage, field));
  if (field && view.numbers === 'on')
    shapes.push(...numbers(stage, field, view.heat === 'off' && look !== 'squares'));
  if (reach) shapes.push(...region(stage, reach, colour));
  shapes.push(...obstacles(stage, puzzle.board));
  if (allLeaps) shapes.push(...web(stage, allLeaps, colour));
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
