// Loaded on demand, with its encoder.
import { GIFEncoder } from 'gifenc';
import { paintScene } from '../../scene/canvas.ts';
import { frame } from '../../scene/frame.ts';
import { pictureStage } from '../../scene/picture.ts';
import { FONT } from '../../scene/shapes.ts';
import type { Stage } from '../../scene/stage.ts';
import type { Labels } from '../../state/labels.ts';
import type { Page } from '../page.ts';
import type { Still } from './films.ts';
import { CLEAR, difference } from './gif-colours.ts';

export { routeFilm, searchFilm } from './films.ts';

const LONGEST_SIDE = 1000;
const LEAST_WIDTH = 560;
const CAPTION_HEIGHT = 34;
const [FIRST_MS, LAST_MS] = [1000, 2500];
const KEEP_PREVIOUS = 1;

/** The board in the middle of a sheet of its own colour, with the caption under it. */
function paint(
  sheet: CanvasRenderingContext2D,
  board: HTMLCanvasElement,
  stage: Stage,
  labels: Labels,
  still: Still,
): ImageData {
  const { width, height } = sheet.canvas;
  paintScene(board, frame(stage, labels, still.marks(stage)), stage.ratio);
  sheet.fillStyle = stage.palette.board;
  sheet.fillRect(0, 0, width, height);
  sheet.drawImage(board, Math.round((width - board.width) / 2), 0);
  Object.assign(sheet, { fillStyle: stage.palette.focus, font: `15px ${FONT}`, textAlign: 'center' });
  sheet.fillText(still.caption, width / 2, height - 14, width - 16);
  return sheet.getImageData(0, 0, width, height);
}

/** `goOn` hears of each frame, and can call the work off. The page stays alive between frames. */
export async function encodeGif(
  page: Page,
  film: Still[],
  goOn: (frame: number) => boolean,
): Promise<Blob | undefined> {
  const { session, theme, language } = page;
  const { labels } = session;
  const natural = pictureStage(session.puzzle.board, { theme, language, ratio: 1 });
  const { width, height } = natural.camera;
  const stage = { ...natural, ratio: Math.min(1, LONGEST_SIDE / Math.max(width, height)) };
  const board = document.createElement('canvas');
  const sheet = Object.assign(document.createElement('canvas'), {
    width: Math.max(LEAST_WIDTH, Math.round(width * stage.ratio)),
    height: Math.round(height * stage.ratio) + CAPTION_HEIGHT,
  }).getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const encoder = GIFEncoder();
  let before: ImageData | undefined;
  for (const [i, still] of film.entries()) {
    if (!goOn(i + 1)) return undefined;
    const image = paint(sheet, board, stage, labels, still);
    const { indexes, palette } = difference(image, before);
    const delay = i === film.length - 1 ? LAST_MS : i === 0 ? FIRST_MS : still.ms;
    const options = { palette, delay, transparent: i > 0, transparentIndex: CLEAR, dispose: KEEP_PREVIOUS };
    encoder.writeFrame(indexes, image.width, image.height, options);
    before = image;
    await new Promise((resolve) => setTimeout(resolve));
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
