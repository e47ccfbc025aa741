// An answer written on its board: the route numbered by move, and a block's stones.
import { stoneMarks } from '../../../../element/game/marks.ts';
import { disc, type Shape, type XY } from '../../../../scene/shapes.ts';
import type { Stage } from '../../../../scene/stage.ts';
import { samePoint } from '../../../../wasm/points.ts';
import type { Point } from '../../../../wasm/types.ts';
import { BLACK, NUMBER_SIZE, RING_RADIUS, ringedRoute, WHITE, type Writing } from '../boards.ts';
import type { Exercise } from './exercise.ts';

const BADGE_SCALE = 0.62;

/** A route that collects flags may land on a point again. Its moves then stand one above another. */
function numbers([x, y]: XY, moves: number[], scale = 1): Shape {
  const digits = `${Math.max(...moves)}`.length;
  const size = NUMBER_SIZE * scale * Math.min(1, 1.3 - 0.2 * digits, 1.45 / moves.length);
  const top = y - (size * (moves.length - 1)) / 2;
  return { texts: moves.map((move, i) => [`${move}`, x, top + i * size]), size, fill: BLACK };
}

/** The piece hides its own point, so the moves that come back to it go on its shoulder. */
function badge([x, y]: XY, moves: number[]): Shape[] {
  const at: XY = [x + RING_RADIUS * 0.9, y - RING_RADIUS * 0.9];
  return [
    { path: disc(at, RING_RADIUS * BADGE_SCALE), fill: WHITE, stroke: BLACK, width: 1.2 },
    numbers(at, moves, BADGE_SCALE),
  ];
}

function moveNumbers({ camera }: Stage, route: Point[]): Shape[] {
  const landings = new Map<string, { point: Point; moves: number[] }>();
  route.slice(1).forEach((point, i) => {
    const earlier = landings.get(`${point}`)?.moves ?? [];
    landings.set(`${point}`, { point, moves: [...earlier, i + 1] });
  });
  return [...landings.values()].flatMap(({ point, moves }) => {
    const at = camera.place(point);
    return samePoint(point, route[0]) ? badge(at, moves) : [numbers(at, moves)];
  });
}

function diamonds(stage: Stage, stones: Point[]): Shape[] {
  const moves = stones.map((to) => ({ to, player: 0, isStone: true }));
  return stoneMarks(stage, moves, 1).map((shape) => ({ ...shape, fill: BLACK, stroke: WHITE }));
}

export function answerWriting({ session, route, stones }: Exercise): Writing {
  if (!route) return {};
  // A tour is only numbered: rings on every point would single nothing out, and its line is a tangle.
  const rings = session.puzzle.question === 'tour' ? [] : route;
  return {
    under: (stage) => [...ringedRoute(stage, rings), ...diamonds(stage, stones)],
    over: (stage) => moveNumbers(stage, route),
  };
}
