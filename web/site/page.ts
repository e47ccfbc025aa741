import type { Controller } from '../element/controller.ts';
import type { Language } from '../engine/messages.ts';
import { type Say, words } from '../engine/words.ts';
import type { Theme } from '../scene/palette.ts';
import type { Session } from '../state/session.ts';
import en from './messages/en.json';
import zh from './messages/zh.json';

export const sayIn = words(en, zh);
export type Key = keyof typeof en;

/** What every panel is drawn from. */
export interface Page {
  controller: Controller;
  session: Session;
  language: Language;
  theme: Theme;
  say: Say<Key>;
  /** Shows a message at the top of the page until it is dismissed, or clears it. */
  notify(text?: (language: Language) => string): void;
}
