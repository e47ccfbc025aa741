// The answer to "Why is mine wrong?".
import { html, type TemplateResult } from 'lit-html';
import { explainMistake } from '../../engine/judge-data.ts';
import type { Diagnosis, WrongAnswer } from '../../engine/judge-raw.ts';
import type { Point } from '../../engine/types.ts';
import { labelsFor } from '../../state/labels.ts';
import { button } from '../fields.ts';
import type { Scope } from './scope.ts';

type Mistake = Diagnosis['mistakes'][number];

const LONGEST_QUOTE = 200;

function label({ desk }: Scope, point: Point): string {
  const coords = desk.format?.coords ?? '1';
  const text = labelsFor(coords, desk.agenda.latest('puzzle')?.value?.board.rows ?? 0).point(point);
  return coords === 'chess' ? text : `(${text})`;
}

function quote(text: string): TemplateResult {
  return html`<code>${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</code>`;
}

export function leapInWords(
  scope: Scope,
  { from, to, verdict, blocker }: NonNullable<Mistake['leap']>,
): string {
  const key = verdict === 'hobbled' || verdict === 'off-board' ? verdict : 'obstacle';
  return scope.say(`leap.${key}`, label(scope, from), label(scope, to), blocker && label(scope, blocker));
}

function difference(scope: Scope, { index, point, expected, actual, extra }: WrongAnswer): TemplateResult {
  const { say } = scope;
  if (extra) return html`<p class="headline">${say('extra')}</p><p>${quote(actual)}</p>`;
  return html`<p class="headline">${point ? say('wrongEntry', label(scope, point)) : say('wrongCase', index + 1)}</p>
    <dl>
      <dt>${say('expected')}</dt><dd>${quote(expected)}</dd>
      <dt>${say('actual')}</dt><dd>${actual ? quote(actual) : say('endsEarly')}</dd>
    </dl>`;
}

function cause(scope: Scope, index: number, { id, leap }: Mistake): TemplateResult {
  const { page, say, showCase } = scope;
  return html`<li><p><code class="mistake">${id}</code> ${explainMistake(id, page.language)}</p>
    ${leap && button(say('showLeap'), () => showCase(index, id))}</li>`;
}

export function verdict(scope: Scope): TemplateResult | undefined {
  const { desk, say, showCase } = scope;
  if (!desk.diagnosis) return undefined;
  const { wrong, mistakes, otherLines } = desk.diagnosis;
  if (otherLines)
    return html`<div class="verdict wrong"><p class="headline">${say('otherLines')}</p><p>${say('otherLines.about')}</p></div>`;
  if (!wrong)
    return html`<div class="verdict right"><p class="headline">${say('right')}</p><p class="hint">${say('right.about')}</p></div>`;
  const causes = html`<h3>${say('likely', mistakes.length)}</h3>
    <ul>${mistakes.map((mistake) => cause(scope, wrong.index, mistake))}</ul>
    <p class="hint">${say(mistakes.length > 1 ? 'likely.several' : 'likely.one')}</p>`;
  const hasOwnButton = !wrong.extra && !mistakes.some(({ leap }) => leap);
  return html`<div class="verdict wrong">${difference(scope, wrong)}
    ${mistakes.length > 0 ? causes : wrong.extra ? '' : html`<p class="hint">${say('unknown')}</p>`}
    ${hasOwnButton ? button(say('showCase'), () => showCase(wrong.index)) : ''}</div>`;
}
