// The counts, and the selected start's route or why it has none.
import { html, svg, type TemplateResult } from 'lit-html';
import { button, ICONS, icon, iconButton, toggle } from '../../element/controls.ts';
import type { ExploreMode } from '../../element/modes/explore/mode.ts';
import { reasonText, tokenName } from '../../element/sentences.ts';
import { aboutLanguage } from '../../i18n/catalog.ts';
import { DASHES, PALETTES } from '../../scene/palette.ts';
import { stoneColours } from '../../scene/pieces.ts';
import { problemText } from '../../wasm/problems.ts';
import type { Point, Reason } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';

/** A start's stone on a stretch of its route, as the key to the board. */
function swatch({ session, theme }: PanelContext, start: number): TemplateResult {
  const palette = PALETTES[theme];
  const colour = palette.routes[start];
  const dash = DASHES[start]?.map((length) => length * 2).join(' ') || 'none';
  const [fill] = stoneColours(palette, start, session.puzzle.starts.length);
  return html`<svg class="swatch" viewBox="0 0 32 16" aria-hidden="true">${svg`
    <path d="M8 8H31" stroke=${colour} stroke-dasharray=${dash} />
    <circle cx="8" cy="8" r="6.5" fill=${fill} stroke=${colour} />`}</svg>`;
}

function card(page: PanelContext, start: number): TemplateResult {
  const { session, language, say } = page;
  const { solution, puzzle, view } = session;
  const steps = solution?.results[start]?.steps;
  const isAlone = puzzle.starts.length === 1;
  const wins = !isAlone && solution?.winners.includes(start);
  const count =
    steps === null
      ? html`<span class="none">${say('noRoute')}</span>`
      : html`<span class="count">${steps ?? '…'}</span> <span class="unit">${steps === undefined ? '' : say('unit', steps)}</span>`;
  const inside = html`<span class="who">${swatch(page, start)}
      <span>${isAlone ? say('fewest') : tokenName(language, start, puzzle.starts.length)}</span>
      ${wins ? html`<b>${say(solution?.winners.length === 1 ? 'wins' : 'ties')}</b>` : ''}</span>
    <span class="figure">${count}</span>`;
  if (isAlone) return html`<div class="card">${inside}</div>`;
  return html`<button type="button" class="card" aria-pressed=${start === view.start}
    @click=${() => session.show({ start })}>${inside}</button>`;
}

/** The largest text on the page. Its height never changes, as that would move the board in mid-drag. */
export function answerPanel(page: PanelContext): TemplateResult {
  const { solution, puzzle } = page.session;
  return html`<h2 class="unseen">${page.say('answer')}</h2>
    <div class="cards ${puzzle.starts.length > 2 ? 'many' : ''}" aria-busy=${!solution}>
      ${puzzle.starts.map((_, start) => card(page, start))}
    </div>`;
}

/** A longer list shows only its two ends. */
const AT_REST = { longest: 120, end: 60 };
/** Laying out more on every move would cost a third of the frame. */
const IN_A_DRAG = { longest: 16, end: 2 };
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** In full up to 15 digits, and then as a power of ten. */
function countText({ say, language }: PanelContext, count: bigint): string {
  const digits = String(count);
  if (digits.length <= 15) return count.toLocaleString(language);
  const power = [...String(digits.length - 1)].map((digit) => SUPERSCRIPTS[Number(digit)]).join('');
  return say('about', `${digits[0]}.${digits.slice(1, 3)}×10${power}`);
}

function stops({ session, say }: PanelContext, points: Point[]): unknown {
  const item = (step: number): TemplateResult =>
    html`<li><small>${step}</small> ${session.labels.point(points[step] as Point)}</li>`;
  const items = (from: number, count: number): TemplateResult[] =>
    Array.from({ length: count }, (_, i) => item(from + i));
  const { longest, end } = session.inGesture ? IN_A_DRAG : AT_REST;
  if (points.length <= longest) return items(0, points.length);
  return [
    items(0, end),
    html`<li class="gap">… ${say('more', points.length - 2 * end)} …</li>`,
    items(points.length - end, end),
  ];
}

/** On a large board it has one height, so that the page does not jump while an answer is on its way. */
function list(page: PanelContext, points: Point[]): TemplateResult {
  const { rows, cols } = page.session.puzzle.board;
  return html`<ol class="stops ${rows + cols > 150 ? 'tall' : ''}" tabindex="0" aria-label=${page.say('route')}
    >${stops(page, points)}</ol>`;
}

function position(page: PanelContext, { state }: ExploreMode): unknown {
  const { say, language } = page;
  const count = state.count();
  if (!count) return undefined;
  if (count.problem) return problemText(count.problem, language);
  if (count.value === undefined) return say('counting');
  if (count.value === 1n) return say('onlyRoute');
  const text = say('numberOf', countText(page, state.route().index + 1n), countText(page, count.value));
  return html`<span title=${String(count.value)}>${text}</span>`;
}

function pager({ session, say }: PanelContext, { state }: ExploreMode): TemplateResult {
  const count = state.count();
  if (!count) return button(say('count'), () => state.requestCount());
  const total = count.value ?? 1n;
  const turn = (by: bigint): void => {
    const routes = session.view.routes === 'off' ? 'one' : session.view.routes;
    session.show({ route: (state.route().index + by + total) % total, routes });
  };
  return html`${iconButton(ICONS.back, say('previous'), () => turn(-1n), total > 1n)}
    ${iconButton(ICONS.next, say('next'), () => turn(1n), total > 1n)}`;
}

function whyNot({ say, language }: PanelContext, { state }: ExploreMode, reason: Reason): TemplateResult {
  const reached = state.reach()?.reached ?? 0;
  const shaded = reached > 1 ? aboutLanguage(language)('sentenceGap') + say('shaded', reached) : '';
  return html`<section id="route"><h2>${say('whyNot')}</h2>
    <p class="callout"><b>${reasonText(language, reason)}</b>${shaded}</p></section>`;
}

export function routePanel(page: PanelContext, mode: ExploreMode): TemplateResult {
  const { session, say, language } = page;
  const { solution, view, puzzle } = session;
  const reason = solution?.results[view.start]?.reason;
  if (reason) return whyNot(page, mode, reason);
  const { points } = mode.state.route();
  const starts = puzzle.starts.length;
  return html`<section id="route">
    <h2>${starts > 1 ? say('routeOf', tokenName(language, view.start, starts)) : say('route')}
      <span class="aside">${position(page, mode)}</span></h2>
    ${list(page, points ?? [])}
    <div class="row">
      ${pager(page, mode)}
      ${button(html`${icon(ICONS.play)}${say('replay')}`, () => mode.startReplay(), (points?.length ?? 0) > 1)}
      ${toggle(say('showAll'), view.routes === 'all', (all) => session.show({ routes: all ? 'all' : 'one' }))}
    </div>
  </section>`;
}
