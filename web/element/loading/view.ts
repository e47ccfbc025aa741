// What stands in for the board while its wasm is on its way, or after that has failed.
import files from 'messages:./messages';
import { html, type TemplateResult } from 'lit-html';
import { catalog, type Language } from '../../i18n/catalog.ts';
import type { Download } from '../../wasm/load.ts';
import { button } from '../controls.ts';
import type en from './messages/en.json';

const translator = catalog<typeof en>(files);

export function retryButton(retry: () => void, language: Language): TemplateResult {
  return button(translator(language)('retry'), retry, true, 'retry');
}

export function downloadProgress({ share, restart }: Download, language: Language): TemplateResult {
  return html`<label class="download">${translator(language)('downloading')}<progress value=${share}></progress></label>
    <div class="stalled">${retryButton(restart, language)}</div>`;
}
