import { html, type TemplateResult } from 'lit-html';
import { MODE_NAMES } from '../element/modes/index.ts';
import type { Page } from './page.ts';

export function tabs({ session, say }: Page): TemplateResult {
  return html`<nav aria-label=${say('tabs')}>${MODE_NAMES.map(
    (mode) =>
      html`<button type="button" aria-current=${mode === session.view.mode ? 'page' : 'false'}
        @click=${() => session.show({ mode })}>${say(`tab.${mode}`)}</button>`,
  )}</nav>`;
}
