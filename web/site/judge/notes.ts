// What the tab says about a job: its progress, its error, its warnings.
import { html, nothing, type TemplateResult } from 'lit-html';
import { describeFormat, formatsNamedBy } from '../../engine/judge-data.ts';
import { inWords } from '../../engine/messages.ts';
import type { Problem } from '../../engine/raw.ts';
import { button } from '../fields.ts';
import { isMishap, type Kind } from './jobs.ts';
import type { Scope } from './scope.ts';

/** A problem that has a place is a button that selects it. */
function sentence({ page, say, pointAt }: Scope, problem: Problem): TemplateResult {
  const text = inWords(problem, page.language);
  const { line, column = 1 } = problem;
  if (!line) return html`<span>${text}</span>`;
  return html`<button type="button" class="place" title=${say('showPlace')} @click=${() => pointAt(line, column)}>${text}</button>`;
}

function waysOut({ desk, page, say }: Scope, kind: Kind, problem: Problem): TemplateResult[] {
  if (isMishap(problem)) return [button(say('retry'), () => desk.retry(kind))];
  const readAs = (name: string) => (): void => {
    desk.readAs(name);
    // The button is about to go, and would take the keyboard's place with it.
    document.getElementById('judge-format')?.focus({ preventScroll: true });
  };
  if (kind === 'answer' && desk.chosenFormat) return [button(say('detectInstead'), readAs(''))];
  return formatsNamedBy(problem).map((name) =>
    button(html`${describeFormat(name, page.language).title} <code>${name}</code>`, readAs(name)),
  );
}

export function errorOf(scope: Scope, kind: Kind): TemplateResult | undefined {
  const problem = scope.desk.agenda.latest(kind)?.problem;
  if (!problem) return undefined;
  const buttons = waysOut(scope, kind, problem);
  return html`<div class="callout stack">${sentence(scope, problem)}
    ${buttons.length > 0 ? html`<div class="row">${buttons}</div>` : ''}</div>`;
}

export function warnings(scope: Scope): TemplateResult | undefined {
  const all = scope.desk.answer?.warnings ?? [];
  if (all.length === 0) return undefined;
  return html`<ul class="warnings" aria-label=${scope.say('warnings')}>
    ${all.map((warning) => html`<li>${sentence(scope, warning)}</li>`)}</ul>`;
}

/** One button cancels and resumes, so that it keeps the focus. */
export function progressOf({ desk, say }: Scope, kind: Kind): TemplateResult | undefined {
  const { agenda } = desk;
  const slow = agenda.slow?.job.kind === kind ? agenda.slow : undefined;
  if (!slow && agenda.stopped?.kind !== kind) return undefined;
  const [done = 0, total = 0] = slow?.progress ?? [];
  const isCounted = done > 0 && done < total;
  const working = isCounted
    ? say('progress', done, total)
    : say(kind === 'diagnosis' ? 'replaying' : 'working');
  return html`<div class="working">
    <div class="stack"><span id="judge-${kind}-doing">${slow ? working : say('cancelled')}</span>
      ${slow ? html`<progress aria-labelledby="judge-${kind}-doing" value=${isCounted ? done / total : nothing}></progress>` : ''}</div>
    ${button(say(slow ? 'cancel' : 'resume'), () => (slow ? agenda.cancel() : agenda.resume()))}
  </div>`;
}
