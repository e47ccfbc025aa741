// Pictures of a whole board, which are made from the same marks as the screen.
import type { Language } from '../i18n/catalog.ts';
import type { Session } from '../state/session.ts';
import type { Size } from '../wasm/types.ts';
import { Camera, marginsFor } from './camera.ts';
import { obstacles } from './distances.ts';
import { frame } from './frame.ts';
import { ground, lookOf } from './ground.ts';
import { PALETTES, type Theme } from './palette.ts';
import { tokens } from './pieces.ts';
import type { Scene, Shape } from './shapes.ts';
import type { Stage } from './stage.ts';

export interface PictureOptions {
  theme: Theme;
  language: Language;
  ratio: number;
}

export interface GifFrame {
  marks(stage: Stage): Shape[];
  caption: string;
  ms: number;
}

export const MOST_GIF_FRAMES = 240;

/** The lines and the obstacles. */
export function boardMarks(stage: Stage, { puzzle, view }: Session): Shape[] {
  return [...ground(stage, lookOf(view.look, puzzle.board)), ...obstacles(stage, puzzle.board)];
}

/** The question, and nothing of its answer. */
export function puzzleMarks(stage: Stage, session: Session): Shape[] {
  return [...boardMarks(stage, session), ...tokens(stage, session.puzzle, session.view.start)];
}

/** About 680 pixels along the longer side; more for a fine board, up to 1,600. */
export function pictureStage(size: Size, { theme, language, ratio }: PictureOptions): Stage {
  const side = Math.max(size.rows, size.cols);
  const cell = Math.min(64, Math.max(680 / side, Math.min(20, 1600 / side)));
  const { left, top, far } = marginsFor(size);
  const camera = new Camera(
    size,
    Math.ceil(size.cols * cell + left + far),
    Math.ceil(size.rows * cell + top + far),
  );
  return { camera, palette: PALETTES[theme], language, ratio };
}

/** It lacks some layers for as long as the session's queries are busy. */
export function picture(
  session: Session,
  options: PictureOptions,
  marks: (stage: Stage, session: Session) => Shape[],
): Scene {
  const stage = pictureStage(session.puzzle.board, options);
  return frame(stage, session.labels, marks(stage, session));
}
