// The panels under the answer: the few that are always near, and the rest under "More".
import { html, type TemplateResult } from 'lit-html';
import { button, ICONS, icon, toggle } from '../../element/controls.ts';
import type { ExploreMode } from '../../element/modes/explore/mode.ts';
import { fitsXiangqi, lookOf } from '../../scene/ground.ts';
import type { PanelContext } from '../context.ts';
import { labelled, select } from '../fields.ts';
import { openFile, saveDiagram } from '../files.ts';
import { gifPanel } from '../gif/panel.ts';
import { routePanel } from './answer.ts';
import { obstaclesPanel, ownPiecePanel, pieceAndSizePanel, pointsPanel } from './board.ts';
import { examplesPanel, problemsPanel } from './examples.ts';

const CHOICES = {
  distances: ['goal', 'start'],
  look: ['auto', 'go', 'xiangqi', 'squares'],
  coords: ['1', '0', 'chess'],
} as const;

type Choice = keyof typeof CHOICES;
type ChoiceKey = { [Name in Choice]: `${Name}.${(typeof CHOICES)[Name][number]}` }[Choice];

function choice({ session, say }: PanelContext, name: Choice): TemplateResult {
  const options = CHOICES[name].map((value): [string, string, boolean] => [
    value,
    say(`${name}.${value}` as ChoiceKey),
    value === 'xiangqi' && !fitsXiangqi(session.puzzle.board),
  ]);
  return labelled(
    name,
    say(name),
    select(name, session.view[name], options, (value) => session.show({ [name]: value })),
  );
}

function displayPanel(page: PanelContext): TemplateResult {
  const { session, say } = page;
  const { view, puzzle } = session;
  const layer = (name: 'numbers' | 'heat' | 'routes', on: string): TemplateResult =>
    toggle(say(name), view[name] !== 'off', (isOn) => session.show({ [name]: isOn ? on : 'off' }));
  return html`<section>
    <h2>${say('display')}</h2>
    <div class="row">${layer('numbers', 'on')}${layer('heat', 'on')}${layer('routes', 'one')}</div>
    <div class="fill">${choice(page, 'distances')}${choice(page, 'look')}${choice(page, 'coords')}</div>
    ${lookOf(view.look, puzzle.board) === 'xiangqi' ? html`<p class="hint">${say('xiangqiNote')}</p>` : ''}
  </section>`;
}

function filePanel(page: PanelContext): TemplateResult {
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

export let isMoreOpen = false;

/** What it holds is drawn only while it is open, which spares a drag the work. */
export function morePanel({ session, say }: PanelContext, contents: () => unknown): TemplateResult {
  const flip = (): void => {
    isMoreOpen = !isMoreOpen;
    session.changed();
  };
  return html`<button type="button" id="more" aria-expanded=${isMoreOpen} @click=${flip}>${say('morePanels')}${icon(ICONS.next)}</button>
    ${isMoreOpen ? contents() : ''}`;
}

const MORE = [obstaclesPanel, pointsPanel, examplesPanel, ownPiecePanel, displayPanel, filePanel, gifPanel];

export function explorePanels(page: PanelContext, mode: ExploreMode): TemplateResult {
  return html`${problemsPanel(page)}<p class="hint on-phones">${page.say('hint.move')}</p>${pieceAndSizePanel(page)}
    ${morePanel(page, () => [routePanel(page, mode), ...MORE.map((panel) => panel(page))])}`;
}
