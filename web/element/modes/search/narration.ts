// A moment of a search, in a sentence.
import files from 'messages:./messages';
import { catalog, joinSentences, type Language, type Say } from '../../../i18n/catalog.ts';
import { pointName } from '../../../scene/figure-text.ts';
import type { Stride, TraceMoment, TriedLeap } from '../../../wasm/bindings.ts';
import type { Point } from '../../../wasm/types.ts';
import { boardTranslator, tokenName } from '../../sentences.ts';
import type en from './messages/en.json';
import { latestLeap, type Recording } from './recording.ts';

export const searchTranslator = catalog<typeof en>(files);

const COUNTED = ['queued', 'better', 'seen', 'onto-obstacle', 'hobbled', 'off-board'] as const;

/** Where a kind of search has a sentence of its own, `KEY.KIND`, that takes the place of `KEY`. */
export function translatorFor(language: Language, { kind }: Recording): Say<typeof en> {
  return (key, ...facts) =>
    searchTranslator(language)(
      files.en?.[`${key}.${kind}`] ? (`${key}.${kind}` as typeof key) : key,
      ...facts,
    );
}

function leapText(language: Language, recording: Recording, now: TraceMoment, leap: TriedLeap): string {
  const { session } = recording;
  const { to, verdict, blocker, sparedBy, estimate } = leap;
  const say = translatorFor(language, recording);
  // Chess squares have no name off the board.
  const name =
    verdict === 'off-board' && session.view.coords === 'chess' ? say('thatLeap') : pointName(session, to);
  const leg = blocker && pointName(session, blocker);
  if (leg && now.isBackward) return say('hobbledFrom', name, leg);
  if (verdict === 'hobbled' || verdict === 'onto-obstacle')
    return boardTranslator(language)(verdict, name, leg);
  const text = say(verdict, name, recording.movesAt(now, to), estimate);
  return joinSentences(language, text, sparedBy && say('spared', name, pointName(session, sparedBy)));
}

function tally(language: Language, tried: TriedLeap[]): string {
  const say = searchTranslator(language);
  const counts = COUNTED.flatMap((verdict) => {
    const { length } = tried.filter((one) => one.verdict === verdict);
    return length ? say(`count.${verdict}`, length) : [];
  });
  return say('tally', tried.length, counts.join(boardTranslator(language)('comma')));
}

/** The moves of each start, named where the board has several. */
function movesText(language: Language, { lengths, puzzle: { starts } }: Recording): string {
  const say = boardTranslator(language);
  const counts = lengths.map((length, i) => {
    const count = length < 0 ? say('noRoute') : say('moves', length);
    return starts.length > 1 ? say('result', tokenName(language, i, starts.length), count) : count;
  });
  return counts.join(say('comma'));
}

/** Only a depth-first route can be longer than the best. */
function outcome(language: Language, recording: Recording, { expanded }: TraceMoment): string {
  const say = searchTranslator(language);
  const best = recording.kind === 'dfs' && recording.session.solution?.results[0]?.steps;
  const extra = (recording.lengths[0] as number) - Number(best);
  const text = say('outcome', movesText(language, recording), expanded);
  return joinSentences(language, text, best && say(extra > 0 ? 'longer' : 'lucky', extra, best));
}

/** With a long stride, a stop sums up its point or layer instead of naming the last leap. */
export function narrate(language: Language, recording: Recording, step: number, stride: Stride): string {
  const now = recording.at(step);
  const { event, current, waiting } = now;
  const say = translatorFor(language, recording);
  const name = (point: Point): string => pointName(recording.session, point);
  const leap = latestLeap(now);
  if (event === 'begin') return say(waiting.length > 0 ? 'begin' : 'noOrigin');
  if (!current) {
    const isMidway = event === 'follow' && step < recording.end;
    const text = say(event as 'found' | 'exhausted' | 'follow', ...now.followed.map(name));
    // Half of a phone has room for only one of the two.
    const isShown = isMidway || recording.session.panes === 1;
    return joinSentences(language, isShown && text, !isMidway && outcome(language, recording, now));
  }
  const moves = recording.movesAt(now, current);
  if (!leap) {
    const key = event === 'back' ? 'backUp' : now.isBackward ? 'takeBackward' : 'take';
    return say(key, name(current), moves, now.estimate);
  }
  if (stride === 'leap' || !now.hasTriedAll || event === 'met')
    return leapText(language, recording, now, leap);
  if (stride === 'point' || !now.endsLayer) return tally(language, now.tried);
  const queue = recording.kind === 'two-ended' && now.isBackward ? now.secondQueue : waiting;
  return say('layerDone', moves + 1, queue.length / 3, moves + now.estimate);
}

/** A search's name and its count so far. */
export function score(language: Language, recording: Recording, step: number): string {
  const say = searchTranslator(language);
  return say('score', say(recording.algorithm), recording.at(step).expanded);
}
