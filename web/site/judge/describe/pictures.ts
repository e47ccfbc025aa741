// Pictures of the boards in a question. Each is painted once, and again only for another theme or language.
import type { Described } from '../../../jobs/describe-jobs.ts';
import type { Page } from '../../shell/page.ts';
import { thumbnail } from '../../ui/thumbnail.ts';
import { viewOfCase } from '../case-board.ts';

const SIDE = 240;

const painted = new WeakMap<Described, { settings: string; canvas: HTMLCanvasElement }>();

export function pictureOf(page: Page, reading: Described): HTMLCanvasElement | undefined {
  const { puzzle, format } = reading;
  const settings = `${page.theme} ${page.language}`;
  if (puzzle && painted.get(reading)?.settings !== settings) {
    // Where there is no route to draw, the distances are the answer.
    const heat = puzzle.question === 'spread' ? 'on' : 'off';
    const canvas = thumbnail(page, puzzle, { ...viewOfCase({ puzzle, format }), numbers: heat, heat }, SIDE);
    painted.set(reading, { settings, canvas });
  }
  return painted.get(reading)?.canvas;
}
