// Form controls. A text field that is given bad input keeps it, and says why beside itself.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Language } from '../../i18n/catalog.ts';
import { problemOf, problemText } from '../../wasm/problems.ts';
import type { Page } from '../shell/page.ts';

/** Kept as a function, so that it follows a change of language. */
export type FieldError = (language: Language) => string;

/** How long after a press its click may still come. */
const CLICK_WAIT_MS = 400;

/** A field sends this before it applies its text. Whoever cancels it takes over the edit, which is its detail. */
const FIELD_EDIT = 'field-edit';

/** Runs an edit, and keeps what it returns or throws for `fieldError`. */
export function attempt({ site, session }: Page, id: string, act: () => FieldError | undefined): boolean {
  let text: FieldError | undefined;
  try {
    text = act();
  } catch (error) {
    const problem = { ...problemOf(error), line: 0 };
    text = (language) => problemText(problem, language);
  }
  const { [id]: _, ...others } = site.state.complaints;
  const complaint = text && { [id]: { text, puzzle: session.puzzle, coords: session.view.coords } };
  site.set({ complaints: { ...others, ...complaint } });
  return !text;
}

function showValue(input: HTMLInputElement): void {
  input.value = input.dataset.value ?? '';
}

/** Once the puzzle or its coordinates have changed, a complaint is out of date and its field shows the true value again. */
export function dropOldComplaints({ site, session }: Page): void {
  for (const [id, { puzzle, coords }] of Object.entries(site.state.complaints)) {
    if (puzzle === session.puzzle && coords === session.view.coords) continue;
    const { [id]: _, ...complaints } = site.state.complaints;
    site.set({ complaints });
    const field = document.getElementById(id);
    if (field instanceof HTMLInputElement) showValue(field);
  }
}

export function fieldError({ site, language }: Page, id: string): TemplateResult | undefined {
  const text = site.state.complaints[id]?.text(language);
  return text ? html`<p class="complaint" id="${id}-complaint" role="alert">${text}</p>` : undefined;
}

/** Makes a press outside a text field apply what was typed in it: after acting on the board, or before a button. */
export function commitFieldsOnPress(): void {
  // A press on anything but a field. An edit waits for its end, or it would move what is being pressed.
  let press: { edit?: () => void; timer?: ReturnType<typeof setTimeout> } | undefined;
  const endPress = (): void => {
    const edit = press?.edit;
    clearTimeout(press?.timer);
    press = undefined;
    edit?.();
  };
  const isIn = (event: Event, selector: string): boolean => !!(event.target as Element).closest?.(selector);
  const leaveField = (event: Event): void => {
    // A touch on the board, and in Safari one on a button, leaves the focus where it is.
    if (press) document.querySelector<HTMLElement>('input[data-value]:focus')?.blur();
    if (event.type === 'click' || isIn(event, 'tiaoma-board')) endPress();
    else if (press) press.timer = setTimeout(endPress, CLICK_WAIT_MS);
  };
  const begin = (event: Event): void => {
    endPress();
    if (!isIn(event, 'input, select, textarea, label')) press = {};
  };
  addEventListener(FIELD_EDIT, (event) => {
    if (!press) return;
    event.preventDefault();
    press.edit = (event as CustomEvent<() => void>).detail;
  });
  addEventListener('pointerdown', begin, true);
  addEventListener('pointerup', leaveField);
  addEventListener('click', leaveField, true);
  addEventListener('pointercancel', endPress);
}

interface TextField {
  id: string;
  value: string;
  commit(text: string): FieldError | undefined;
  /** Gets the number pad, and steps with the arrow keys. */
  numeric?: boolean;
}

/** Commits on Enter or on leaving, since "1" on the way to "100" is not meant. */
export function textField(page: Page, { id, value, commit, numeric }: TextField): TemplateResult {
  const send = (input: HTMLInputElement, text: string): void => {
    if (attempt(page, id, () => commit(text))) queueMicrotask(() => showValue(input));
  };
  const change = ({ target }: Event): void => {
    const edit = (): void => send(target as HTMLInputElement, (target as HTMLInputElement).value);
    if (dispatchEvent(new CustomEvent(FIELD_EDIT, { detail: edit, cancelable: true }))) edit();
  };
  const key = (event: KeyboardEvent): void => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Escape') send(event.target as HTMLInputElement, value);
    if (!numeric || !step) return;
    event.preventDefault();
    send(event.target as HTMLInputElement, String(Number(value) + step));
  };
  const isBad = id in page.site.state.complaints;
  return html`<input id=${id} type="text" data-value=${value} .value=${value} @change=${change} @keydown=${key}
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

/** It shows `isOn` until that changes, since `set` may first ask the reader. */
export function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => unknown): TemplateResult {
  const change = ({ target }: Event): void => {
    (target as HTMLInputElement).checked = isOn;
    set(!isOn);
  };
  return html`<label class="checkbox"><input type="checkbox" .checked=${isOn} @change=${change} />${label}</label>`;
}

export function labelled(id: string, label: string, control: TemplateResult): TemplateResult {
  return html`<div class="labelled"><label for=${id}>${label}</label>${control}</div>`;
}
