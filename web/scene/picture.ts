// What any mode may draw of its puzzle, on the screen and in pictures.
import type { Session } from '../state/session.ts';
import { obstacles } from './distances.ts';
import { ground } from './ground.ts';
import { tokens } from './pieces.ts';
import type { Shape } from './shapes.ts';
import type { Stage } from './stage.ts';

export interface GifFrame {
  marks(stage: Stage): Shape[];
  caption(): string;
  ms: number;
}

export const MOST_GIF_FRAMES = 240;

/** The lines and the obstacles. */
export function boardMarks(stage: Stage, { puzzle }: Session): Shape[] {
  return [...ground(stage), ...obstacles(stage, puzzle.board)];
}

/** The question, and nothing of its answer. */
export function puzzleMarks(stage: Stage, session: Session): Shape[] {
  return [...boardMarks(stage, session), ...tokens(stage, session.placement, session.view.start)];
}
