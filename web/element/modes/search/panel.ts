// A moment of the search in words, as a queue, and as a line of pseudocode.
import files from 'messages:./messages';
import { html, type TemplateResult } from 'lit-html';
import { catalog, joinSentences } from '../../../i18n/catalog.ts';
import { pointName } from '../../../scene/figure-text.ts';
import type { Stride, TriedLeap } from '../../../wasm/bindings.ts';
import { indexOf } from '../../../wasm/points.ts';
import type { Point } from '../../../wasm/types.ts';
import { figure } from '../../controls.ts';
import type { ModeHost } from '../../mode.ts';
import { boardTranslator, tokenName } from '../../sentences.ts';
import type en from './messages/en.json';
import type { Moment, Recording } from './recording.ts';

export const searchTranslator = catalog<typeof en>(files);

/** In the order of their lines in the pseudocode. */
const VERDICTS: TriedLeap['verdict'][] = ['off-board', 'hobbled', 'onto-obstacle', 'seen', 'queued'];
const LINES = { begin: 0, loop: 1, take: 2, firstVerdict: 4, push: 9, stop: 10, follow: 11 };

function pseudocode({ language }: ModeHost, { isBackward }: Recording): string[] {
  const say = searchTranslator(language);
  return say('code', ...say(isBackward ? 'code.backward' : 'code.forward').split('|')).split('\n');
}

function isComplete({ parents }: Recording): boolean {
  return parents.every(({ length }) => length > 0);
}

export function lineOf(recording: Recording, { step, current, tried, lastFollowed }: Moment): number {
  const latest = tried[tried.length - 1];
  if (latest?.verdict === 'queued') return LINES.push;
  if (latest) return LINES.firstVerdict + VERDICTS.indexOf(latest.verdict);
  if (current) return LINES.take;
  if (lastFollowed) return LINES.follow;
  if (step === 0) return LINES.begin;
  return isComplete(recording) ? LINES.stop : LINES.loop;
}

function verdictText(
  host: ModeHost,
  { isBackward }: Recording,
  { to, verdict, blocker }: TriedLeap,
  moves: number,
): string {
  const say = searchTranslator(host.language);
  // Chess squares have no name off the board.
  const name =
    verdict === 'off-board' && host.session.view.coords === 'chess'
      ? say('thatLeap')
      : pointName(host.session, to);
  const facts = [name, blocker ? pointName(host.session, blocker) : moves];
  if (verdict === 'hobbled' && isBackward) return say('hobbledFrom', ...facts);
  if (verdict === 'hobbled' || verdict === 'onto-obstacle')
    return boardTranslator(host.language)(verdict, ...facts);
  return say(verdict, ...facts);
}

function tally({ language }: ModeHost, tried: TriedLeap[]): string {
  const say = searchTranslator(language);
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = tried.filter((one) => one.verdict === verdict);
    return length ? say(`count.${verdict}`, length) : [];
  });
  return say('tally', tried.length, counts.reverse().join(boardTranslator(language)('comma')));
}

function outcome({ language }: ModeHost, recording: Recording, key: 'found' | 'exhausted' | 'whole'): string {
  const { parents } = recording;
  const [say, common] = [searchTranslator(language), boardTranslator(language)];
  const counts = parents.map(({ length }, i) => {
    const count = length ? common('moves', length - 1) : common('noRoute');
    return parents.length > 1 ? common('result', tokenName(language, i, parents.length), count) : count;
  });
  return say(key, counts.join(common('comma')));
}

/** With a long stride, a stop sums up its point or layer instead of naming the last leap. */
export function narrate(host: ModeHost, recording: Recording, now: Moment, stride: Stride): string {
  const { step, current, tried, lastFollowed, taken, seen } = now;
  const say = searchTranslator(host.language);
  const name = (point: Point): string => pointName(host.session, point);
  const moves = recording.depth(taken - 1) + 1;
  const latest = tried[tried.length - 1];
  const parent = lastFollowed && say('parent', ...lastFollowed.map(name));
  if (parent)
    return step < recording.end
      ? parent
      : joinSentences(host.language, parent, outcome(host, recording, 'whole'));
  if (step === 0) return say(seen === 0 ? 'noOrigin' : recording.isBackward ? 'beginBackward' : 'begin');
  if (!current) return outcome(host, recording, isComplete(recording) ? 'found' : 'exhausted');
  if (!latest) return say('take', name(current));
  if (stride === 'leap' || !now.hasTriedAll) return verdictText(host, recording, latest, moves);
  const endsLayer = stride === 'layer' && recording.depth(taken) === moves;
  return endsLayer ? say('layerDone', moves, seen - taken) : tally(host, tried);
}

/** A longer queue shows both its ends, where things happen. */
const [SHOWN_FRONT, SHOWN_BACK] = [12, 5];

/** The point in hand: the one being expanded, the parent just reached, or else an end of the search. */
export function headline(host: ModeHost, recording: Recording, now: Moment): TemplateResult {
  const { trace, puzzle, isBackward, end } = recording;
  const say = boardTranslator(host.language);
  const lengths = recording.parents.flatMap(({ length }) => (length > 0 ? length - 1 : []));
  const point =
    now.step === 0 ? recording.point(0) : (now.current ?? (now.step < end && now.lastFollowed?.[1]));
  const caption = html`<p class="caption">${searchTranslator(host.language)('step', now.step, end)}</p>`;
  if (point && now.seen > 0) {
    const moves = trace.moves[indexOf(puzzle.board, point)];
    return html`${caption}${figure(pointName(host.session, point), say(isBackward ? 'toGoal' : 'fromStart', moves))}`;
  }
  if (lengths.length === 0) return html`${caption}${figure('∅', say('noRoute'))}`;
  return html`${caption}${figure(lengths.join(' · '), say('inAll', lengths.join()))}`;
}

export function queueView(
  host: ModeHost,
  recording: Recording,
  { taken, seen, tried }: Moment,
): TemplateResult {
  const say = searchTranslator(host.language);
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

export function codeView(host: ModeHost, recording: Recording, now: Moment): TemplateResult {
  const current = lineOf(recording, now);
  return html`<div class="code" part="code">${pseudocode(host, recording).map(
    (line, i) => html`<div aria-current=${i === current}>${line}</div>`,
  )}</div>`;
}
