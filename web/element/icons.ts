import { html, type TemplateResult } from 'lit-html';

/** Line drawings in a box of 24. */
export const ICONS = {
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  obstacle: 'M6 6h12v12H6zM6 12l6-6M6 18 18 6M12 18l6-6',
  erase: 'M20 20H9l-5-5L14 5l7 7-8 8M8 11l7 7',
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

/** It stays focusable when it cannot act, so that the keyboard is not thrown out at the last undo. */
export function iconButton(path: string, label: string, act: () => void, enabled = true): TemplateResult {
  return html`<button type="button" class="icon" title=${label} aria-label=${label} aria-disabled=${!enabled}
    @click=${() => enabled && act()}>${icon(path)}</button>`;
}
