// The board's size and obstacles.
import { html, type TemplateResult } from 'lit-html';
import { isEmpty } from '../../engine/points.ts';
import { clearObstacles, resize, scatter } from '../../state/edits.ts';
import { button, type Complaint, complaintFor, labelled, select, textField } from '../fields.ts';
import { type Page, sayIn } from '../page.ts';

const PERCENTS = ['5', '10', '20', '30', '40'];
let percent = '20';

function sideField(page: Page, side: 'rows' | 'cols'): TemplateResult {
  const { session, say } = page;
  const commit = (text: string): Complaint | undefined => {
    const typed = text.normalize('NFKC').trim();
    if (!/^\d+$/.test(typed)) return (language) => sayIn(language)('wholeNumber');
    const { rows, cols } = session.puzzle.board;
    const size = session.core.readPageSize(side === 'rows' ? `${typed}x${cols}` : `${rows}x${typed}`);
    session.edit(resize(session.puzzle, size));
    return undefined;
  };
  const value = String(session.puzzle.board[side]);
  return labelled(side, say(side), textField(page, { id: side, value, commit, numeric: true }));
}

export function boardPanel(page: Page): TemplateResult {
  const { session, say } = page;
  const choose = (value: string): void => {
    percent = value;
  };
  const shares = PERCENTS.map((value): [string, string] => [value, `${value}%`]);
  return html`<section>
    <h2>${say('board')}</h2>
    <div class="thirds">
      ${sideField(page, 'rows')}${sideField(page, 'cols')}
      ${labelled('density', say('density'), select('density', percent, shares, choose))}
      ${complaintFor(page, 'rows')}${complaintFor(page, 'cols')}
    </div>
    <div class="row">
      ${button(say('scatter'), () => session.edit(scatter(session.puzzle, Number(percent) / 100)))}
      ${button(say('clear'), () => session.edit(clearObstacles(session.puzzle)), !isEmpty(session.puzzle.board))}
    </div>
  </section>`;
}
