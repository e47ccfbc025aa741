// Form controls. A text field that is given bad input keeps it, and says why beside itself.
import { html, nothing, type TemplateResult } from 'lit-html';
import { inWords, type Language } from '../engine/messages.ts';
import { problemOf } from '../engine/problems.ts';
import type { PuzzleData } from '../engine/raw.ts';
import type { Page } from './page.ts';

/** Kept as a function, so that it follows a change of language. */
export type Complaint = (language: Language) => string;

const complaints = new Map<string, { text: Complaint; about: PuzzleData; input?: HTMLInputElement }>();

/** Runs an edit, and keeps what it returns or throws for `complaintFor`. */
export function attempt(
  page: Page,
  id: string,
  act: () => Complaint | undefined,
  input?: HTMLInputElement,
): boolean {
  let text: Complaint | undefined;
  try {
    text = act();
  } catch (error) {
    const problem = { ...problemOf(error), line: 0 };
    text = (language) => inWords(problem, language);
  }
  if (text) complaints.set(id, { text, about: page.session.puzzle, input });
  else complaints.delete(id);
  page.session.changed();
  return !text;
}

function showValue(input: HTMLInputElement): void {
  input.value = input.dataset.value ?? '';
}

/** Once the puzzle has changed, a complaint is out of date and its field shows the true value again. */
export function dropOldComplaints({ session }: Page): void {
  for (const [id, { about, input }] of complaints) {
    if (about === session.puzzle) continue;
    complaints.delete(id);
    if (input) showValue(input);
  }
}

export function complaintFor({ language }: Page, id: string): TemplateResult | undefined {
  const text = complaints.get(id)?.text(language);
  return text ? html`<p class="complaint" id="${id}-complaint" role="alert">${text}</p>` : undefined;
}

interface TextField {
  id: string;
  value: string;
  commit(text: string): Complaint | undefined;
  /** Gets the number pad, and steps with the arrow keys. */
  numeric?: boolean;
}

/** Commits on Enter or on leaving, since "1" on the way to "100" is not meant. */
export function textField(page: Page, { id, value, commit, numeric }: TextField): TemplateResult {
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
  const isBad = complaints.has(id);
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

export function button(label: unknown, act: () => void, enabled = true): TemplateResult {
  return html`<button type="button" aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;
}

export function toggle(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<button type="button" aria-pressed=${isOn} @click=${() => set(!isOn)}>${label}</button>`;
}
