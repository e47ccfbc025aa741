// What a GIF shows, frame by frame, from the same marks as the screen.
import { narrate } from '../../element/modes/search-text.ts';
import { answerText } from '../../element/sentences.ts';
import { alongRoute } from '../../scene/explore.ts';
import { obstacles } from '../../scene/field.ts';
import { ground, lookOf } from '../../scene/ground.ts';
import { tokens } from '../../scene/pieces.ts';
import { route, styleOf } from '../../scene/routes.ts';
import { searchMarks } from '../../scene/search.ts';
import type { Shape } from '../../scene/shapes.ts';
import type { Stage } from '../../scene/stage.ts';
import { Explore } from '../../state/explore.ts';
import { type Recording, STRIDES, type Stride } from '../../state/search.ts';
import type { Page } from '../page.ts';

export interface Still {
  marks(stage: Stage): Shape[];
  caption: string;
  ms: number;
}

const MOST_STILLS = 240;
const LONGEST_MS = 40_000;
const STOP_MS = 700;
const [LEAP_MS, STILLS_PER_LEAP] = [480, 8];

function stopsOf(recording: Recording, stride: Stride, most = Number.POSITIVE_INFINITY): number[] {
  const stops = [0];
  for (let step = 0; step < recording.end && stops.length <= most; stops.push(step))
    step = recording.after(step, stride);
  return stops;
}

/** Evenly spread, with the first and the last. */
function thinned<T>(all: T[]): T[] {
  const length = Math.min(all.length, MOST_STILLS);
  return Array.from(
    { length },
    (_, i) => all[Math.round((i * (all.length - 1)) / Math.max(1, length - 1))] as T,
  );
}

/** A search with too many stops takes a longer stride, and then skips layers. */
export function searchFilm(page: Page, recording: Recording, wanted: Stride): Still[] {
  const fits = (stride: Stride): boolean => stopsOf(recording, stride, MOST_STILLS).length <= MOST_STILLS;
  const stride = STRIDES.slice(STRIDES.indexOf(wanted)).find(fits) ?? 'layer';
  const stops = thinned(stopsOf(recording, stride));
  const { look } = page.session.view;
  return stops.map((step) => ({
    marks: (stage) => searchMarks(stage, recording, recording.at(step), look, stride === 'leap'),
    caption: narrate(page, recording, recording.at(step), stride),
    ms: Math.min(STOP_MS, LONGEST_MS / stops.length),
  }));
}

/** The selected piece walks its route. There are no frames if it has none. */
export function routeFilm({ session, language }: Page): Still[] {
  const { puzzle, view, race } = session;
  const { points } = new Explore(session).route();
  if (!points || !race) return [];
  const leaps = points.length - 1;
  const count = Math.min(MOST_STILLS, leaps * STILLS_PER_LEAP + 1);
  const marksAt = (progress: number) => (stage: Stage) => [
    ...ground(stage, lookOf(view.look, puzzle.board)),
    ...obstacles(stage, puzzle.board),
    ...route(stage, points.slice(0, Math.ceil(progress) + 1), styleOf(stage, view.start)),
    ...tokens(
      stage,
      puzzle,
      view.start,
      puzzle.starts.map((start, i) => (i === view.start ? alongRoute(points, progress) : start)),
    ),
  ];
  return Array.from({ length: count }, (_, i) => ({
    marks: marksAt((i * leaps) / Math.max(1, count - 1)),
    caption: answerText(language, race),
    ms: LEAP_MS / STILLS_PER_LEAP,
  }));
}
