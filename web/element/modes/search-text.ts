// A moment of the search in words, and as a line of pseudocode.
import type { Point } from '../../engine/types.ts';
import type { Moment, Recording, Stride, Tried } from '../../state/search.ts';
import type { Host } from '../mode.ts';
import { sayIn as sayCommon, tokenName } from '../sentences.ts';
import { pointName, sayIn, sentences } from './parts.ts';

type Speaker = Pick<Host, 'session' | 'language'>;

/** In the order of their lines in the pseudocode. */
const VERDICTS: Tried['verdict'][] = ['off-board', 'hobbled', 'onto-obstacle', 'seen', 'queued'];
const LINES = { begin: 0, loop: 1, take: 2, firstVerdict: 4, push: 9, stop: 10, follow: 11 };

export function pseudocode({ language }: Speaker, { isBackward }: Recording): string[] {
  const say = sayIn(language);
  return say('code', ...say(isBackward ? 'code.backward' : 'code.forward').split('|')).split('\n');
}

function isComplete({ trace }: Recording): boolean {
  return trace.parents.every(({ length }) => length > 0);
}

export function lineOf(recording: Recording, { step, current, tried, followed }: Moment): number {
  const latest = tried.at(-1);
  if (latest?.verdict === 'queued') return LINES.push;
  if (latest) return LINES.firstVerdict + VERDICTS.indexOf(latest.verdict);
  if (current) return LINES.take;
  if (followed) return LINES.follow;
  if (step === 0) return LINES.begin;
  return isComplete(recording) ? LINES.stop : LINES.loop;
}

function verdictText(
  host: Speaker,
  { isBackward }: Recording,
  { to, verdict, blocker }: Tried,
  moves: number,
): string {
  const say = sayIn(host.language);
  const key = verdict === 'hobbled' && isBackward ? 'hobbledFrom' : verdict;
  // Chess squares have no name off the board.
  const name =
    verdict === 'off-board' && host.session.view.coords === 'chess' ? say('thatLeap') : pointName(host, to);
  return say(key, name, blocker ? pointName(host, blocker) : moves);
}

function tally({ language }: Speaker, tried: Tried[]): string {
  const say = sayIn(language);
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = tried.filter((one) => one.verdict === verdict);
    return length ? say(`count.${verdict}`, length) : [];
  });
  return say('tally', tried.length, counts.reverse().join(sayCommon(language)('comma')));
}

function outcome({ language }: Speaker, recording: Recording, key: 'found' | 'exhausted' | 'whole'): string {
  const { parents } = recording.trace;
  const [say, common] = [sayIn(language), sayCommon(language)];
  const counts = parents.map(({ length }, i) => {
    const count = length ? common('moves', length - 1) : common('noRoute');
    return parents.length > 1 ? common('result', tokenName(language, i, parents.length), count) : count;
  });
  return say(key, counts.join(common('comma')));
}

/** With a long stride, a stop sums up its point or layer instead of naming the last leap. */
export function narrate(host: Speaker, recording: Recording, now: Moment, stride: Stride): string {
  const { step, current, tried, followed, taken, seen } = now;
  const say = sayIn(host.language);
  const name = (point: Point): string => pointName(host, point);
  const moves = recording.depth(taken - 1) + 1;
  const latest = tried.at(-1);
  const parent = followed && say('parent', ...followed.map(name));
  if (parent)
    return step < recording.end ? parent : sentences(host, parent, outcome(host, recording, 'whole'));
  if (step === 0) return say(seen === 0 ? 'noOrigin' : recording.isBackward ? 'beginBackward' : 'begin');
  if (!current) return outcome(host, recording, isComplete(recording) ? 'found' : 'exhausted');
  if (!latest) return say('take', name(current));
  if (stride === 'leap' || step % recording.period > 0) return verdictText(host, recording, latest, moves);
  const endsLayer = stride === 'layer' && recording.depth(taken) === moves;
  return endsLayer ? say('layerDone', moves, seen - taken) : tally(host, tried);
}
