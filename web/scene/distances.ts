// What lies on the points: obstacles, heat and distance numbers.
import { hasObstacle } from '../state/edits.ts';
import { indexOf, isEmpty } from '../wasm/points.ts';
import type { DistanceMap, Marks, MaskedBoard, Point } from '../wasm/types.ts';
import { faceShapes, shownFaces } from './faces.ts';
import { cellGaps } from './ground.ts';
import { disc, roundedBox, type Shape, square, type TextShape } from './shapes.ts';
import { allCells, DETAIL_CELL, eachVisible, isDetailed, numberSize, type Stage } from './stage.ts';

function plainObstacles(stage: Stage, board: MaskedBoard): Shape[] {
  const { camera, palette } = stage;
  const mask = board.obstacles;
  // Walls cover the gaps between them, and so join up.
  if (stage.look === 'cells')
    return [...cellGaps(stage), ...(isEmpty(board) ? [] : [allCells(stage, [palette.obstacle], mask)])];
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

export function obstacles(stage: Stage, board: MaskedBoard): Shape[] {
  const faces = shownFaces(stage).filter(({ from }) => hasObstacle(board, from));
  if (faces.length === 0) return plainObstacles(stage, board);
  const plain = { ...board, obstacles: board.obstacles.slice() };
  for (const { from } of faces) plain.obstacles[indexOf(board, from)] = 0;
  return [...plainObstacles(stage, plain), ...faces.flatMap((face) => faceShapes(stage, face))];
}

/** Smaller on a coarse board, which leaves its lines in view. */
export function spotRadius(cell: number): number {
  return Math.min(cell * 0.44, 5 + cell * 0.2);
}

/** The outline of what colours a point: a disc, or its whole cell less `inset` pixels. */
export function spot({ camera, look }: Stage, point: Point, inset = 0): string {
  const [x, y] = camera.place(point);
  if (look !== 'cells') return disc([x, y], spotRadius(camera.cell) - inset / 2);
  const half = camera.cell / 2 - inset;
  return roundedBox({ x: x - half, y: y - half, width: 2 * half, height: 2 * half }, inset);
}

/** The size of a number of this many digits on a point, or 0 if it would be too small to read. */
export function spotTextSize({ camera: { cell }, look }: Stage, digits: number): number {
  return cell < DETAIL_CELL
    ? 0
    : numberSize(look === 'cells' ? Math.max(spotRadius(cell), cell * 0.4) : spotRadius(cell), digits);
}

const layered = new WeakMap<DistanceMap, { depth: string; map: DistanceMap }>();

/** Only those layers. Each keeps its shade, so that a row of figures agrees. */
export function withinDepth(distances: DistanceMap, [least, most]: Marks['depth']): DistanceMap {
  const depth = `${least} ${most}`;
  const known = layered.get(distances);
  if (known?.depth === depth) return known.map;
  const map = { ...distances, steps: distances.steps.map((n) => (n >= least && n <= most ? n : -1)) };
  layered.set(distances, { depth, map });
  return map;
}

const shadings = new WeakMap<DistanceMap, Uint8Array[]>();

/** Apart from its caller, so that the engine has optimised all of it by the second call. */
function lookUp(steps: Int32Array, byDistance: Uint8Array): Uint8Array {
  const shades = new Uint8Array(steps.length);
  for (let i = 0; i < steps.length; i++) shades[i] = byDistance[(steps[i] as number) + 1] as number;
  return shades;
}

/** Each point's colour among `count`, from 1, or 0 if it has no route. */
function shadesOf(distances: DistanceMap, count: number): Uint8Array {
  const known = shadings.get(distances) ?? [];
  if (known[count]) return known[count];
  const { steps, farthest } = distances;
  const scale = (count - 1) / Math.max(farthest, 4);
  const byDistance = new Uint8Array(farthest + 2);
  for (let i = 0; i <= farthest; i++) byDistance[i + 1] = i * scale + 1.5;
  const shades = lookUp(steps, byDistance);
  known[count] = shades;
  shadings.set(distances, known);
  return shades;
}

function spots(stage: Stage, distances: DistanceMap, colours: readonly string[]): Shape[] {
  const shades = shadesOf(distances, colours.length);
  if (stage.look === 'cells') return [allCells(stage, colours, shades)];
  if (!isDetailed(stage)) return [{ ...allCells(stage, colours, shades), alpha: 0.9 }];
  const paths = colours.map(() => '');
  eachVisible(stage, (point, i) => {
    if (shades[i]) paths[shades[i] - 1] += spot(stage, point);
  });
  return paths.map((path, i) => ({ path, fill: colours[i] }));
}

export function heat(stage: Stage, distances: DistanceMap): Shape[] {
  return spots(stage, distances, stage.palette.heat);
}

/** With `clearing`, each number first gets a disc of bare wood, so that no line runs through it. */
export function numbers(stage: Stage, distances: DistanceMap, clearing: boolean): Shape[] {
  const { camera, palette, look } = stage;
  const size = spotTextSize(stage, String(distances.farthest).length);
  if (size === 0) return [];
  const texts: TextShape['texts'] = [];
  eachVisible(stage, (point, i) => {
    if ((distances.steps[i] as number) >= 0) texts.push([String(distances.steps[i]), ...camera.place(point)]);
  });
  return [
    ...(clearing && (look === 'go' || look === 'xiangqi') ? spots(stage, distances, [palette.board]) : []),
    { texts, size, fill: palette.number },
  ];
}

/** A ring on each point that is reached last. */
export function lastReached(stage: Stage, { steps, farthest }: DistanceMap): Shape[] {
  const { palette } = stage;
  if (!isDetailed(stage) || farthest === 0) return [];
  let path = '';
  eachVisible(stage, (point, i) => {
    if (steps[i] === farthest) path += disc(stage.camera.place(point), spotRadius(stage.camera.cell) + 1);
  });
  return [{ path, stroke: palette.focus, width: 2 }];
}

/** Tints the points that a search reached. */
export function region(stage: Stage, distances: DistanceMap, colour: string): Shape[] {
  return spots(stage, distances, [colour]).map((shape) => ({ ...shape, alpha: 0.34 }));
}
