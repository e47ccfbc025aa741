// The verdict on a program: what went wrong, why, and the input that shows it.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import type { ShownFailure } from '../../jobs/check-jobs.ts';
import type { Verdict } from '../../state/check.ts';
import type { Diagnostic, Fault, ProgramRun } from '../../state/program.ts';
import { advice, explainMistake, titleOf } from '../../wasm/judge-results.ts';
import { problemText } from '../../wasm/problems.ts';
import { type CaseActions, type CaseBoard, pointLabel, type ShownCase } from '../judge/case-board.ts';
import type { CheckContext } from './context.ts';

type Failure = ShownFailure<ProgramRun>;

const MOST_DIAGNOSTICS = 8;
const SHOWN = { lines: 200, characters: 8000 };
/** In characters. Longer lines have a row to themselves. */
const NARROW = 16;

function faultText({ say }: CheckContext, { kind, text = '', element, index, size }: Fault): string {
  // After the place of the library's own code, and the condition that failed.
  const message = kind === 'library' ? text.replace(/.* failed: |\n/g, '') : text;
  const detail = kind === 'throw' ? text.replace(/^St\d+/, 'std::') : message;
  return say(`fault.${kind}`, detail, element || say('fault.something'), index, size);
}

/** What the editor marks: the fault first, since a line shows only one. */
export function marksOf(context: CheckContext, { failure, diagnostics }: Verdict): Diagnostic[] {
  const fault = failure?.run.ending === 'crash' ? failure.run.fault : undefined;
  const ofFault = fault ? [{ line: fault.line ?? 0, isError: true, text: faultText(context, fault) }] : [];
  return [
    ...ofFault,
    ...diagnostics.filter(({ isError }) => isError),
    ...diagnostics.filter(({ isError }) => !isError),
  ];
}

function withLine({ say, showLine }: CheckContext, line: number | undefined, text: unknown): TemplateResult {
  const place = line
    ? html`<button type="button" class="place" @click=${() => showLine(line)}>${say('line', line)}</button> `
    : '';
  return html`${place}${text}`;
}

function diagnosticList(context: CheckContext, all: Diagnostic[]): TemplateResult {
  const item = ({ line, text }: Diagnostic): TemplateResult =>
    html`<li>${withLine(context, line, html`<code lang="en">${text}</code>`)}</li>`;
  const more = all.length - MOST_DIAGNOSTICS;
  return html`<ul class="lines">${all.slice(0, MOST_DIAGNOSTICS).map(item)}${more > 0 ? html`<li>${context.say('more', more)}</li>` : ''}</ul>`;
}

/** A text as it is, or its beginning. It can take the focus, since it may scroll. */
export function textBlock(
  context: CheckContext,
  heading: string,
  text: string,
  tool?: unknown,
): TemplateResult {
  const lines = text.trimEnd().slice(0, SHOWN.characters).split('\n', SHOWN.lines);
  const shown = lines.join('\n');
  const kind = lines.some((line) => line.length > NARROW) ? 'text wide' : 'text';
  return html`<div class=${kind}><div><h3>${heading}</h3>${tool}</div>
    <pre tabindex="0" role="group" aria-label=${heading}>${shown || html`<i>${context.say('nothing')}</i>`}${shown === text.trimEnd() ? '' : '\n…'}</pre></div>`;
}

function summary(
  context: CheckContext,
  { run, wrong, seconds }: Failure,
  shown: Partial<ShownCase>,
  isByHand: boolean,
): unknown {
  const { say } = context;
  if (run.ending === 'crash')
    return run.fault ? withLine(context, run.fault.line, faultText(context, run.fault)) : say('crashed');
  if (run.ending === 'flood') return say('flood');
  if (run.ending === 'hang') return isByHand ? say('hang.byHand') : say('hang', seconds);
  if (!wrong || wrong.extra) return say('extra');
  const place = wrong.point ? say('entry', pointLabel(shown, wrong.point)) : say('case', wrong.index + 1);
  return say(wrong.actual ? 'differs' : 'differs.nothing', place, wrong.expected, wrong.actual.slice(0, 60));
}

function causes({ say, tab }: CheckContext, { mistakes, clues, run }: Failure): TemplateResult | undefined {
  const { language } = tab.page;
  const sentences = [
    ...mistakes.map(({ id }) => explainMistake(id, language)),
    ...clues.map((clue) => problemText(clue, language)),
    ...(run.ending === 'hang' ? [advice('slow', language)] : []),
  ];
  if (sentences.length === 0) return run.ending === 'done' ? html`<p>${say('noCause')}</p>` : undefined;
  return html`<div class="causes"><h3>${say(mistakes.length > 0 ? 'cause' : 'clues', mistakes.length)}</h3>
    ${sentences.map((sentence) => html`<p>${sentence}</p>`)}</div>`;
}

function failed(
  context: CheckContext,
  verdict: Verdict,
  failure: Failure,
  board: CaseBoard,
  actions: CaseActions,
): TemplateResult {
  const { say, tab, format } = context;
  const { input, expected, actual, run, wrong, mistakes } = failure;
  const { value: puzzle, problem } = failure.board;
  const shown = {
    puzzle,
    format,
    entry: run.ending === 'done' ? wrong?.point : undefined,
    leap: mistakes[0]?.leap,
  };
  return html`<p class="summary">${summary(context, failure, shown, verdict.source === undefined)}</p>${causes(context, failure)}
    <div class="texts">${textBlock(context, say('input'), input, context.copyButton(input))}
      ${textBlock(context, say('expected'), expected)}${actual || run.ending !== 'hang' ? textBlock(context, say('actual'), actual) : ''}
      ${run.errors ? textBlock(context, say('errors'), run.errors) : ''}</div>
    <div class="shown-case">${puzzle && board.template(tab, { ...shown, puzzle }, actions)}
      ${problem && html`<p class="hint">${problemText(problem, tab.page.language)}</p>`}</div>`;
}

function passed(
  { say, tab, check, format }: CheckContext,
  { tally, beyond, source }: Verdict,
): TemplateResult {
  const { language } = tab.page;
  const count = (number = 0): string => number.toLocaleString(language);
  const padded = format?.problems.find(({ isPadded }) => isPadded);
  const checkAs = (problem: string): TemplateResult =>
    button(say('checkAs', titleOf(problem, language)), () => {
      check.edit({ problem });
      check.check();
    });
  const tried = source === undefined ? 'tried.byHand' : 'tried';
  return html`<p>${say(tried, tally?.inputs, count(tally?.cases), count(tally?.side))} ${say('noProof')}</p>
    ${tally?.hasOtherLines ? html`<p class="callout">${tab.say('otherLines')} ${tab.say('otherLines.about')}</p>` : ''}
    ${tally?.hasOtherPadding && padded ? html`<p>${tab.say('padding.differs')}</p>${checkAs(padded.id)}` : ''}
    ${beyond && html`<p class="callout">${say('beyond', titleOf(beyond.problem, language), beyond.input)}</p>${checkAs(beyond.problem)}`}`;
}

function asides(context: CheckContext, { name, diagnostics, notes, source }: Verdict): TemplateResult {
  const { say, check, tab } = context;
  const warnings = diagnostics.filter(({ isError }) => !isError);
  const isOld = source !== undefined && source !== check.draft.source;
  return html`${isOld ? html`<p class="note">${say('edited')}</p>` : ''}
    ${notes.map(([kind, fact]) => html`<p class="note">${say(`note.${kind}`, fact)}</p>`)}
    ${warnings.length > 0 ? html`<h3>${say('warnings')}</h3>${diagnosticList(context, warnings)}` : ''}
    ${name === 'passed' || name === 'compile-error' ? '' : html`<p class="hint">${advice('weak-tests', tab.page.language)}</p>`}`;
}

export function result(
  context: CheckContext,
  verdict: Verdict,
  board: CaseBoard,
  actions: CaseActions,
): TemplateResult {
  const { name, failure, diagnostics } = verdict;
  const errors = diagnostics.filter(({ isError }) => isError);
  const ids = failure?.mistakes.map(({ id }) => id) ?? [];
  const body = failure
    ? failed(context, verdict, failure, board, actions)
    : name === 'passed'
      ? passed(context, verdict)
      : diagnosticList(context, errors);
  return html`<div class="result" data-verdict=${name} data-mistakes=${ids.join(' ')}>
    <h2 class="headline" tabindex="-1">${context.say(`verdict.${name}`)}</h2>${body}${asides(context, verdict)}</div>`;
}
