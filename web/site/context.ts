import files from 'messages:./messages';
import type { LiveBoard } from '../element/internals.ts';
import { catalog, type Language, type Say } from '../i18n/catalog.ts';
import type { Theme } from '../scene/palette.ts';
import type { Session } from '../state/session.ts';
import type en from './messages/en.json';

export const siteTranslator = catalog<typeof en>(files);

/** A message for the top of the page, as text or a template. It is a function so that it follows the language. */
export type Notice = (language: Language) => unknown;

/** What every panel is drawn from. */
export interface PanelContext {
  board: LiveBoard;
  session: Session;
  language: Language;
  theme: Theme;
  say: Say<typeof en>;
  /** Shows a message at the top of the page until it is dismissed, or clears it. */
  notify(notice?: Notice): void;
}
