import type { View } from '../../engine/types.ts';
import type { Say } from '../../engine/words.ts';
import { words } from '../../engine/words.ts';
import type { Page } from '../page.ts';
import en from './messages/en.json';
import zh from './messages/zh.json';
import type { Still } from './still.ts';

export const sayIn = words(en, zh);

/** What is being shared, and from where. */
export interface Offer {
  page: Page;
  say: Say<keyof typeof en>;
  view: View;
  /** The text after `#`. */
  link: string;
  still: Still;
  /** The site's folder, and the whole address of the puzzle. Both are missing until a page from disk is told. */
  site?: string;
  address?: string;
  /** Copies, and says how that went. */
  copy(text: string): void;
}
