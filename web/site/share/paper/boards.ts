// A worksheet's pictures, in black and white: a board to write on, the same board filled in, and a QR code.
import { encode } from 'uqr';
import type { Language } from '../../../i18n/catalog.ts';
import { Camera, marginsFor } from '../../../scene/camera.ts';
import { obstacles } from '../../../scene/distances.ts';
import { withFigure } from '../../../scene/figure.ts';
import { frame } from '../../../scene/frame.ts';
import { ground } from '../../../scene/ground.ts';
import { IVORY, PAPER, type Palette } from '../../../scene/palette.ts';
import { tokens } from '../../../scene/pieces.ts';
import { disc, line, type Scene, type Shape } from '../../../scene/shapes.ts';
import { eachVisible, type Stage } from '../../../scene/stage.ts';
import { toSvg } from '../../../scene/svg.ts';
import type { Session } from '../../../state/session.ts';
import { MARK_COLOURS, type Point } from '../../../wasm/types.ts';

export const [BLACK, WHITE] = ['#000000', '#ffffff'];
const GREY = '#c4c4c4';
const CELL = 36;
export const [RING_RADIUS, NUMBER_SIZE] = [CELL * 0.42, CELL * 0.48];

/** What is written on a board. A pupil's is blank. */
export interface Writing {
  /** These go under and over the piece and the flags. */
  under?(stage: Stage): Shape[];
  over?(stage: Stage): Shape[];
  /** A flag moves aside for this text, or for a pencil if there is none. */
  onFlag?: string;
  /** Nothing is to be written there, so a flag keeps its whole point. */
  hasWholeFlags?: boolean;
}

const PALETTE: Palette = {
  ...PAPER,
  goal: BLACK,
  focus: BLACK,
  routes: [BLACK],
  marks: Object.fromEntries(MARK_COLOURS.map((name) => [name, [BLACK, GREY]])) as Palette['marks'],
};

/** A piece has the same colours in every palette. */
function withoutColour(shape: Shape): Shape {
  if (!('path' in shape)) return shape;
  const plain = (colour?: string): string | undefined =>
    colour && ([IVORY, WHITE].includes(colour) ? WHITE : BLACK);
  return { ...shape, fill: plain(shape.fill), stroke: plain(shape.stroke) };
}

/** Where lines cross, each free point gets a ring to write in. */
function blankBoard(stage: Stage, { puzzle: { board } }: Session): Shape[] {
  if (stage.look !== 'go') {
    const { x, y, width, height } = stage.camera.window;
    return [...ground(stage), { path: `M${x} ${y}h${width}v${height}h${-width}z`, stroke: PAPER.line }];
  }
  let path = '';
  eachVisible(stage, (point, i) => {
    if (!board.obstacles[i]) path += disc(stage.camera.place(point), RING_RADIUS);
  });
  return [...ground(stage), { path, fill: WHITE, stroke: PAPER.line, layer: 'ground' }];
}

/** A faint line, and a ring with room for a number at each stop. */
export function ringedRoute({ camera }: Stage, route: Point[]): Shape[] {
  const width = 2.5;
  const stops = route.map((point) => camera.place(point));
  return [
    { path: stops.length > 1 ? line(...stops) : '', stroke: BLACK, width, alpha: 0.35 },
    { path: stops.map((at) => disc(at, RING_RADIUS)).join(''), fill: WHITE, stroke: BLACK, width },
  ];
}

/** A policy that forbids inline style allows this, since the SVG has only attributes. */
function elementOf(scene: Scene, title: string): Element {
  return new DOMParser().parseFromString(toSvg(scene, title), 'image/svg+xml').documentElement;
}

export function boardPicture(
  session: Session,
  language: Language,
  title: string,
  writing: Writing = {},
): Element {
  const { puzzle } = session;
  const { rows, cols } = puzzle.board;
  const { left, top, far } = marginsFor(puzzle.board);
  const camera = new Camera(puzzle.board, cols * CELL + left + far, rows * CELL + top + far);
  const look = session.look === 'xiangqi' ? 'go' : session.look;
  const stage: Stage = {
    camera,
    look,
    palette: look === 'cells' ? { ...PALETTE, square: WHITE } : PALETTE,
    language,
    ratio: 2,
  };
  const onFlag = writing.hasWholeFlags ? undefined : (writing.onFlag ?? '');
  const shapes = [
    ...blankBoard(stage, session),
    ...obstacles(stage, puzzle.board),
    ...(writing.under?.(stage) ?? []),
    ...tokens(stage, puzzle, 0, puzzle.starts, () => onFlag).map(withoutColour),
    ...(writing.over?.(stage) ?? []),
  ];
  return elementOf(frame(stage, session.labels, withFigure(stage, session, shapes)), title);
}

export function qrPicture(address: string): Element {
  const { size, data } = encode(address, { border: 0 });
  const box = { x: 0, y: 0, width: size, height: size };
  const cells = Uint8Array.from(data.flat(), Number);
  return elementOf({ ...box, shapes: [{ cells, cols: size, box, colours: [BLACK] }] }, address);
}
