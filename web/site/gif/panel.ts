import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import type { PanelContext } from '../context.ts';
import { GifDialog, gifTranslator } from './dialog.ts';

/** A button for each animation that the mode offers. */
export function gifPanel(page: PanelContext): TemplateResult | undefined {
  const offers = page.board.mode.gifs?.();
  if (!offers) return undefined;
  const say = gifTranslator(page.language);
  return html`<section id="gif" aria-labelledby="gif-title">
    <h2 id="gif-title">${say('gif')}</h2>
    <div class="row">
      ${offers.map((offer) => button(offer.label, () => new GifDialog(page, offer), !!offer.frames))}
    </div>
    <p class="hint">${say('gifHint')}</p>
  </section>`;
}
