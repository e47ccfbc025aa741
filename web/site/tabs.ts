import { html, type TemplateResult } from 'lit-html';
import { MODE_NAMES } from '../element/modes/index.ts';
import type { JudgeDoor } from './judge/door.ts';
import { sayIn } from './modes/words.ts';
import type { Page } from './page.ts';

/** The single file carries its script inside, and has no pages beside it. Its workers have no document. */
const IS_SINGLE_FILE = !!globalThis.document?.currentScript;

function tab(label: string, isCurrent: boolean, open: () => void): TemplateResult {
  return html`<button type="button" aria-current=${isCurrent ? 'page' : 'false'} @click=${open}>${label}</button>`;
}

export function tabs({ session, say, language }: Page, judge: JudgeDoor): TemplateResult {
  const tutorial = html`<a class="button" href="tutorial/${language === 'zh' ? 'zh.html' : ''}">${sayIn(language)('tutorial')}</a>`;
  const modes = MODE_NAMES.map((mode) =>
    tab(say(`tab.${mode}`), !judge.isOpen && mode === session.view.mode, () => {
      judge.close();
      session.show({ mode });
    }),
  );
  return html`<nav aria-label=${say('tabs')}>${modes}${tab(judge.label(language), judge.isOpen, () => judge.open())}${IS_SINGLE_FILE ? '' : tutorial}</nav>`;
}
