import { html, type TemplateResult } from 'lit-html';
import { button } from '../fields.ts';
import { openFile, saveDiagram } from '../files.ts';
import type { Page } from '../page.ts';

export function filePanel(page: Page): TemplateResult {
  const { say } = page;
  const chosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    await openFile(page, input.files?.[0]);
    // Otherwise choosing the same file again, after mending it, would raise no event.
    input.value = '';
  };
  return html`<section>
    <h2>${say('file')}</h2>
    <div class="row">
      ${button(say('save'), () => saveDiagram(page))}
      ${button(say('open'), () => document.getElementById('file')?.click())}
      <input id="file" type="file" hidden @change=${chosen} />
    </div>
    <p class="hint">${say('fileHint')}</p>
  </section>`;
}
