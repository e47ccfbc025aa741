// Small pictures of puzzles, which can stand inside a button. `side` is the most CSS pixels that one is shown at.
import explore from '../../element/modes/explore/mode.ts';
import { MODES } from '../../element/modes/index.ts';
import { paintScene } from '../../scene/canvas.ts';
import { picture } from '../../scene/export.ts';
import { puzzleMarks } from '../../scene/picture.ts';
import type { Scene } from '../../scene/shapes.ts';
import { type Opening, Session } from '../../state/session.ts';
import type { PuzzleData, View } from '../../wasm/types.ts';
import type { Page } from '../shell/page.ts';

function sessionOf(page: Page, puzzle: PuzzleData, view: View): Session {
  const session = new Session(MODES, page.session.core, puzzle);
  session.show(view);
  return session;
}

/** It repeats what the words beside it say, so screen readers skip it. */
function smallCanvas(scene: Scene, side: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  // Painted at twice the size and shrunk, which keeps its thin lines.
  paintScene(canvas, scene, (2 * side * devicePixelRatio) / Math.max(scene.width, scene.height));
  canvas.setAttribute('aria-hidden', 'true');
  return canvas;
}

/** With the answer. */
export function thumbnail(page: Page, puzzle: PuzzleData, view: View, side: number): HTMLCanvasElement {
  const { theme, language } = page;
  const session = sessionOf(page, puzzle, { numbers: 'off', heat: 'off', ...view });
  return smallCanvas(picture(session, { theme, language, ratio: 1 }, explore.picture), side);
}

/** With no answer, and always on the light board: the dark one's lines and obstacles fade into a list's card. */
export function puzzleThumbnail(page: Page, { puzzle, view }: Opening, side: number): HTMLCanvasElement {
  const session = sessionOf(page, puzzle, { look: view?.look ?? 'auto', coords: 'none' });
  return smallCanvas(
    picture(session, { theme: 'light', language: page.language, ratio: 1 }, puzzleMarks),
    side,
  );
}
