// The verdict on a program: what went wrong, why, and the input that shows it.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../../element/controls.ts';
import { joinSentences } from '../../../i18n/catalog.ts';
import type { ShownFailure } from '../../../jobs/check-jobs.ts';
import { nameFor, type ProgramVerdict } from '../../../state/examination.ts';
import type { Finding, ProgramRun } from '../../../state/program.ts';
import { advice, explainMistake, slowAdvice, titleOf } from '../../../wasm/judge-results.ts';
import { problemText } from '../../../wasm/problems.ts';
import { type CaseActions, type CaseBoard, pointLabel, type ShownCase } from '../case-board.ts';
import { wrongProblem } from '../wrong-problem.ts';
import { descriptionButton, problemOption } from './command.ts';
import type { CheckContext } from './context.ts';
import { diagnosticList, placedFinding } from './findings.ts';

type Failure = ShownFailure<ProgramRun>;

const SHOWN = { lines: 200, characters: 8000 };
/** In characters. Longer lines have a row to themselves. */
const NARROW = 16;
/** A run that takes this share of the time limit may pass it on a slower judge. */
const CLOSE = 0.5;
/** The source is not what its problem takes, so running it elsewhere would not help. */
const MISFITS = ['no-main', 'no-function', 'whole-program'];
const COMMANDS: Record<string, string> = { python: 'python3 main.py', javascript: 'node main.js' };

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
  { source, tally }: ProgramVerdict,
): unknown {
  const { say } = context;
  if (run.ending === 'crash') return run.fault ? placedFinding(context, run.fault) : say('crashed');
  if (run.ending === 'flood') return say('flood');
  if (run.ending === 'hang' && source === undefined) return say('hang.byHand');
  if (run.ending === 'hang')
    return say(seconds < (tally?.limit ?? 0) ? 'hang.tiny' : 'hang', seconds, tally?.limit);
  if (!wrong || wrong.extra) return say('extra');
  const place = wrong.point ? say('entry', pointLabel(shown, wrong.point)) : say('case', wrong.index + 1);
  if (wrong.flaw) return say('flawed', place, problemText(wrong.flaw, context.tab.page.language));
  return say(wrong.actual ? 'differs' : 'differs.nothing', place, wrong.expected, wrong.actual.slice(0, 60));
}

/** What was proved inside the program comes before what its outputs only fit. */
function causes(
  context: CheckContext,
  { mistakes, clues, run, wrong, otherProblem }: Failure,
  proved: Finding[],
): TemplateResult | undefined {
  const { say, tab } = context;
  const { language } = tab.page;
  const named =
    proved.length > 0
      ? proved.map((one) => placedFinding(context, one))
      : mistakes.map(({ id }) => explainMistake(id, language));
  const hints = [
    ...clues.map((clue) => problemText(clue, language)),
    ...(run.ending === 'hang' ? [slowAdvice(context.format, language)] : []),
  ];
  const sentences = [...named, ...(proved.length > 0 ? [] : hints)];
  const isExplained = run.ending !== 'done' || wrong?.flaw || otherProblem;
  if (sentences.length === 0) return isExplained ? undefined : html`<p>${say('noCause')}</p>`;
  return html`<div class="causes"><h3>${say(named.length > 0 ? 'cause' : 'clues', named.length)}</h3>
    ${sentences.map((sentence) => html`<p>${sentence}</p>`)}</div>`;
}

/** After a wrong answer, the summary has named the case. */
function caseHeading(
  { say }: CheckContext,
  { run, wrong, isCaseKnown, cases }: Failure,
): TemplateResult | undefined {
  if (run.ending === 'done' || cases < 2) return undefined;
  return html`<h3>${say(isCaseKnown ? 'case.failed' : 'case.guessed', (wrong?.index ?? 0) + 1)}</h3>`;
}

function checkAs({ check }: CheckContext, problem: string): void {
  check.edit({ problem });
  check.check();
}

function failed(
  context: CheckContext,
  verdict: ProgramVerdict,
  failure: Failure,
  board: CaseBoard,
  actions: CaseActions,
): TemplateResult {
  const { say, tab, format } = context;
  const { expected, actual, run, wrong, mistakes } = failure;
  const input = verdict.calls ?? failure.input;
  const heading = (key: 'input' | 'expected' | 'actual' | 'errors'): string =>
    say(verdict.calls ? `calls.${key}` : key);
  const { value: puzzle, problem } = failure.board;
  const shown = {
    puzzle,
    format,
    isWrong: true,
    entry: run.ending === 'done' ? wrong?.point : undefined,
    leap: verdict.causes.length > 0 ? undefined : mistakes[0]?.leap,
  };
  return html`<p class="summary">${summary(context, failure, shown, verdict)}</p>
    ${wrongProblem(tab, failure.otherProblem, (other) => checkAs(context, other))}${causes(context, failure, verdict.causes)}${notesOf(context, verdict)}
    <div class="texts">${textBlock(context, heading('input'), input, context.copyButton(input))}
      ${textBlock(context, wrong?.flaw ? tab.say('oneRight') : heading('expected'), expected)}${actual || run.ending !== 'hang' ? textBlock(context, heading('actual'), actual) : ''}
      ${run.errors ? textBlock(context, heading('errors'), run.errors) : ''}</div>${context.ownSearch()}
    <div class="shown-case">${puzzle && caseHeading(context, failure)}${puzzle && board.template(tab, { ...shown, puzzle }, actions)}
      ${problem && html`<p class="hint">${problemText(problem, tab.page.language)}</p>`}</div>
    <p class="hint">${advice('weak-tests', tab.page.language)}</p>`;
}

function checkAsButton(context: CheckContext, problem: string): TemplateResult {
  return button(context.say('checkAs', titleOf(problem, context.tab.page.language)), () =>
    checkAs(context, problem),
  );
}

function passed(context: CheckContext, { tally, beyond, source }: ProgramVerdict): TemplateResult {
  const { say, tab, format } = context;
  const { language } = tab.page;
  const count = (number = 0): string => number.toLocaleString(language);
  const padded = format?.problems.find(({ isPadded }) => isPadded);
  const tried = source === undefined ? 'tried.byHand' : 'tried';
  return html`<p>${joinSentences(language, say(tried, tally?.inputs, count(tally?.cases), count(tally?.side)), say('noProof'))}</p>
    ${tally && tally.seconds > CLOSE * tally.limit ? html`<p class="callout">${say('close', tally.seconds.toFixed(1), tally.limit)}</p>` : ''}
    ${tally?.hasOtherLines ? html`<p class="callout">${tab.say('otherLines')} ${tab.say('otherLines.about')}</p>` : ''}
    ${tally?.hasOtherPadding && padded ? html`<p>${tab.say('padding.differs')}</p>${checkAsButton(context, padded.id)}` : ''}
    ${beyond && html`<p class="callout">${say('beyond', titleOf(beyond.problem, language), beyond.input)}</p>${checkAsButton(context, beyond.problem)}`}`;
}

/** The two ways that are left. */
function unchecked(context: CheckContext, obstacle: Finding): TemplateResult {
  const { say, check } = context;
  if (MISFITS.includes(obstacle.kind))
    return html`<p class="summary">${placedFinding(context, obstacle)}</p>${obstacle.problem && checkAsButton(context, obstacle.problem)}`;
  const command = `tiaoma stress ${problemOption(context)} -- ${COMMANDS[check.language] ?? './a.out'}`;
  return html`<p class="summary">${placedFinding(context, obstacle)}</p><p>${say('unchecked.ways')}</p>
    ${button(say('byHand'), () => check.exchange({ runs: [] }), true, 'primary')}
    <div class="texts">${textBlock(context, say('unchecked.terminal'), command, context.copyButton(command))}</div>${descriptionButton(context)}`;
}

function notesOf(context: CheckContext, { diagnostics, notes, source }: ProgramVerdict): TemplateResult {
  const { say, check } = context;
  const warnings = diagnostics.filter(({ isError }) => !isError);
  const isOld = source !== undefined && source !== check.draft.source;
  return html`${isOld ? html`<p class="note">${say('edited')}</p>` : ''}
    ${notes.map((note) => html`<p class="note">${placedFinding(context, note)}</p>`)}
    ${warnings.length > 0 ? html`<h3>${say('warnings')}</h3>${diagnosticList(context, warnings)}` : ''}`;
}

/** What stands between the program and its answers, and then the heading for those. */
function objectionsOf(
  context: CheckContext,
  { objections, failure, obstacle }: ProgramVerdict,
): TemplateResult | undefined {
  if (objections.length === 0) return undefined;
  const { say } = context;
  return html`${objections.map((one) => html`<p class="summary">${placedFinding(context, one)}</p>`)}
    <h3 class="apart">${say('apart', say(`verdict.${obstacle ? 'unchecked' : nameFor(failure)}`))}</h3>`;
}

function body(
  context: CheckContext,
  verdict: ProgramVerdict,
  board: CaseBoard,
  actions: CaseActions,
): TemplateResult {
  const { failure, obstacle, tally, diagnostics } = verdict;
  if (failure) return failed(context, verdict, failure, board, actions);
  const errors = diagnostics.filter(({ isError }) => isError);
  const main = obstacle
    ? unchecked(context, obstacle)
    : tally
      ? passed(context, verdict)
      : diagnosticList(context, errors);
  return html`${main}${notesOf(context, verdict)}${context.ownSearch()}`;
}

export function result(
  context: CheckContext,
  verdict: ProgramVerdict,
  board: CaseBoard,
  actions: CaseActions,
): TemplateResult {
  const { say, check } = context;
  const { name, failure, causes: proved } = verdict;
  const ids =
    proved.length > 0 ? proved.map(({ kind }) => kind) : (failure?.mistakes.map(({ id }) => id) ?? []);
  return html`<div class="result" data-verdict=${name} data-mistakes=${ids.join(' ')}>
    <h2 class="headline" tabindex="-1">${say(`verdict.${name}`)}</h2>${objectionsOf(context, verdict)}${body(context, verdict, board, actions)}
    ${check.draft.exchange?.runs.length ? button(say('ask.back'), () => check.back()) : ''}</div>`;
}
