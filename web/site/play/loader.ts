// All of the Play tab that a first visit loads: whether its home is open, and how to fetch the rest.
import type { ModeName } from '../../wasm/types.ts';
import { type PanelContext, partFailed } from '../context.ts';
import { type Site, showQuery } from '../judge/loader.ts';
import type { PlayTab } from './tab.ts';

/** The modes that the tab holds. */
export const GAMES: ModeName[] = ['play', 'block', 'race'];

export class PlayTabLoader {
  /** Readers bookmark `?play`, so it stays for good. */
  isHomeOpen = /[?&]play\b/.test(location.search);
  tab?: PlayTab;
  private loading?: Promise<unknown>;

  constructor(
    readonly root: HTMLElement,
    readonly site: Site,
  ) {}

  showHome(isOpen: boolean): void {
    if (isOpen === this.isHomeOpen) return;
    this.isHomeOpen = isOpen;
    // A download that failed is tried again.
    if (isOpen && !this.tab) this.loading = undefined;
    showQuery(isOpen ? 'play' : '');
    this.site.notify();
  }

  draw(page: PanelContext | undefined): void {
    this.root.hidden = !(page && this.isHomeOpen);
    if (!page) return;
    if (this.isHomeOpen || GAMES.includes(page.session.view.mode)) this.load(page);
    if (this.isHomeOpen) this.tab?.drawHome(page);
  }

  /** Calls `go`, unless the reader would rather not see a game's answer in the other tab. */
  leave(page: PanelContext, isBoardShown: boolean, go: () => void): void {
    const act = (): void => (this.tab ? this.tab.leave(page, isBoardShown, go) : go());
    if (this.tab || !this.loading) act();
    else this.loading.then(act);
  }

  private load({ session }: PanelContext): void {
    this.loading ??= Promise.all([import('./tab.ts'), session.core.loadRest()]).then(
      ([{ PlayTab }]) => {
        this.tab = new PlayTab(this);
        session.changed();
      },
      () => {
        this.showHome(false);
        this.site.notify(partFailed);
      },
    );
  }
}
