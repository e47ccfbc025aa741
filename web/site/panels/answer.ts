// The counts, as the largest text on the page. Their height never changes, as that would move the board in mid-drag.
import { html, svg, type TemplateResult } from 'lit-html';
import { tokenName } from '../../element/sentences.ts';
import { DASHES, PALETTES } from '../../scene/palette.ts';
import { stoneColours } from '../../scene/pieces.ts';
import type { Page } from '../page.ts';

/** A start's stone on a stretch of its route, as the key to the board. */
function swatch({ session, theme }: Page, start: number): TemplateResult {
  const palette = PALETTES[theme];
  const colour = palette.routes[start];
  const dash = DASHES[start]?.map((length) => length * 2).join(' ') || 'none';
  const [fill] = stoneColours(palette, start, session.puzzle.starts.length);
  return html`<svg class="swatch" viewBox="0 0 32 16" aria-hidden="true">${svg`
    <path d="M8 8H31" stroke=${colour} stroke-dasharray=${dash} />
    <circle cx="8" cy="8" r="6.5" fill=${fill} stroke=${colour} />`}</svg>`;
}

function card(page: Page, start: number): TemplateResult {
  const { session, language, say } = page;
  const { race, puzzle, view } = session;
  const steps = race?.results[start]?.steps;
  const isAlone = puzzle.starts.length === 1;
  const wins = !isAlone && race?.winners.includes(start);
  const count =
    steps === null
      ? html`<span class="none">${say('noRoute')}</span>`
      : html`<span class="count">${steps ?? '…'}</span> <span class="unit">${steps === undefined ? '' : say('unit', steps)}</span>`;
  const inside = html`<span class="who">${swatch(page, start)}
      <span>${isAlone ? say('fewest') : tokenName(language, start, puzzle.starts.length)}</span>
      ${wins ? html`<b>${say(race?.winners.length === 1 ? 'wins' : 'ties')}</b>` : ''}</span>
    <span class="figure">${count}</span>`;
  if (isAlone) return html`<div class="card">${inside}</div>`;
  return html`<button type="button" class="card" aria-pressed=${start === view.start}
    @click=${() => session.show({ start })}>${inside}</button>`;
}

export function answerPanel(page: Page): TemplateResult {
  const { race, puzzle } = page.session;
  return html`<h2 class="unseen">${page.say('answer')}</h2>
    <div class="cards ${puzzle.starts.length > 2 ? 'many' : ''}" aria-busy=${!race}>
      ${puzzle.starts.map((_, start) => card(page, start))}
    </div>`;
}
