import type { TemplateResult } from 'lit-html';
import { home } from '../../element/modes/challenge.ts';
import type { Page } from '../page.ts';
import { gifPanel } from './gif-panel.ts';

// A page opened from disk has no address that a friend could follow.
if (location.protocol.startsWith('http'))
  home.address = location.origin + location.pathname.replace(/index\.html$/, '');

/** What the site adds under the board in a mode that brings its own panel. */
export function modePanels(page: Page): TemplateResult | undefined {
  return page.session.view.mode === 'search' ? gifPanel(page) : undefined;
}
