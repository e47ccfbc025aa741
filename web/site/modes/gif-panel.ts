import { html, type TemplateResult } from 'lit-html';
import { SearchMode } from '../../element/modes/search.ts';
import { button } from '../fields.ts';
import { download, fileName } from '../files.ts';
import type { Page } from '../page.ts';
import { sayIn } from './words.ts';

type Subject = 'search' | 'route';

/** The GIF being made. Dropping it calls the work off. */
let job: { frame: number; frames: number } | undefined;

async function save(page: Page, subject: Subject): Promise<void> {
  const { session, controller } = page;
  const { puzzle } = session;
  const { mode } = controller;
  const recording = mode instanceof SearchMode && subject === 'search' && mode.recording;
  const mine = { frame: 0, frames: 0 };
  job = mine;
  try {
    const { encodeGif, routeFilm, searchFilm } = await import('./gif.ts');
    const film = recording ? searchFilm(page, recording, mode.stride) : routeFilm(page);
    const gif = await encodeGif(page, film, (frame) => {
      Object.assign(mine, { frame, frames: film.length });
      session.changed();
      return job === mine && session.puzzle === puzzle;
    });
    if (gif) download(fileName(puzzle, `${subject}.gif`), gif);
  } catch {
    page.notify((language) => sayIn(language)('gifFailed'));
  }
  if (job === mine) job = undefined;
  session.changed();
}

/** The route's button suits any mode that may show the answer; the search's appears in its own mode. */
export function gifPanel(page: Page): TemplateResult {
  const { session, controller, language } = page;
  const { mode } = controller;
  const say = sayIn(language);
  const offer = (subject: Subject, isReady: unknown): TemplateResult =>
    button(say(`gif.${subject}`), () => save(page, subject), Boolean(isReady) && !job);
  const cancel = (): void => {
    job = undefined;
    session.changed();
  };
  return html`<section id="gif" aria-labelledby="gif-title">
    <h2 id="gif-title">${say('gif')}</h2>
    <div class="row">
      ${mode instanceof SearchMode ? offer('search', mode.recording) : ''}
      ${offer('route', session.race?.results[session.view.start]?.route)}
      ${job ? button(say('cancel'), cancel) : ''}
    </div>
    <p class="hint">${job?.frames ? say('making', job.frame, job.frames) : say('gifHint')}</p>
  </section>`;
}
