import type { TemplateResult } from 'lit-html';
import type { Page } from '../page.ts';

/** What the site adds under the board in a mode that brings its own panel. */
export function modePanels(_page: Page): TemplateResult | undefined {
  return undefined;
}
