// The parts of the page that a drag or a scrub leaves alone.
import { steady } from '../../element/controls.ts';
import type { Page } from './page.ts';

/** Like the element's `steady`. The site's state, the mode, the language and the theme are always among the facts. */
export function steadyPart(page: Page, facts: unknown[], make: () => unknown): unknown {
  const { site, board, session, language, theme } = page;
  return steady(session, [site.state, board.mode, language, theme, ...facts], make);
}
