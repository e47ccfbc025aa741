import { html, type TemplateResult } from 'lit-html';
import type { ExploreMode } from '../../element/modes/explore.ts';
import { dropOldComplaints } from '../fields.ts';
import { gifPanel } from '../modes/gif-panel.ts';
import type { Page } from '../page.ts';
import { boardPanel } from './board.ts';
import { displayPanel } from './display.ts';
import { examplesPanel } from './examples.ts';
import { filePanel } from './file.ts';
import { piecePanel } from './piece.ts';
import { pointsPanel } from './points.ts';
import { routePanel } from './route.ts';

const PANELS = [examplesPanel, piecePanel, boardPanel, pointsPanel, displayPanel, filePanel, gifPanel];

export function explorePanels(page: Page, mode: ExploreMode): TemplateResult {
  dropOldComplaints(page);
  const note = mode.note();
  return html`<p id="hint" class="hint ${note ? 'note' : ''}">${note || page.say(`hint.${mode.state.tool}`)}</p>
    ${routePanel(page, mode)}${PANELS.map((panel) => panel(page))}`;
}
