// The answer to "Why is mine wrong?".
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import { labelsFor } from '../../state/labels.ts';
import { type Diagnosis, explainMistake, type WrongAnswer } from '../../wasm/judge-results.ts';
import type { Point } from '../../wasm/types.ts';
import type { JudgeContext } from './context.ts';

type Mistake = Diagnosis['mistakes'][number];

const LONGEST_QUOTE = 200;

function label({ judge }: JudgeContext, point: Point): string {
  const coords = judge.format?.coords ?? '1';
  const text = labelsFor(coords, judge.reply('puzzle').value?.board.rows ?? 0).point(point);
  return coords === 'chess' ? text : `(${text})`;
}

function quote(text: string): TemplateResult {
  return html`<code>${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</code>`;
}

export function leapText(
  context: JudgeContext,
  { from, to, verdict, blocker }: NonNullable<Mistake['leap']>,
): string {
  const key = verdict === 'hobbled' || verdict === 'off-board' ? verdict : 'obstacle';
  return context.say(
    `leap.${key}`,
    label(context, from),
    label(context, to),
    blocker && label(context, blocker),
  );
}

function difference(
  context: JudgeContext,
  { index, point, expected, actual, extra }: WrongAnswer,
): TemplateResult {
  const { say } = context;
  if (extra) return html`<p class="headline">${say('extra')}</p><p>${quote(actual)}</p>`;
  return html`<p class="headline">${point ? say('wrongEntry', label(context, point)) : say('wrongCase', index + 1)}</p>
    <dl>
      <dt>${say('expected')}</dt><dd>${quote(expected)}</dd>
      <dt>${say('actual')}</dt><dd>${actual ? quote(actual) : say('endsEarly')}</dd>
    </dl>`;
}

function cause(context: JudgeContext, index: number, { id, leap }: Mistake): TemplateResult {
  const { page, say, showCase } = context;
  return html`<li><p class="mistake">${explainMistake(id, page.language)}</p>
    ${leap && button(say('showLeap'), () => showCase(index, id))}</li>`;
}

/** Unpadded output differs in nothing here, but is just what an older copy of the problem refuses. */
function paddingNote({ judge, say }: JudgeContext, differs: boolean): TemplateResult | undefined {
  const padded = judge.format?.problems.find(({ isPadded }) => isPadded);
  if (!padded) return undefined;
  if (padded.id === judge.chosenFormat) return html`<p class="hint">${say('padding.right')}</p>`;
  return html`<p>${say(differs ? 'padding.differs' : 'padding.older')}</p>
    ${button(say('padding.check'), () => judge.readAs(padded.id))}`;
}

export function verdict(context: JudgeContext): TemplateResult | undefined {
  const { judge, say, showCase } = context;
  if (!judge.diagnosis) return undefined;
  const { wrong, mistakes, otherLines, otherPadding, isSourceCode } = judge.diagnosis;
  if (isSourceCode) return html`<p class="callout">${say('mine.source')}</p>`;
  if (otherLines)
    return html`<div class="verdict wrong"><p class="headline">${say('otherLines')}</p><p>${say('otherLines.about')}</p></div>`;
  if (!wrong)
    return html`<div class="verdict right"><p class="headline">${say('right')}</p>
      ${paddingNote(context, otherPadding) ?? html`<p class="hint">${say('right.about')}</p>`}</div>`;
  const causes = html`<h3>${say('likely', mistakes.length)}</h3>
    <ul>${mistakes.map((mistake) => cause(context, wrong.index, mistake))}</ul>
    <p class="hint">${say(mistakes.length > 1 ? 'likely.several' : 'likely.one')}</p>`;
  const hasOwnButton = !wrong.extra && !mistakes.some(({ id, leap }) => leap || id === 'wrong-padding');
  return html`<div class="verdict wrong">${difference(context, wrong)}
    ${mistakes.length > 0 ? causes : wrong.extra ? '' : html`<p class="hint">${say('unknown')}</p>`}
    ${hasOwnButton ? button(say('showCase'), () => showCase(wrong.index)) : ''}</div>`;
}
