import type { Say } from '../../engine/words.ts';
import { words } from '../../engine/words.ts';
import type { Page } from '../page.ts';
import type { Desk } from './desk.ts';
import en from './messages/en.json';
import zh from './messages/zh.json';

export const sayIn = words(en, zh);

/** What every part of the tab is drawn from. */
export interface Scope {
  page: Page;
  desk: Desk;
  say: Say<keyof typeof en>;
  /** Selects a place in the input. */
  pointAt(line: number, column: number): void;
  /** Puts a case on the board, with a mistake's leap if one is named, and the board in view. */
  showCase(index: number, mistake?: string): void;
}
