// The starts and the goal, by their coordinates.
import { html, type TemplateResult } from 'lit-html';
import { ICONS, iconButton } from '../../element/icons.ts';
import { sayIn as boardSayIn, tokenName } from '../../element/sentences.ts';
import type { Point } from '../../engine/types.ts';
import { addStart, type Edited, moveToken, removeStart, swapWithGoal, tokensOf } from '../../state/edits.ts';
import { attempt, button, type Complaint, complaintFor, labelled, textField } from '../fields.ts';
import { type Page, sayIn } from '../page.ts';

function apply({ session }: Page, edited: Edited): Complaint | undefined {
  const refusal = session.edit(edited);
  if (refusal !== 'offBoard') return refusal && ((language) => boardSayIn(language)(refusal));
  const { rows, cols } = session.puzzle.board;
  const corners: Point[] =
    session.view.coords === 'chess'
      ? [
          [rows, 1],
          [1, cols],
        ]
      : [
          [1, 1],
          [rows, cols],
        ];
  const [first, last] = corners.map(session.labels.point);
  return (language) => `${boardSayIn(language)(refusal)} ${sayIn(language)('range', first, last)}`;
}

function pointField(page: Page, point: Point, token: number): TemplateResult {
  const { session, say, language } = page;
  const starts = session.puzzle.starts.length;
  const name = starts === 1 && token === 0 ? say('start') : tokenName(language, token, starts);
  const id = token === starts ? 'goal' : `start-${token + 1}`;
  const commit = (text: string): Complaint | undefined => {
    const to = session.labels.read(session.core, text);
    return to
      ? apply(page, moveToken(session.puzzle, token, to))
      : (inLanguage) => sayIn(inLanguage)('badSquare');
  };
  const remove = (): unknown => session.edit(removeStart(session.puzzle, token));
  return html`${labelled(
    id,
    name,
    html`<div class="with-button">${textField(page, { id, value: session.labels.point(point), commit })}
      ${starts > 1 && token < starts ? iconButton(ICONS.close, say('remove', name), remove) : ''}</div>`,
  )}${complaintFor(page, id)}`;
}

export function pointsPanel(page: Page): TemplateResult {
  const { session, say } = page;
  const { puzzle, view, core } = session;
  const act = (edit: () => Edited) => (): unknown => attempt(page, 'points', () => apply(page, edit()));
  return html`<section>
    <h2>${say('points')} <span class="aside">${view.coords === 'chess' ? '' : say('pointsHint')}</span></h2>
    <div class="thirds">${tokensOf(puzzle).map((point, token) => pointField(page, point, token))}</div>
    <div class="row">
      ${button(
        say('addStart'),
        act(() => addStart(session.puzzle)),
        puzzle.starts.length < core.limits.starts,
      )}
      ${button(
        say('swap'),
        act(() => swapWithGoal(session.puzzle, view.start)),
      )}
    </div>
    ${complaintFor(page, 'points')}
  </section>`;
}
