// A figure in words: the verdict on its path, and its marks for a screen reader.
import files from 'messages:./messages';
import { catalog, joinSentences, type Language } from '../i18n/catalog.ts';
import { covers, endsOn, joinsStartAndGoal } from '../state/marks.ts';
import type { Session } from '../state/session.ts';
import { samePoint } from '../wasm/points.ts';
import type { Mark, MarkColour, Point, Verdict } from '../wasm/types.ts';
import type en from './messages/en.json';

const translator = catalog<typeof en>(files);

export function pointName({ labels }: Session, point: Point): string {
  return `(${labels.point(point)})`;
}

/** Empty while there is no verdict. */
export function verdictText(session: Session, language: Language): string {
  const { verdict, path, puzzle } = session;
  if (!verdict) return '';
  const say = translator(language);
  const moves = path.length - 1;
  const { firstBad, fault, best } = verdict;
  const name = (step: number): string => pointName(session, path[step] as Point);
  if (firstBad !== undefined) {
    const cause = (fault?.verdict ?? 'no-leap') as Exclude<Verdict, 'legal'> | 'no-leap';
    const blocker = fault?.blocker && pointName(session, fault.blocker);
    return say('illegal', firstBad + 1, name(firstBad), name(firstBad + 1), say(`cause.${cause}`, blocker));
  }
  const isOwn = !session.hasFlag || joinsStartAndGoal(puzzle, path);
  const rank = best >= 0 && best < moves ? 'longer' : 'shortest';
  return joinSentences(language, say(rank, moves, best), !isOwn && say('otherEnds', name(0), name(moves)));
}

/** All the marks, or those on one point. */
export function marksText(session: Session, language: Language, point?: Point): string {
  const say = translator(language);
  const { path } = session;
  const { labels, highlight, arrows } = session.marks;
  const name = (at: Point): string => pointName(session, at);
  const colourOf = ({ colour }: Mark): string => say(`colour.${colour as MarkColour}`);
  const only = (list: Mark[], isOn = endsOn): Mark[] => list.filter((mark) => !point || isOn(mark, point));
  const shaded = (mark: Mark): string =>
    say(
      samePoint(mark.from, mark.to) ? 'point' : 'rectangle',
      name(mark.from),
      name(mark.to),
      colourOf(mark),
    );
  return joinSentences(
    language,
    ...only(labels).map(({ from, text }) => say('label', name(from), text)),
    ...only(highlight, covers).map(shaded),
    ...only(arrows).map((mark) => say('arrow', name(mark.from), name(mark.to), colourOf(mark))),
    !point && path.length > 0 && say('path', path.map(name).join(' → ')),
  );
}
