// The description's own text, for what the questions cannot settle.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { button } from '../../../element/controls.ts';
import { offsetOf } from '../../../state/input-text.ts';
import { scrollToSelection } from '../output/text-box.ts';
import { problemOnPage } from '../problems/text.ts';
import { type Asked, type DescribeContext, primary, remarkOf, typedIn } from './context.ts';

const ID = 'describe-text';
/** The lines that most problems need. docs/judging.md has them all. */
const LINES = [
  'cases',
  'input',
  'size',
  'coords',
  'free',
  'start',
  'piece',
  'question',
  'answer',
  'output',
  'none',
  'sides',
  'time',
  'sample',
] as const;

/** From a place to the end of its line. */
function select(line: number, column: number): void {
  const field = document.getElementById(ID) as HTMLTextAreaElement;
  const from = offsetOf(field.value, line, column);
  field.setSelectionRange(from, `${field.value}\n`.indexOf('\n', from));
  field.focus();
  scrollToSelection(field);
}

function complaint(context: DescribeContext): TemplateResult | undefined {
  const {
    describing: { remark },
    tab,
  } = context;
  if (typeof remark !== 'object' || !remark.line) return remarkOf(context);
  const { line, column = 1 } = remark;
  return html`<p class="callout" role="alert">
    ${button(problemOnPage(remark, tab.page.language), () => select(line, column), true, 'place')}</p>`;
}

export function editText(context: DescribeContext, from: string, text: string): Asked {
  const { describing, say } = context;
  const edit = (event: Event): void => describing.change({ editing: { from, text: typedIn(event) } });
  const done = (): void => (text.trim() ? describing.take('edited', text) : describing.complain('empty'));
  return {
    heading: say('editor'),
    body: html`<textarea id=${ID} aria-label=${say('editor.label')} aria-invalid=${!!describing.remark} wrap="off" spellcheck="false"
        autocapitalize="off" autocomplete="off" .value=${live(text)} @input=${edit}></textarea>
      ${complaint(context)}<div class="fill pinned">${primary(say('next'), done)}</div>
      <details><summary>${say('editor.help')}</summary><dl>${LINES.map((name) => html`<dt><code>${name}</code></dt><dd>${say(`line.${name}`)}</dd>`)}</dl></details>`,
  };
}
