// A still of a whole board, from the same marks as the screen.

import type { Language } from '../engine/messages.ts';
import type { Size } from '../engine/raw.ts';
import type { View } from '../engine/types.ts';
import { Explore } from '../state/explore.ts';
import { recordingOf } from '../state/search.ts';
import type { Session } from '../state/session.ts';
import { Camera, marginsFor } from './camera.ts';
import { exploreMarks } from './explore.ts';
import { frame } from './frame.ts';
import { PALETTES, type Theme } from './palette.ts';
import { searchMarks } from './search.ts';
import type { Scene } from './shapes.ts';
import type { Stage } from './stage.ts';

export interface PictureOptions {
  theme: Theme;
  language: Language;
  ratio: number;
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

/** Sets up a session of the picture's own. A picture of a challenge or a game must not give the answer away. */
export function pose(session: Session, view: View): Session {
  const hidesAnswer = view.mode === 'play' || view.mode === 'race';
  session.show(hidesAnswer ? { ...view, numbers: 'off', heat: 'off', routes: 'off' } : view);
  return session;
}

/** It lacks some layers for as long as the session's oracle is busy. */
export function picture(session: Session, options: PictureOptions): Scene {
  const stage = pictureStage(session.puzzle.board, options);
  const { view } = session;
  const recording = view.mode === 'search' && recordingOf(session);
  const marks = recording
    ? searchMarks(stage, recording, recording.at(view.step), view.look, true)
    : exploreMarks(stage, new Explore(session));
  return frame(stage, session.labels, marks);
}
