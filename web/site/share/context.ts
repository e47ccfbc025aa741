// What every pane of the Share dialog is drawn from, and the parts that several use.
import files from 'messages:./messages';
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import type { ModeDefinition } from '../../element/mode.ts';
import { catalog, type Say } from '../../i18n/catalog.ts';
import { LONGEST_LINK } from '../address.ts';
import type { PanelContext } from '../context.ts';
import { saveDiagram } from '../files.ts';
import type en from './messages/en.json';
import type { SharePreview } from './preview.ts';

export const shareTranslator = catalog<typeof en>(files);

/** What is being shared, and from where. */
export interface ShareContext {
  page: PanelContext;
  say: Say<typeof en>;
  /** The mode that the link opens in. */
  mode: ModeDefinition;
  /** The text after `#`. */
  link: string;
  preview: SharePreview;
  /** The site's folder, and the whole address of the puzzle. Both are missing until a page from disk is told. */
  site?: string;
  address?: string;
  /** Copies, and says how that went. */
  copy(text: string): void;
}

/** A text area with a million characters takes seconds to lay out. */
const LONGEST_SHOWN = 30_000;

/** A text, with the button that copies it and any others. */
export function copyable(
  share: ShareContext,
  text: string,
  label: string,
  more?: unknown,
  isGrid = false,
): TemplateResult {
  const { say } = share;
  return html`<textarea readonly class=${isGrid ? 'grid' : ''} wrap=${isGrid ? 'off' : 'soft'} aria-labelledby="purpose"
      .value=${text.slice(0, LONGEST_SHOWN)}></textarea>
    ${text.length > LONGEST_SHOWN ? html`<p class="hint">${say('cut')}</p>` : ''}
    <div class="row">${button(label, () => share.copy(text), true, 'primary')}${more}</div>`;
}

export function fileInstead({ page, say }: ShareContext, why: string): TemplateResult {
  return html`<div class="callout stack"><span>${why}</span>
    <div class="row">${button(say('saveFile'), () => saveDiagram(page))}</div></div>`;
}

export function lengthWarning(share: ShareContext): TemplateResult | undefined {
  const { length } = share.link;
  return length > LONGEST_LINK ? fileInstead(share, share.say('tooLong', length, LONGEST_LINK)) : undefined;
}

/** The system's share sheet, where there is one that takes this. */
export function sendButton({ say }: ShareContext, data: ShareData): TemplateResult | undefined {
  if (!navigator.share || navigator.canShare?.(data) === false) return undefined;
  // It also rejects when the reader closes the sheet, which is no fault.
  return button(say('send'), () => navigator.share(data).catch(() => {}));
}

export function altText({ page, say }: ShareContext): string {
  const { rows, cols } = page.session.puzzle.board;
  return say('alt', rows, cols);
}
