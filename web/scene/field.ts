// What lies on the points: obstacles, heat and distance numbers.
import { isEmpty } from '../engine/points.ts';
import type { Field } from '../engine/questions.ts';
import type { MaskedBoard } from '../engine/raw.ts';
import { disc, type Shape, square, type TextShape } from './shapes.ts';
import { allCells, DETAIL_CELL, eachVisible, isDetailed, numberSize, type Stage } from './stage.ts';

export function obstacles(stage: Stage, board: MaskedBoard): Shape[] {
  const { camera, palette } = stage;
  const mask = board.obstacles;
  if (isEmpty(board)) return [];
  // At full strength, thousands of small obstacles would drown the routes.
  if (!isDetailed(stage))
    return [{ ...allCells(stage, [palette.obstacle], mask), alpha: camera.cell < DETAIL_CELL ? 0.55 : 0.85 }];
  let path = '';
  eachVisible(stage, (point, i) => {
    if (mask[i]) path += square(camera.place(point), camera.cell * (camera.cell < 24 ? 0.42 : 0.35));
  });
  return [{ path, fill: palette.obstacle }];
}

/** Smaller on a coarse board, which leaves its lines in view. */
export function spotRadius(cell: number): number {
  return Math.min(cell * 0.44, 5 + cell * 0.2);
}

const shadings = new WeakMap<Field, Uint8Array[]>();

/** Each point's colour among `count`, from 1, or 0 if it has no route. */
function shadesOf(field: Field, count: number): Uint8Array {
  const known = shadings.get(field) ?? [];
  if (known[count]) return known[count];
  const { steps, farthest } = field;
  const scale = (count - 1) / Math.max(farthest, 4);
  const byDistance = Uint8Array.from({ length: farthest + 2 }, (_, i) =>
    i === 0 ? 0 : (i - 1) * scale + 1.5,
  );
  const shades = new Uint8Array(steps.length);
  for (let i = 0; i < steps.length; i++) shades[i] = byDistance[(steps[i] as number) + 1] as number;
  known[count] = shades;
  shadings.set(field, known);
  return shades;
}

function spots(stage: Stage, field: Field, colours: readonly string[]): Shape[] {
  const { camera } = stage;
  const shades = shadesOf(field, colours.length);
  if (!isDetailed(stage)) return [{ ...allCells(stage, colours, shades), alpha: 0.9 }];
  const paths = colours.map(() => '');
  eachVisible(stage, (point, i) => {
    if (shades[i]) paths[shades[i] - 1] += disc(camera.place(point), spotRadius(camera.cell));
  });
  return paths.map((path, i) => ({ path, fill: colours[i] }));
}

export function heat(stage: Stage, field: Field): Shape[] {
  return spots(stage, field, stage.palette.heat);
}

/** With `clearing`, each number first gets a disc of bare wood, so that no line runs through it. */
export function numbers(stage: Stage, field: Field, clearing: boolean): Shape[] {
  const { camera, palette } = stage;
  const size = numberSize(spotRadius(camera.cell), String(field.farthest).length);
  if (camera.cell < DETAIL_CELL || size === 0) return [];
  const texts: TextShape['texts'] = [];
  eachVisible(stage, (point, i) => {
    if ((field.steps[i] as number) >= 0) texts.push([String(field.steps[i]), ...camera.place(point)]);
  });
  return [...(clearing ? spots(stage, field, [palette.board]) : []), { texts, size, fill: palette.number }];
}

/** Tints the points that a search reached. */
export function region(stage: Stage, field: Field, colour: string): Shape[] {
  return spots(stage, field, [colour]).map((shape) => ({ ...shape, alpha: 0.34 }));
}
