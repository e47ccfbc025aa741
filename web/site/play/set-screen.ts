// A set's own screen: its puzzles in order or, from a player's link, how each went.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import { starRating } from '../../element/game/score.ts';
import { loadMode } from '../../element/modes/index.ts';
import { problemText } from '../../wasm/problems.ts';
import { lazy } from '../shell/lazy.ts';
import type { Page } from '../shell/page.ts';
import { playTranslator, progress } from './context.ts';
import { openSetPuzzle } from './navigation.ts';
import { ReplayDialog } from './replay.ts';
import { helpWords } from './result.ts';
import { draftSet } from './set-draft.ts';
import { sendResults, sendSet } from './sets/send.ts';
import { type PuzzleSet, readSet, type SetPuzzle, setTranslator } from './sets/set.ts';
import { listTop, setTile } from './tiles.ts';

const MOST_STARS = 3;
const gameModes = lazy(() => Promise.all([loadMode('play'), loadMode('block')]));

function tally({ language }: Page, stars: number[]): string {
  const total = stars.reduce((sum, one) => sum + one, 0);
  return setTranslator(language)(
    'tally',
    stars.filter(Boolean).length,
    stars.length,
    total,
    MOST_STARS * stars.length,
  );
}

function playedLink({ session }: Page, { id, puzzle, view, link }: SetPuzzle): string {
  const finish = progress.finish(id);
  if (!finish) return link;
  const { route, hints, sawAnswer } = finish;
  return session.core.toLink(puzzle, { ...view, moves: route, hints, peeked: sawAnswer ? 'on' : 'off' });
}

/** Somebody who is trying their own set goes back to making it. */
function puzzlesTop(page: Page, set: PuzzleSet): TemplateResult {
  const say = setTranslator(page.language);
  const title = set.title || say('untitled');
  if (set.link !== draftSet(page)?.link) return listTop(page, title);
  return listTop(page, title, say('draft'), () => page.site.returnTo({ name: 'draft' }));
}

function puzzlesScreen(page: Page, set: PuzzleSet): TemplateResult {
  const { language } = page;
  const say = setTranslator(language);
  const stars = set.puzzles.map(({ id }) => progress.finish(id)?.stars ?? 0);
  const next = stars.indexOf(0);
  const row = (one: SetPuzzle, i: number): TemplateResult =>
    button(
      setTile(page, one, stars[i] ? starRating(language, stars[i]) : ''),
      () => openSetPuzzle(page, one),
      true,
      i === next ? 'primary' : '',
    );
  const hasSolved = stars.some(Boolean);
  const send = (): void => sendResults(page, set, (one) => playedLink(page, one));
  const handIn = button(say('handIn'), send, true, next < 0 ? 'primary' : '');
  return html`${puzzlesTop(page, set)}
    <div class="set-summary"><p role="status">${hasSolved ? tally(page, stars) : say('about', stars.length)}</p>${hasSolved ? handIn : ''}</div>
    <div class="tiles">${set.puzzles.map(row)}</div>`;
}

/** The stars come from the core, which has played the moves again. */
function resultsScreen(page: Page, set: PuzzleSet): TemplateResult {
  const { site, language } = page;
  const say = setTranslator(language);
  const row = (one: SetPuzzle): TemplateResult => {
    const { stars, moves, best, view } = one;
    const help = helpWords(language, { hints: view.hints ?? 0, sawAnswer: view.peeked === 'on' });
    const facts = [say('moves', moves), moves !== best && playTranslator(language)('best', best), help];
    const about = stars
      ? html`${starRating(language, stars)} <small>${facts.filter(Boolean).join(' · ')}</small>`
      : html`<small>${say('unsolved')}</small>`;
    const replay = (): void =>
      gameModes.use(
        site,
        () => document.querySelector('dialog') ?? new ReplayDialog(page, view.moves ?? '', one),
      );
    return button(setTile(page, one, about), replay, !!view.moves);
  };
  const total = tally(
    page,
    set.puzzles.map(({ stars }) => stars),
  );
  return html`${listTop(page, set.title || say('untitled'))}
    <div class="set-summary"><p><b>${set.player ? say('resultsOf', set.player) : say('results')}</b><br />${total}</p>
      ${button(say('openSet'), () => site.go({ name: 'set', link: set.link }, true))}</div>
    <div class="tiles wide">${set.puzzles.map(row)}</div><p class="hint">${say('results.about')}</p>`;
}

export function setScreen(page: Page, link: string): TemplateResult {
  const { set, problem } = readSet(page.session.core, link);
  if (set) return set.hasResults ? resultsScreen(page, set) : puzzlesScreen(page, set);
  return html`${listTop(page, setTranslator(page.language)('untitled'))}
    <p class="callout" role="alert">${problem && problemText(problem, page.language)}</p>`;
}

/** What the Share button does there. */
export function shareOfSet(page: Page, link: string): (() => void) | undefined {
  const { set } = readSet(page.session.core, link);
  return set && !set.hasResults ? () => sendSet(page, set) : undefined;
}
