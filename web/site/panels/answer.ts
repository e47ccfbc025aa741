// The counts, the switch for distances, and the selected start's route or why it has none.
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { button, ICONS, icon, iconButton, toggle } from '../../element/controls.ts';
import type { ExploreMode } from '../../element/modes/explore/mode.ts';
import { reasonText, tokenName } from '../../element/sentences.ts';
import { aboutLanguage } from '../../i18n/catalog.ts';
import { PALETTES } from '../../scene/palette.ts';
import { stoneColours } from '../../scene/pieces.ts';
import { problemText } from '../../wasm/problems.ts';
import type { Point } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';

/** A start's stone, as the key to the board. */
function swatch({ session, theme }: PanelContext, start: number): TemplateResult {
  const [fill, ink] = stoneColours(PALETTES[theme], start, session.puzzle.starts.length);
  return html`<svg class="swatch" viewBox="0 0 16 16" aria-hidden="true">${svg`<circle cx="8" cy="8" r="7" fill=${fill} />
    <text x="8" y="12" fill=${ink}>${start > 1 ? start + 1 : ''}</text>`}</svg>`;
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
  const inside = html`<span class="who">${isAlone ? '' : swatch(page, start)}
      <span class="name">${isAlone ? say('fewest') : tokenName(language, start, puzzle.starts.length)}</span>
      ${wins ? html`<b>${say(solution?.winners.length === 1 ? 'wins' : 'ties')}</b>` : ''}</span>
    <span class="figure ${steps === null ? 'no-route' : ''}">${count}</span>`;
  if (isAlone) return html`<div class="card">${inside}</div>`;
  return html`<button type="button" class="card ${wins ? 'winner' : ''}" aria-pressed=${start === view.start}
    @click=${() => session.show({ start })}>${inside}</button>`;
}

/** The heat's colours from near to far, between the least and the greatest number. */
function legend({ session, say, theme }: PanelContext, { state }: ExploreMode): TemplateResult {
  const { heat, board } = PALETTES[theme];
  const shades = session.view.heat === 'on' ? heat : [board];
  return html`<span class="legend" id="legend"><svg viewBox="0 0 ${shades.length} 1" preserveAspectRatio="none" aria-hidden="true"
    >${shades.map((shade, i) => svg`<rect x=${i} width="2" height="1" fill=${shade} />`)}</svg
    ><span>0</span> <span>${say(`legend.${session.view.distances}`)}</span> <span>${state.distances()?.farthest ?? '…'}</span></span>`;
}

function distancesSwitch(page: PanelContext, mode: ExploreMode): TemplateResult {
  const { session, say } = page;
  const isOn = session.view.numbers === 'on' || session.view.heat === 'on';
  const next = isOn ? 'off' : 'on';
  return html`<button type="button" id="distances-switch" role="switch" aria-checked=${isOn} aria-label=${say('showDistances')}
    aria-describedby=${isOn ? 'legend' : nothing} @click=${() => session.show({ numbers: next, heat: next })}
    ><span>${say('showDistances')}</span><i></i>${isOn ? legend(page, mode) : ''}</button>`;
}

/** The largest text on the page. Its height never changes, as that would move the board in mid-drag. */
export function answerPanel(page: PanelContext, mode: ExploreMode): TemplateResult {
  const { solution, puzzle } = page.session;
  return html`<h2 class="unseen">${page.say('answer')}</h2>
    <div class="cards ${puzzle.starts.length > 2 ? 'many' : ''}" aria-busy=${!solution}>
      ${puzzle.starts.map((_, start) => card(page, start))}
    </div>
    ${distancesSwitch(page, mode)}`;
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

/** What the last action did, else why there is no route, else how to use the tool in hand. */
export function notePanel({ session, say, language }: PanelContext, mode: ExploreMode): TemplateResult {
  const { tool } = mode.state;
  const note = mode.note();
  const reason = session.solution?.results[session.view.start]?.reason;
  if (note || !reason)
    return html`<p id="hint" class=${note || tool !== 'move' ? 'note' : 'plain'}>${note || say(`hint.${tool}`)}</p>`;
  const reached = mode.state.reach()?.reached ?? 0;
  const shaded = reached > 1 ? aboutLanguage(language)('sentenceGap') + say('shaded', reached) : '';
  return html`<p id="hint" class="note bad"><span><b>${reasonText(language, reason)}</b><span class="shaded">${shaded}</span></span></p>`;
}

export function routePanel(page: PanelContext, mode: ExploreMode): TemplateResult | undefined {
  const { session, say, language } = page;
  const { solution, view, puzzle } = session;
  if (solution?.results[view.start]?.reason) return undefined;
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
