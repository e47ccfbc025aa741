// Buttons and other small pieces of markup, for the element and the site alike.
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Session } from '../state/session.ts';
import { unlessRestarting } from '../wasm/problems.ts';

/** Line drawings in a box of 24. */
export const ICONS = {
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  obstacle: 'M6 6h12v12H6zM6 12l6-6M6 18 18 6M12 18l6-6',
  flag: 'M7 21V4l12 4.5L7 13',
  source: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  erase: 'M20 20H9l-5-5L14 5l7 7-8 8M8 11l7 7',
  mark: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M7 7l10 10M17 7 7 17',
  play: 'M8 5v14l11-7z',
};

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** A press that meets a trap in the wasm is made again once that has restarted. */
function onPress(act: () => void, enabled = true): () => void {
  return () => enabled && unlessRestarting(act, act);
}

/** It stays focusable when it cannot act, so that the keyboard is not thrown out at the last undo. */
export function button(label: unknown, act: () => void, enabled = true, kind = ''): TemplateResult {
  return html`<button type="button" class=${kind} aria-disabled=${!enabled} @click=${onPress(act, enabled)}>${label}</button>`;
}

export function iconButton(path: string, label: string, act: () => void, enabled = true): TemplateResult {
  return html`<button type="button" class="icon" title=${label} aria-label=${label} aria-disabled=${!enabled}
    @click=${onPress(act, enabled)}>${icon(path)}</button>`;
}

export function toggle(label: unknown, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<button type="button" aria-pressed=${isOn} @click=${onPress(() => set(!isOn))}>${label}</button>`;
}

export function choices<Value extends string>(
  label: string,
  values: readonly Value[],
  chosen: Value | undefined,
  name: (value: Value) => unknown,
  choose: (value: Value) => void,
): TemplateResult {
  const one = (value: Value): TemplateResult => toggle(name(value), value === chosen, () => choose(value));
  return html`<div class="choices" role="group" aria-label=${label}>${values.map(one)}</div>`;
}

/** The largest text of a panel. */
export function figure(large: unknown, small: string): TemplateResult {
  return html`<p class="figure" part="answer"><b>${large}</b> ${small}</p>`;
}

/** The tone only repeats in colour what the words say. */
export function remark(text: string, tone: 'good' | 'bad' | '' = ''): TemplateResult {
  return html`<p class="remark ${tone}" part="note">${text}</p>`;
}

/**
 * Markup that a drag, a scrub or a playback leaves alone. While one of those lasts it is made again only when one of
 * the `facts` changes, so they must list all that it shows and that can change meanwhile.
 */
export function steady({ inGesture }: Session, facts: unknown[], make: () => unknown): unknown {
  return inGesture ? guard(facts, make) : make();
}

/** Setting the same value again would still wake the element's observers, and have its style worked out anew. */
export function assign(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Frames and plain http have no clipboard API, so they copy from a selection: in `shownIn`, where it then
 * stays selected, or else in an unseen field.
 */
export async function copyText(text: string, shownIn?: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    shownIn?.select();
    return shownIn ? document.execCommand('copy') : copyFromUnseenField(text);
  }
}

function copyFromUnseenField(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  // Outside an open dialog nothing can be selected.
  ([...document.querySelectorAll('dialog[open]')].pop() ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  focused?.focus();
  return copied;
}
