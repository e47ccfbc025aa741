// All of the Judge tab that a first visit loads: whether it is open, and how to fetch the rest.
import type { Language } from '../../engine/messages.ts';
import { words } from '../../engine/words.ts';
import { type Page, sayIn } from '../page.ts';

/** A message for the top of the page, as text or a template. */
export type Notice = (language: Language) => unknown;

/** What the tab may ask of the site. */
export interface Site {
  page(): Page | undefined;
  refresh(): void;
  notify(notice?: Notice): void;
  share(page: Page): void;
}

/** What the site may ask of the tab. */
export interface Tab {
  draw(page: Page): void;
  /** Takes what was dropped or pasted outside its fields. */
  receive(given: File | string): void;
  /** The page as it would be around the case on show, for sharing that. */
  casePage(page: Page): Page | undefined;
}

/** In the query, which leaves the puzzle after `#` alone. Readers bookmark it, so it stays for good. */
const FLAG = 'judge';

/** The one word that is needed before the tab's own messages load. */
const sayTab = words({ tab: 'Judge' }, { tab: '评测' });

export class JudgeDoor {
  isOpen = new URLSearchParams(location.search).has(FLAG);
  private tab?: Tab;
  private loading?: Promise<void>;

  constructor(
    private readonly root: HTMLElement,
    private readonly site: Site,
  ) {}

  label(language: Language): string {
    return sayTab(language)('tab');
  }

  open(): void {
    this.site.page()?.controller.mode.stop?.();
    this.turn(true);
  }

  close(): void {
    this.turn(false);
  }

  draw(page: Page | undefined): void {
    this.root.hidden = !(page && this.isOpen);
    if (!page || !this.isOpen) return;
    this.load();
    this.tab?.draw(page);
  }

  receive(given: File | string): void {
    this.load().then(() => this.tab?.receive(given));
  }

  casePage(page: Page): Page | undefined {
    return this.tab?.casePage(page);
  }

  private turn(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    const address = new URL(location.href);
    address.search = isOpen ? FLAG : '';
    try {
      history.replaceState(history.state, '', address);
    } catch {
      // A sandbox may refuse. Then only a reload forgets the tab.
    }
    this.site.notify();
    scrollTo(0, 0);
  }

  private load(): Promise<void> {
    this.loading ??= import('./tab.ts').then(
      ({ JudgeTab }) => {
        this.tab = new JudgeTab(this.root, this.site, () => this.close());
        this.site.refresh();
      },
      () => {
        this.close();
        this.loading = undefined;
        this.site.notify((language) => sayIn(language)('partFailed'));
      },
    );
    return this.loading;
  }
}
