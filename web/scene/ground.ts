// The board itself: lines, squares or plain cells.
import files from 'messages:./messages';
import { catalog } from '../i18n/catalog.ts';
import type { Point } from '../wasm/types.ts';
import type en from './messages/en.json';
import { disc, line, roundedBox, type Shape, type XY } from './shapes.ts';
import { cellsOf, type Stage } from './stage.ts';

const translator = catalog<typeof en>(files);

/** Below this, a grid is only a grey blur. */
const GRID_CELL = 6;
const STARS: Record<number, number[]> = { 9: [3, 7], 13: [4, 7, 10], 19: [4, 10, 16] };

/** Draws lines a whole number of device pixels wide, on the device's pixel grid. */
function hairlines({ camera, palette, ratio }: Stage, segments: Point[][], weight = 1): Shape {
  const pixels = Math.max(1, Math.round(ratio * weight));
  const snap = (value: number): number => (Math.round(value * ratio - pixels / 2) + pixels / 2) / ratio;
  const path = segments.map((points) => line(...points.map((p) => camera.place(p).map(snap) as XY))).join('');
  return { path, stroke: palette.line, width: pixels / ratio, alpha: camera.cell < 13 ? 0.45 : 1 };
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, i) => from + i);
}

function goLines(stage: Stage): Shape[] {
  const { first, last, size, cell } = stage.camera;
  const [top, left] = [Math.max(1, first[0] - 1), Math.max(1, first[1] - 1)];
  const [bottom, right] = [Math.min(size.rows, last[0] + 1), Math.min(size.cols, last[1] + 1)];
  const across = range(top, bottom).map((row): Point[] => [
    [row, left],
    [row, right],
  ]);
  const down = range(left, right).map((col): Point[] => [
    [top, col],
    [bottom, col],
  ]);
  const stars = (size.rows === size.cols && STARS[size.rows]) || [];
  const dots = stars.flatMap((row) => stars.map((col) => disc(stage.camera.place([row, col]), cell * 0.09)));
  return [hairlines(stage, [...across, ...down]), { path: dots.join(''), fill: stage.palette.line }];
}

/** The corner marks round the points where soldiers and cannons begin. */
function postMarks(rank: number, file: number): Point[][] {
  const sides = [-1, 1].filter((side) => file + side >= 1 && file + side <= 9);
  return sides.flatMap((x) =>
    [-1, 1].map((y): Point[] => [
      [rank + y * 0.07, file + x * 0.2],
      [rank + y * 0.07, file + x * 0.07],
      [rank + y * 0.2, file + x * 0.07],
    ]),
  );
}

/** One player's half, on a board of 10 ranks and 9 files. */
function xiangqiHalf(): Point[][] {
  return [
    ...range(1, 5).map((rank): Point[] => [
      [rank, 1],
      [rank, 9],
    ]),
    ...range(1, 9).map((file): Point[] => [
      [1, file],
      [file === 1 || file === 9 ? 5.5 : 5, file],
    ]),
    ...[4, 6].map((file): Point[] => [
      [1, file],
      [3, 10 - file],
    ]),
    ...[2, 8].flatMap((file) => postMarks(3, file)),
    ...[1, 3, 5, 7, 9].flatMap((file) => postMarks(4, file)),
  ];
}

function xiangqiLines(stage: Stage): Shape[] {
  const { camera, palette, language } = stage;
  const turn = ([rank, file]: Point): Point => (camera.size.rows === 10 ? [rank, file] : [file, rank]);
  const half = xiangqiHalf();
  const other = half.map((points) => points.map(([rank, file]): Point => [11 - rank, file]));
  const lines = hairlines(
    stage,
    [...half, ...other].map((points) => points.map(turn)),
  );
  // A language whose readers may have no font for the river's name leaves it empty, and gets waves.
  const river = translator(language)('river');
  if (river) {
    const texts = [...river].map((text, i): [string, ...XY] => [
      text,
      ...camera.place(turn([5.5, [2.5, 3.5, 6.5, 7.5][i] as number])),
    ]);
    return [lines, { texts, size: camera.cell * 0.42, fill: palette.line }];
  }
  const wave = (from: number): Point[] =>
    range(0, 32).map((i) => turn([5.5 + Math.sin((i * Math.PI) / 4) * 0.05, from + i / 16]));
  const path = [2, 6].map((from) => line(...wave(from).map((point) => camera.place(point)))).join('');
  return [lines, { path, stroke: palette.line, width: 1.2 }];
}

/** As in chess, the bottom left square is dark. */
function squares(stage: Stage): Shape[] {
  const { rows, cols } = stage.camera.size;
  const parity = (i: number): number => (rows - Math.floor(i / cols) + (i % cols)) % 2;
  const { square, chequer } = stage.palette;
  return [
    stage.side && chequer ? cellsOf(stage, chequer, (i) => parity(i) + 1) : cellsOf(stage, [square], parity),
  ];
}

/** The gaps between cells come later, over whatever colours them. */
function floor({ camera: { window }, palette }: Stage): Shape[] {
  return [{ path: roundedBox(window, 0), fill: palette.square }];
}

function gapLines(stage: Stage): Shape[] {
  const { first, last, cell } = stage.camera;
  if (cell < GRID_CELL) return [];
  const [top, left, bottom, right] = [first[0] - 0.5, first[1] - 0.5, last[0] + 0.5, last[1] + 0.5];
  const across = range(first[0] + 1, last[0]).map((row): Point[] => [
    [row - 0.5, left],
    [row - 0.5, right],
  ]);
  const down = range(first[1] + 1, last[1]).map((col): Point[] => [
    [top, col - 0.5],
    [bottom, col - 0.5],
  ]);
  return [hairlines(stage, [...across, ...down], cell < 30 ? 1 : 1.5)];
}

function groundShapes(stage: Stage): Shape[] {
  const { camera, look } = stage;
  if (camera.cell < GRID_CELL && look !== 'cells') return [];
  const shapes = { go: goLines, xiangqi: xiangqiLines, squares, cells: floor }[look](stage);
  return shapes.map((shape) => ({ ...shape, layer: 'ground' }));
}

/** Gives the same shapes for as long as the stage is the same, in any pane. */
function remembered(draw: (stage: Stage) => Shape[]): (stage: Stage) => Shape[] {
  let last: { key: string; shapes: Shape[] } | undefined;
  return (stage) => {
    const key = JSON.stringify({ ...stage, pane: 0 });
    if (last?.key !== key) last = { key, shapes: draw(stage) };
    return [...last.shapes];
  };
}

export const ground = remembered(groundShapes);
/** Lines between all the cells in view. */
export const cellGaps = remembered(gapLines);
