// Routes, and single leaps both legal and forbidden.
import { isWalker } from '../state/look.ts';
import type { RouteNetwork } from '../wasm/bindings.ts';
import { indexOf, isAmong, type Stops, stopOf, toPoints } from '../wasm/points.ts';
import type { DistanceMap, Move, Point, PuzzleData } from '../wasm/types.ts';
import { spotRadius, spotTextSize } from './distances.ts';
import { DASHES, IVORY } from './palette.ts';
import { pieceRadius, routeColours } from './pieces.ts';
import { type VisibleLeap, visiblePart } from './route-in-view.ts';
import { cross, disc, line, type Shape, type TextShape, type XY } from './shapes.ts';
import { allCells, DETAIL_CELL, numberSize, type Stage } from './stage.ts';

export interface RouteStyle {
  colour: string;
  /** For its outline and its numbers. */
  ink: string;
  dash?: readonly number[];
  /** Whether it is a lone walker's, which through cells is a broad band. */
  isWalk?: boolean;
  /** Thinner, with hollow stops: for a route that is only being pointed at. */
  light?: boolean;
  /** Stops show their number in this map, and not the moves made, so that the board has one numbering. */
  numbering?: DistanceMap;
}

/** For one of so many pieces. */
export function styleOf({ palette }: Stage, start: number, starts: number): RouteStyle {
  const [colour, ink] = routeColours(palette, start, starts);
  // White's line is hollow where Black's is solid, so it needs no dashes to differ by more than colour.
  return { colour, ink, dash: colour === IVORY ? [] : DASHES[start] };
}

/** The same for a shortest route, which never crosses itself. */
export function shortestStyleOf(
  stage: Stage,
  start: number,
  { board, starts, question }: PuzzleData,
): RouteStyle {
  const isWalk = starts.length === 1 && question === 'route' && isWalker(board.piece);
  return { ...styleOf(stage, start, starts.length), isWalk };
}

/** For what belongs to no piece: a preview, a queue, the leaps on offer. */
export function accentStyle({ palette }: Stage): RouteStyle {
  return { colour: palette.routes[1] as string, ink: palette.onRoute };
}

/** Moves the points that several routes share a little apart, so that no route hides another. The `fixed` ones stay. */
export function sideBySide(
  { camera: { cell } }: Stage,
  routes: readonly (readonly Point[])[],
  fixed: readonly Point[],
): Point[][] {
  const apart = Math.max(0.3, (0.9 * stopRadius(cell)) / cell);
  const keyOf = ([row, col]: Point): number => row * 4096 + col;
  const visitors = new Map<number, number[]>();
  routes.forEach((points, i) => {
    for (const key of new Set(points.map(keyOf))) visitors.set(key, [...(visitors.get(key) ?? []), i]);
  });
  return routes.map((points, i) =>
    points.map((point) => {
      const sharers = visitors.get(keyOf(point)) as number[];
      if (sharers.length < 2 || isAmong(fixed, point)) return point;
      const angle = (2 * Math.PI * sharers.indexOf(i)) / sharers.length;
      return [point[0] - Math.sin(angle) * apart, point[1] + Math.cos(angle) * apart];
    }),
  );
}

export function alongLeap(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** A leap's end, or where it is `rim` points past the board's outermost points if it goes that far. */
export function endInView({ camera: { size } }: Stage, from: Point, to: Point, rim: number): Point {
  const shareAlong = (axis: 0 | 1, last: number): number => {
    const end = Math.max(1 - rim, Math.min(to[axis], last + rim));
    return end === to[axis] ? 1 : (end - from[axis]) / (to[axis] - from[axis]);
  };
  return alongLeap(from, to, Math.min(shareAlong(0, size.rows), shareAlong(1, size.cols)));
}

/** Where a piece is after `progress` leaps, which may be a fraction. Each leap is an arc, higher the wider it is. */
export function alongRoute(points: Stops, progress: number): Point {
  const done = Math.min(Math.floor(progress), points.length - 1);
  const [from, to] = [stopOf(points, done), stopOf(points, Math.min(done + 1, points.length - 1))];
  const share = progress - done;
  const [row, col] = alongLeap(from, to, share * share * (3 - 2 * share));
  const height = Math.min(0.6, 0.4 * Math.abs(to[1] - from[1]));
  return [row - 4 * height * share * (1 - share), col];
}

function lineWidth(cell: number): number {
  return Math.max(cell < DETAIL_CELL ? 2.6 : 2, Math.min(4.5, cell * 0.085));
}

function stopRadius(cell: number): number {
  return spotRadius(cell) + 0.5;
}

/** An arrowhead on the leap from `a` to `b`, with its tip `gap` short of `b`. */
export function arrowhead(a: XY, b: XY, gap: number, size: number): string {
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const [dx, dy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
  const back = (far: number, aside: number): XY => [
    b[0] - dx * far - dy * aside,
    b[1] - dy * far + dx * aside,
  ];
  return `${line(back(gap, 0), back(gap + size, size * 0.48), back(gap + size, -size * 0.48))}z`;
}

function stopTexts(
  { camera }: Stage,
  points: Stops,
  leaps: VisibleLeap[],
  { numbering }: RouteStyle,
): TextShape['texts'] {
  const numberOf = (step: number): number =>
    numbering?.steps[indexOf(camera.size, stopOf(points, step))] ?? step;
  return leaps.map(([, to, step]) => [numberOf(step) < 0 ? '' : `${numberOf(step)}`, ...to]);
}

function mostDigits(leaps: VisibleLeap[], { numbering }: RouteStyle): number {
  return String(numbering?.farthest ?? leaps[leaps.length - 1]?.[2]).length;
}

/** A walk from cell to cell, as wide as the numbers on it. */
function band(stage: Stage, points: Stops, leaps: VisibleLeap[], style: RouteStyle): Shape[] {
  const size = spotTextSize(stage, mostDigits(leaps, style) * 1.2) * 0.92;
  return [
    {
      path: lineThrough(leaps),
      stroke: style.colour,
      width: Math.max(2.6, stage.camera.cell * (size ? 0.66 : 0.45)),
    },
    { texts: size ? stopTexts(stage, points, leaps, style) : [], size, fill: style.ink, bold: true },
  ];
}

function stops(stage: Stage, points: Stops, leaps: VisibleLeap[], style: RouteStyle): Shape[] {
  const { camera } = stage;
  const radius = stopRadius(camera.cell);
  const size = numberSize(radius, mostDigits(leaps, style));
  const isNumbered = camera.cell >= DETAIL_CELL && size > 0;
  if (camera.cell < 5) return [];
  const path = leaps
    .map(([, to]) => disc(to, isNumbered ? radius : Math.max(2.6, camera.cell * 0.26)))
    .join('');
  const [fill, ink] = style.light ? [style.ink, style.colour] : [style.colour, style.ink];
  const texts = isNumbered ? stopTexts(stage, points, leaps, style) : [];
  return [
    { path, fill, stroke: ink, width: isNumbered ? 1.3 : 0.6 },
    { texts, size, fill: ink, bold: true },
  ];
}

/** One unbroken line where leaps follow each other, so that dashes run on. */
function lineThrough(leaps: VisibleLeap[]): string {
  return leaps
    .map(([from, to], i) => (leaps[i - 1]?.[1] === from ? `L${line(to).slice(1)}` : line(from, to)))
    .join('');
}

/** A route as a bare line, for one so dense that arrowheads would bury it. With too many leaps in view, nothing. */
export function thread({ camera }: Stage, points: Stops, colour: string): Shape[] {
  const leaps = visiblePart(camera, points);
  if ('cells' in leaps || camera.cell < 5) return [];
  return [
    { path: lineThrough(leaps), stroke: colour, width: Math.max(1, Math.min(2.6, camera.cell * 0.05)) },
  ];
}

/** A route with arrowheads, and a numbered stop after each leap. With too many in view, its points are shaded. */
export function route(stage: Stage, points: Stops, style: RouteStyle): Shape[] {
  const { cell } = stage.camera;
  const leaps = visiblePart(stage.camera, points);
  if ('cells' in leaps) return [{ ...leaps, colours: [style.colour], alpha: 0.5 }];
  if (stage.look === 'cells' && style.isWalk) return band(stage, points, leaps, style);
  const width = lineWidth(cell) * (style.light ? 0.7 : 1);
  const path = lineThrough(leaps);
  const every = cell >= DETAIL_CELL ? 1 : Math.ceil(Math.max(8, leaps.length / 60));
  // On a fine board the goal can cover the whole last leap, so an arrow short of it would lie off the route.
  const gapAt = (step: number): number =>
    cell < DETAIL_CELL ? 0 : step === points.length - 1 ? pieceRadius(cell) : stopRadius(cell) + 1;
  const arrows = leaps
    .filter((_, i) => (i - Math.floor((leaps.length - 1) / 2)) % every === 0)
    .map(([from, to, step]) => arrowhead(from, to, gapAt(step), Math.max(7, width * 3.4)));
  const dash = style.dash?.map((length) => length * width);
  // White on the wood shows by its outline alone.
  const isWhite = style.colour === IVORY;
  return [
    { path, stroke: style.ink, width: width + 2, alpha: isWhite || cell < DETAIL_CELL ? 1 : 0.75 },
    { path, stroke: style.colour, width, dash },
    ...stops(stage, points, leaps, style),
    { path: arrows.join(''), fill: style.colour, stroke: style.ink, width: isWhite ? 1.1 : 0.6 },
  ];
}

const usedBy = new WeakMap<Int32Array, Uint8Array>();

function pointsUsed({ camera: { size } }: Stage, points: Int32Array): Uint8Array {
  let used = usedBy.get(points);
  if (!used) {
    used = new Uint8Array(size.rows * size.cols);
    for (let i = 0; i < points.length; i += 4)
      used[indexOf(size, [points[i] as number, points[i + 1] as number])] = 1;
    usedBy.set(points, used);
  }
  return used;
}

/** Every shortest route at once. `points` has four numbers for each: a row, a column, and a bit for each leap. */
export function routeNetwork(stage: Stage, { offsets, points }: RouteNetwork, colour: string): Shape[] {
  const { camera } = stage;
  if (camera.cell < DETAIL_CELL)
    return [{ ...allCells(stage, [colour], pointsUsed(stage, points)), alpha: 0.5 }];
  const leaps = toPoints(offsets);
  const reach = camera.cell * Math.max(...leaps.map(([rows, cols]) => Math.abs(rows) + Math.abs(cols)));
  let path = '';
  for (let i = 0; i < points.length; i += 4) {
    const [row, col] = [points[i] as number, points[i + 1] as number];
    const from = camera.place([row, col]);
    if (!camera.covers(from, reach)) continue;
    leaps.forEach(([rows, cols], leap) => {
      const bits = points[i + 2 + (leap >> 5)] as number;
      if ((bits >> (leap & 31)) & 1) path += line(from, camera.place([row + rows, col + cols]));
    });
  }
  return [{ path, stroke: colour, width: lineWidth(camera.cell) * 0.5, alpha: 0.6 }];
}

/** A leap that the rules forbid: dashes by way of the obstacle to blame, which is crossed out. */
export function hobbled({ camera, palette }: Stage, from: Point, to: Point, blocker: Point): Shape[] {
  const [start, middle, end] = [from, blocker, to].map((point) => camera.place(point)) as [XY, XY, XY];
  const width = lineWidth(camera.cell) * 0.75;
  const half = Math.max(2.5, camera.cell * 0.15);
  return [
    { path: line(start, middle, end), stroke: palette.goal, width, dash: [width, width * 2.2] },
    { path: disc(end, stopRadius(camera.cell)), stroke: palette.goal, width, dash: [width, width * 2] },
    { path: disc(middle, half * 1.9), fill: palette.goal },
    { path: cross(middle, half * 0.8), stroke: palette.onRoute, width: Math.max(1.5, half * 0.4) },
  ];
}

/** A piece's legal leaps as arrows to rings, and its hobbled ones. */
export function leapsFrom(stage: Stage, from: Point, moves: readonly Move[]): Shape[] {
  const { camera, palette } = stage;
  const start = camera.place(from);
  const [radius, width] = [stopRadius(camera.cell) + 1, lineWidth(camera.cell) * 0.75];
  const ends = moves.filter(({ verdict }) => verdict === 'legal').map(({ to }) => camera.place(to));
  const shaft = (end: XY): string => {
    const share = 1 - (radius + 4) / Math.hypot(end[0] - start[0], end[1] - start[1]);
    return line(start, [start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share]);
  };
  return [
    { path: ends.map((end) => shaft(end) + disc(end, radius)).join(''), stroke: palette.focus, width },
    {
      path: ends.map((end) => arrowhead(start, end, radius, Math.max(6, width * 3.6))).join(''),
      fill: palette.focus,
    },
    ...moves.flatMap(({ to, blocker }) => (blocker ? hobbled(stage, from, to, blocker) : [])),
  ];
}

/** A forbidden leap, with a cross on the obstacle that hobbles it, or else on its far end in place of a ring. */
export function fault(stage: Stage, from: Point, { to, blocker }: { to: Point; blocker?: Point }): Shape[] {
  const [dashes, ring, ...cross] = hobbled(stage, from, to, blocker ?? to) as [Shape, Shape, ...Shape[]];
  return blocker ? [dashes, ring, ...cross] : [dashes, ...cross];
}
