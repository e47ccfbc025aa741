// The parts of the search's panel that only show its state.
import { html, type TemplateResult } from 'lit-html';
import { indexOf } from '../../engine/points.ts';
import type { Moment, Recording } from '../../state/search.ts';
import type { Host } from '../mode.ts';
import { sayIn as sayCommon } from '../sentences.ts';
import { figure, pointName, sayIn } from './parts.ts';
import { lineOf, pseudocode } from './search-text.ts';

/** A longer queue shows both its ends, where things happen. */
const [SHOWN_FRONT, SHOWN_BACK] = [12, 5];

/** The point in hand: the one being expanded, the parent just reached, or else an end of the search. */
export function headline(host: Host, recording: Recording, now: Moment): TemplateResult {
  const { trace, puzzle, isBackward, end } = recording;
  const say = sayCommon(host.language);
  const lengths = trace.parents.flatMap(({ length }) => (length > 0 ? length - 1 : []));
  const point = now.step === 0 ? recording.point(0) : (now.current ?? (now.step < end && now.followed?.[1]));
  const caption = html`<p class="caption">${sayIn(host.language)('step', now.step, end)}</p>`;
  if (point && now.seen > 0) {
    const moves = trace.moves[indexOf(puzzle.board, point)];
    return html`${caption}${figure(pointName(host, point), say(isBackward ? 'toGoal' : 'fromStart', moves))}`;
  }
  if (lengths.length === 0) return html`${caption}${figure('∅', say('noRoute'))}`;
  return html`${caption}${figure(lengths.join(' · '), sayIn(host.language)('inAll', lengths.join()))}`;
}

export function queueView(host: Host, recording: Recording, { taken, seen, tried }: Moment): TemplateResult {
  const say = sayIn(host.language);
  const length = seen - taken;
  const shown = Math.min(length, SHOWN_FRONT + 1 + SHOWN_BACK);
  const fresh = seen - tried.filter(({ verdict }) => verdict === 'queued').length;
  const items = Array.from({ length: shown }, (_, i) => {
    const n = i < SHOWN_FRONT ? taken + i : seen - shown + i;
    const text = i === SHOWN_FRONT && length > shown ? '…' : host.session.labels.point(recording.point(n));
    return html`<li class=${n >= fresh ? 'fresh' : ''}>${text}</li>`;
  });
  return html`<p class="caption"><i class="waiting"></i> ${say('queue', length)} <i></i> ${say('visited', taken)}</p>
    <ol class="queue" aria-label=${say('queue', length)}>${items}</ol>`;
}

export function codeView(host: Host, recording: Recording, now: Moment): TemplateResult {
  const current = lineOf(recording, now);
  return html`<div class="code" part="code">${pseudocode(host, recording).map(
    (line, i) => html`<div aria-current=${i === current}>${line}</div>`,
  )}</div>`;
}
