import { html, type TemplateResult } from 'lit-html';
import { MODE_NAMES } from '../element/modes/index.ts';
import { sayIn } from './modes/words.ts';
import type { Page } from './page.ts';

/** The single file carries its script inside, and has no pages beside it. */
const IS_SINGLE_FILE = document.currentScript !== null;

export function tabs({ session, say, language }: Page): TemplateResult {
  const tutorial = html`<a class="button" href="tutorial/${language === 'zh' ? 'zh.html' : ''}">${sayIn(language)('tutorial')}</a>`;
  return html`<nav aria-label=${say('tabs')}>${MODE_NAMES.map(
    (mode) =>
      html`<button type="button" aria-current=${mode === session.view.mode ? 'page' : 'false'}
        @click=${() => session.show({ mode })}>${say(`tab.${mode}`)}</button>`,
  )}${IS_SINGLE_FILE ? '' : tutorial}</nav>`;
}
