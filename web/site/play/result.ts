// A game's result: keeping it, and putting it in words for a friend.
import { type Score, starsText } from '../../element/game/score.ts';
import type { PanelContext } from '../context.ts';
import type { SharedGame } from '../share/context.ts';
import { playTranslator, progress, sourceOf, streakText, titleOf } from './context.ts';

/** The core's limit, in characters. */
const LONGEST_CAPTION = 120;
/** The score that an earlier player's link put after the title. */
const OLD_SCORE = /(^| · )[★☆]{3} .*$/;

/** A day's help is kept with its result, so that another tab of the browser is no fresh start. */
export function keepResult({ session, board: { mode } }: PanelContext): void {
  const { level, day } = sourceOf(session);
  const { helped } = mode;
  const score = mode.score?.();
  if (level && score && score.stars > progress.stars(level.id))
    progress.add({ levels: { [level.id]: score.stars } });
  if (!day || !helped || progress.day(day)?.stars) return;
  if (helped.hints || helped.sawAnswer)
    progress.add({ days: { [day]: { hints: helped.hints, sawAnswer: helped.sawAnswer } } });
  const { hints = 0, sawAnswer = false } = progress.day(day) ?? {};
  helped.set({ hints, sawAnswer });
  if (score) progress.add({ days: { [day]: helped.score(score.moves, score.best) } });
}

/** The score that counts, which for a day's puzzle is that of the first finish. */
export function countedScore({ session, board }: PanelContext): Score | undefined {
  const { day } = sourceOf(session);
  const first = day ? progress.day(day) : undefined;
  return first?.stars ? (first as Score) : board.mode.score?.();
}

/** It tells how well it went, and nothing of the route. */
export function resultInWords(page: PanelContext, score?: Score): Pick<SharedGame, 'caption' | 'lines'> {
  const { session, language } = page;
  const say = playTranslator(language);
  const source = sourceOf(session);
  const title = titleOf(language, source) || session.view.caption.replace(OLD_SCORE, '');
  if (!score) return { caption: title };
  const brief = `${starsText(score.stars)} ${say(session.view.mode === 'block' ? 'forced' : 'took', score.moves)}`;
  const room = LONGEST_CAPTION - brief.length - ' · '.length;
  const letters = [...(title || say('untitled'))];
  const fitted = letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : letters.join('');
  const help = score.sawAnswer ? say('withAnswer') : score.hints ? say('withHints', score.hints) : '';
  const lines = [
    say('heading', title || say('untitled')),
    [brief, score.moves !== score.best && say('best', score.best), help].filter(Boolean).join(' · '),
    source.day ? streakText(language) : '',
  ];
  return { caption: `${fitted} · ${brief}`, lines: lines.filter(Boolean) };
}
