// A moment of a search in the panel: the point in hand, the count, and what is waiting.
import { html, type TemplateResult } from 'lit-html';
import type { Language } from '../../../i18n/catalog.ts';
import { pointName } from '../../../scene/figure-text.ts';
import { IN_SECOND_QUEUE, type TraceMoment } from '../../../wasm/bindings.ts';
import { indexOf, samePoint } from '../../../wasm/points.ts';
import type { Point } from '../../../wasm/types.ts';
import { figure } from '../../controls.ts';
import { boardTranslator } from '../../sentences.ts';
import { searchTranslator, translatorFor } from './narration.ts';
import type { Recording } from './recording.ts';

/** The characters that a row of waiting points has room for. A projector has one row, and wider. */
const [ROW_LENGTH, PROJECTED_ROW_LENGTH] = [46, 63];

export function select<Value extends string | number>(
  label: string,
  values: readonly Value[],
  chosen: Value,
  name: (value: Value) => string,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void =>
    choose(values[(target as HTMLSelectElement).selectedIndex] as Value);
  return html`<select aria-label=${label} title=${label} @change=${change}>${values.map(
    (value) => html`<option value=${value} .selected=${value === chosen}>${name(value)}</option>`,
  )}</select>`;
}

/** A point's number in words, which count to the goal on that side of a search. */
export function distanceText(
  language: Language,
  recording: Recording,
  now: TraceMoment,
  point: Point,
): string {
  const moves = recording.movesAt(now, point);
  const state = now.states[indexOf(recording.puzzle.board, point)] as number;
  if (moves < 0) return searchTranslator(language)('unseen');
  return boardTranslator(language)(
    recording.kind === 'shared' || state & IN_SECOND_QUEUE ? 'toGoal' : 'fromStart',
    moves,
  );
}

/** The point in hand: the one being expanded, the parent just reached, or else an end of the search. */
export function headline(language: Language, recording: Recording, step: number): TemplateResult {
  const now = recording.at(step);
  const say = boardTranslator(language);
  const lengths = recording.lengths.filter((length) => length >= 0);
  const origin = step === 0 && now.waiting.length > 0 && recording.waitingAt(now.waiting, 0)[0];
  const point = origin || now.current || (step < recording.end && now.followed[1]);
  if (point)
    return figure(pointName(recording.session, point), distanceText(language, recording, now, point));
  return lengths.length > 0
    ? figure(lengths.join(' · '), say('inAll', lengths.join()))
    : figure('∅', say('noRoute'));
}

/** In a comparison it is the count that matters. */
export function countHeadline(language: Language, recording: Recording, step: number): TemplateResult {
  return figure(recording.at(step).expanded, searchTranslator(language)('expanded'));
}

/** Too long a list shows both its ends, where things happen. */
function waitingList(
  recording: Recording,
  { tried }: TraceMoment,
  list: Int32Array,
  [rows, rowLength]: [number, number],
  label: string,
): TemplateResult {
  const { session, puzzle, kind } = recording;
  const widest = `${puzzle.board.rows}${puzzle.board.cols}`.length + (kind === 'astar' ? 7 : 3);
  const columns = Math.floor(rowLength / widest);
  const length = list.length / 3;
  const shown = Math.min(length, rows * columns);
  const gap = kind === 'dfs' ? 1 : Math.floor(shown * 0.7);
  const items = Array.from({ length: shown }, (_, i) => {
    if (i === gap && length > shown) return html`<li>…</li>`;
    const [point, moves, estimate] = recording.waitingAt(list, i < gap ? i : length - shown + i);
    const isFresh = tried.some(({ to, verdict }) => samePoint(to, point) && /queued|better/.test(verdict));
    return html`<li class=${isFresh ? 'fresh' : ''}>${session.labels.point(point)}${kind === 'astar' ? html` <small>${moves}+${estimate}</small>` : ''}</li>`;
  });
  return html`<ol class="queue" aria-label=${label} .style=${`--rows:${rows};--columns:${columns}`}>${items}</ol>`;
}

/** The search's own structure: a queue, a stack, two queues, or a priority queue. */
export function waitingView(
  language: Language,
  recording: Recording,
  step: number,
  isProjected: boolean,
): TemplateResult {
  const say = translatorFor(language, recording);
  const now = recording.at(step);
  const hasTwo = recording.kind === 'two-ended';
  const room: [number, number] = isProjected ? [1, PROJECTED_ROW_LENGTH] : [hasTwo ? 1 : 2, ROW_LENGTH];
  const [label, second] = [
    say('queue', now.waiting.length / 3),
    say('secondQueue', now.secondQueue.length / 3),
  ];
  return html`<div class="waiting"><p class="caption"><i class="ring"></i> ${label} <i></i> ${say('expandedCount', now.expanded)}</p>
    ${waitingList(recording, now, now.waiting, room, label)}${
      hasTwo
        ? html`<p class="caption"><i class="ring second"></i> ${second}</p>${waitingList(recording, now, now.secondQueue, room, second)}`
        : ''
    }</div>`;
}
