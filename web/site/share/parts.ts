// Pieces that several panes of the dialog use.
import { html, type TemplateResult } from 'lit-html';
import { LONGEST_LINK } from '../address.ts';
import { button } from '../fields.ts';
import { saveDiagram } from '../files.ts';
import type { Offer } from './offer.ts';

/** A text area with a million characters takes seconds to lay out. */
const LONGEST_SHOWN = 30_000;

/** A text, with the button that copies it and any others. */
export function copyable(
  offer: Offer,
  text: string,
  label: string,
  more?: unknown,
  isGrid = false,
): TemplateResult {
  const { say } = offer;
  return html`<textarea readonly class=${isGrid ? 'grid' : ''} wrap=${isGrid ? 'off' : 'soft'} aria-labelledby="purpose"
      .value=${text.slice(0, LONGEST_SHOWN)}></textarea>
    ${text.length > LONGEST_SHOWN ? html`<p class="hint">${say('cut')}</p>` : ''}
    <div class="row"><button type="button" class="primary" @click=${() => offer.copy(text)}>${label}</button>${more}</div>`;
}

export function fileInstead({ page, say }: Offer, why: string): TemplateResult {
  return html`<div class="callout stack"><span>${why}</span>
    <div class="row">${button(say('saveFile'), () => saveDiagram(page))}</div></div>`;
}

export function lengthWarning(offer: Offer): TemplateResult | undefined {
  const { length } = offer.link;
  return length > LONGEST_LINK ? fileInstead(offer, offer.say('tooLong', length, LONGEST_LINK)) : undefined;
}

/** The system's share sheet, where there is one that takes this. */
export function sendButton({ say }: Offer, data: ShareData): TemplateResult | undefined {
  if (!navigator.share || navigator.canShare?.(data) === false) return undefined;
  // It also rejects when the reader closes the sheet, which is no fault.
  return button(say('send'), () => navigator.share(data).catch(() => {}));
}

export function altText({ page, say }: Offer): string {
  const { rows, cols } = page.session.puzzle.board;
  return say('alt', rows, cols);
}
