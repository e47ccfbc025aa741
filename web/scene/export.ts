// A picture of a whole board, with its caption and verdict. It is made from the same shapes as the screen.
import type { Language } from '../i18n/catalog.ts';
import type { Session } from '../state/session.ts';
import { Camera, marginsFor } from './camera.ts';
import { withFigure } from './figure.ts';
import { verdictText } from './figure-text.ts';
import { framePanes } from './frame.ts';
import { paletteOf, type Theme } from './palette.ts';
import { roundedBox, type Scene, type Shape, type TextShape, textWidth } from './shapes.ts';
import type { Stage } from './stage.ts';

export interface PictureOptions {
  theme: Theme;
  language: Language;
  ratio: number;
  /** Sentences for under the board, each on a new line. */
  notes?: string[];
  /** Those sentences are set smaller if they would make the picture taller than this. */
  mostHeight?: number;
}

const [CAPTION_SIZE, VERDICT_SIZE, LINE_HEIGHT, MARGIN] = [18, 14, 1.4, 12];
/** Sentences need this much, however few columns the board has. */
const TEXT_WIDTH = 300;
/** A wider picture will be shown shrunk, so its sentences grow with it. */
const USUAL_WIDTH = 720;

/** About 680 pixels along the longer side; more for a fine board, up to 1,600. */
function pictureStage(
  { extent: size, look }: Session,
  { theme, language, ratio }: PictureOptions,
  leastWidth: number,
): Stage {
  const side = Math.max(size.rows, size.cols);
  const cell = Math.min(64, Math.max(680 / side, Math.min(20, 1600 / side)));
  const { left, top, far } = marginsFor(size);
  const width = Math.max(leastWidth, Math.ceil(size.cols * cell + left + far));
  const camera = new Camera(size, width, Math.ceil(size.rows * cell + top + far));
  return { camera, look, palette: paletteOf(theme, look), language, ratio };
}

/** A line ends at a space, or after a wide character but not before a closing mark. `room` is in font sizes. */
function wrap(text: string, room: number): string[] {
  const pieces = text.match(/(?:[^\s\u2e80-\uffff]{1,16}|\S)[\p{Pe}\p{Pf}\p{Po}]{0,3}\s*/gu) ?? [];
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (last >= 0 && textWidth(lines[last] + piece.trimEnd()) <= room) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((one) => one.trimEnd());
}

/** Returns it with the height that it takes. */
function paragraph(
  { palette }: Stage,
  width: number,
  text: string,
  usualSize: number,
  top: number,
): [TextShape, number] {
  const size = usualSize * Math.max(1, width / USUAL_WIDTH);
  const lines = text.split('\n').flatMap((part) => wrap(part, (width - 2 * MARGIN) / size));
  const texts = lines.map((one, i): TextShape['texts'][number] => [
    one,
    width / 2,
    top + (i + 0.5) * size * LINE_HEIGHT,
  ]);
  const height = lines.length && Math.ceil(lines.length * size * LINE_HEIGHT + MARGIN);
  return [{ texts, size, fill: palette.focus, bold: usualSize === CAPTION_SIZE }, height];
}

/** It lacks some layers for as long as the session's queries are busy. */
export function picture(
  session: Session,
  options: PictureOptions,
  marks: (stage: Stage, session: Session) => Shape[],
): Scene {
  const language = session.wording(options.language);
  const { caption } = session.view;
  const verdict = [verdictText(session, language), ...(options.notes ?? [])].join('\n').trim();
  const isPlain = !caption && !verdict && session.panes === 1;
  const stage = pictureStage(session, { ...options, language }, isPlain ? 0 : TEXT_WIDTH);
  const board = framePanes(stage, session, (pane) => withFigure(pane, session, marks(pane, session)));
  if (isPlain) return board;
  const [title, above] = paragraph(stage, board.width, caption, CAPTION_SIZE, MARGIN);
  const noteIn = (size: number): [TextShape, number] => {
    const top = above + board.height;
    const set = paragraph(stage, board.width, verdict, size, top);
    return size > 1 && top + set[1] > (options.mostHeight ?? Infinity) ? noteIn(size - 1) : set;
  };
  const [note, below] = noteIn(VERDICT_SIZE);
  const box = { x: 0, y: 0, width: board.width, height: above + board.height + below };
  const sheet = { path: roundedBox(box, 10), fill: stage.palette.board };
  return { ...box, shapes: [sheet, title, { clip: box, shapes: board.shapes, down: above }, note] };
}
