import files from 'messages:./messages';
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import type { GifOffer } from '../../element/mode.ts';
import { catalog } from '../../i18n/catalog.ts';
import type { PanelContext } from '../context.ts';
import { download, fileName } from '../files.ts';
import type en from './messages/en.json';

const translator = catalog<typeof en>(files);

/** The GIF being made. Dropping it calls the work off. */
let job: { frame: number; frames: number } | undefined;

async function save(page: PanelContext, { name, frames }: GifOffer): Promise<void> {
  const { session } = page;
  const { puzzle } = session;
  const mine = { frame: 0, frames: 0 };
  job = mine;
  try {
    const film = frames?.() ?? [];
    const { encodeGif } = await import('./encode.ts');
    const gif = await encodeGif(page, film, (frame) => {
      Object.assign(mine, { frame, frames: film.length });
      session.changed();
      return job === mine && session.puzzle === puzzle;
    });
    if (gif) download(fileName(puzzle, `${name}.gif`), gif);
  } catch {
    page.notify((language) => translator(language)('gifFailed'));
  }
  if (job === mine) job = undefined;
  session.changed();
}

/** A button for each animation that the mode offers. */
export function gifPanel(page: PanelContext): TemplateResult | undefined {
  const { session, board, language } = page;
  const offers = board.mode.gifs?.();
  if (!offers) return undefined;
  const say = translator(language);
  const cancel = (): void => {
    job = undefined;
    session.changed();
  };
  return html`<section id="gif" aria-labelledby="gif-title">
    <h2 id="gif-title">${say('gif')}</h2>
    <div class="row">
      ${offers.map((offer) => button(offer.label, () => save(page, offer), !!offer.frames && !job))}
      ${job ? button(say('cancel'), cancel) : ''}
    </div>
    <p class="hint">${job?.frames ? say('making', job.frame, job.frames) : say('gifHint')}</p>
  </section>`;
}
