// Form controls. A text field that is given bad input keeps it, and says why beside itself.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Language } from '../i18n/catalog.ts';
import { problemOf, problemText } from '../wasm/problems.ts';
import type { PuzzleData } from '../wasm/types.ts';
import type { PanelContext } from './context.ts';

/** Kept as a function, so that it follows a change of language. */
export type FieldError = (language: Language) => string;

const errors = new Map<string, { text: FieldError; about: PuzzleData; input?: HTMLInputElement }>();

/** Runs an edit, and keeps what it returns or throws for `fieldError`. */
export function attempt(
  page: PanelContext,
  id: string,
  act: () => FieldError | undefined,
  input?: HTMLInputElement,
): boolean {
  let text: FieldError | undefined;
  try {
    text = act();
  } catch (error) {
    const problem = { ...problemOf(error), line: 0 };
    text = (language) => problemText(problem, language);
  }
  if (text) errors.set(id, { text, about: page.session.puzzle, input });
  else errors.delete(id);
  page.session.changed();
  return !text;
}

function showValue(input: HTMLInputElement): void {
  input.value = input.dataset.value ?? '';
}

/** Once the puzzle has changed, a complaint is out of date and its field shows the true value again. */
export function dropOldFieldErrors({ session }: PanelContext): void {
  for (const [id, { about, input }] of errors) {
    if (about === session.puzzle) continue;
    errors.delete(id);
    if (input) showValue(input);
  }
}

export function fieldError({ language }: PanelContext, id: string): TemplateResult | undefined {
  const text = errors.get(id)?.text(language);
  return text ? html`<p class="complaint" id="${id}-complaint" role="alert">${text}</p>` : undefined;
}

interface TextField {
  id: string;
  value: string;
  commit(text: string): FieldError | undefined;
  /** Gets the number pad, and steps with the arrow keys. */
  numeric?: boolean;
}

/** Commits on Enter or on leaving, since "1" on the way to "100" is not meant. */
export function textField(page: PanelContext, { id, value, commit, numeric }: TextField): TemplateResult {
  const send = (input: HTMLInputElement, text: string): void => {
    if (attempt(page, id, () => commit(text), input)) queueMicrotask(() => showValue(input));
  };
  const change = ({ target }: Event): void =>
    send(target as HTMLInputElement, (target as HTMLInputElement).value);
  const press = (event: KeyboardEvent): void => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Escape') send(event.target as HTMLInputElement, value);
    if (!numeric || !step) return;
    event.preventDefault();
    send(event.target as HTMLInputElement, String(Number(value) + step));
  };
  const isBad = errors.has(id);
  return html`<input id=${id} type="text" data-value=${value} .value=${value} @change=${change} @keydown=${press}
    inputmode=${numeric ? 'numeric' : 'text'} enterkeyhint="done" autocomplete="off" autocapitalize="off" spellcheck="false"
    aria-invalid=${isBad} aria-describedby=${isBad ? `${id}-complaint` : nothing} />`;
}

export function select<Value extends string>(
  id: string,
  value: string,
  options: [value: Value, label: string, disabled?: boolean][],
  choose: (value: Value) => void,
): TemplateResult {
  return html`<select id=${id} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value as Value)}>
    ${options.map(
      ([option, label, disabled]) =>
        html`<option value=${option} .selected=${option === value} ?disabled=${disabled}>${label}</option>`,
    )}
  </select>`;
}

export function labelled(id: string, label: string, control: TemplateResult): TemplateResult {
  return html`<div class="labelled"><label for=${id}>${label}</label>${control}</div>`;
}
