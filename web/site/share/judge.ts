import { html, type TemplateResult } from 'lit-html';
import { until } from 'lit-html/directives/until.js';
import type { Exported } from '../../engine/export.ts';
import { button } from '../fields.ts';
import { download } from '../files.ts';
import type { Offer } from './offer.ts';
import { copyable } from './parts.ts';

function inputBox(offer: Offer, { format, text }: Exported): TemplateResult {
  const name = `${format}.in`;
  const save = button(offer.say('download', name), () => download(name, new Blob([text])));
  return html`<h3><code>${format}</code></h3>${copyable(offer, text, offer.say('copy'), save, true)}`;
}

/** The formats are in the larger wasm, which loads only now. */
async function inputs(offer: Offer): Promise<unknown> {
  try {
    const { exportPuzzle } = await import('../../engine/export.ts');
    const all = await exportPuzzle(offer.page.session.puzzle);
    return all.length > 0
      ? all.map((one) => inputBox(offer, one))
      : html`<p class="callout">${offer.say('noFormat')}</p>`;
  } catch {
    return html`<p class="callout">${offer.say('loadFailed')}</p>`;
  }
}

export function judgePane(offer: Offer): TemplateResult {
  return html`${until(inputs(offer), offer.say('loading'))}`;
}
