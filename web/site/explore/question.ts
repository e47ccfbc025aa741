// What Explore asks, which is also the way to ask something else, with a picture of how the piece moves, which opens the editor.

import { html, type TemplateResult } from 'lit-html';
import { ICONS, icon } from '../../element/controls.ts';
import { isEmpty } from '../../wasm/points.ts';
import { lazy } from '../shell/lazy.ts';
import type { Page } from '../shell/page.ts';
import { steadyPart } from '../shell/steady.ts';
import { openDialog } from '../ui/dialog/open.ts';
import { leapsPicture, reachOf } from './leaps/picture.ts';

const DESCRIBED = ['horse', 'horse-elephant', 'knight', 'W', 'K'] as const;
const PENCIL = 'M4 20l1-5L16 4l4 4L9 19z';

const editor = lazy(() => import('./leaps/editor.ts'));
const chooser = lazy(() => import('./asking/dialog.ts'));

function pictureButton(page: Page): TemplateResult {
  const { say, session } = page;
  const { board } = session.puzzle;
  const { leaps } = session.core.readPiece(board.piece);
  const reach = Math.max(2, reachOf(leaps));
  const isBlockable = leaps.some(({ blockers }) => blockers.length > 0);
  const label = say(isBlockable ? 'leapsPicture' : 'leapsPictureFree', leaps.length);
  // On an empty board nothing can block, and the picture is clearer without the points that could.
  const picture = leapsPicture(leaps, { reach, step: 40 / reach, showsBlockers: !isEmpty(board), label });
  return html`<div class="edit-leaps">${picture}<button type="button" title=${say('editLeaps')} aria-label=${say('editLeaps')}
    @click=${() => openDialog(page, editor, ({ LeapEditor }) => new LeapEditor(page))}>${icon(PENCIL)}</button></div>`;
}

function questionText({ say, session }: Page): string {
  const { question, starts, goals } = session.puzzle;
  if (question !== 'route') return say(`question.${question}`);
  if (session.isFlagless) return say('question.reach');
  return say(starts.length > 1 ? 'question.race' : goals.length > 1 ? 'question.nearest' : 'question.alone');
}

function question(page: Page): TemplateResult {
  const { say, session } = page;
  const { board, starts, question: name } = session.puzzle;
  const { caption } = session.view;
  const choose = (): void => openDialog(page, chooser, ({ chooseQuestion }) => chooseQuestion(page));
  const heading = html`<h2><button type="button" class="ask" aria-haspopup="dialog" title=${say('askAnother')}
    @click=${choose}>${caption || questionText(page)}${icon(ICONS.next)}</button></h2>`;
  if (caption) return html`<div class="asked captioned">${heading}</div>`;
  const how = say(
    `how.${DESCRIBED.find((piece) => piece === board.piece) ?? 'other'}`,
    Math.max(1, starts.length),
  );
  const first = name === 'spread' || name === 'regions' ? say(`drag.${name}`) : say('drag', starts.length);
  return html`<div class="asked"><p class="tagline">${say('tagline.long')}</p>${heading}
    <p class="how">${how} <b class="on-phones">${first}</b></p></div>`;
}

export function questionPanel(page: Page, instead?: unknown): TemplateResult {
  const { puzzle, view } = page.session;
  const { board, starts, goals } = puzzle;
  const picture = steadyPart(page, [board.piece, isEmpty(board)], () => pictureButton(page));
  const asked = [board.piece, puzzle.question, starts.length, goals.length, view.caption, view.to];
  return html`${picture}${instead ?? steadyPart(page, asked, () => question(page))}`;
}
