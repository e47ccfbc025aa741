import { html, render, type TemplateResult } from 'lit-html';
import { assign } from '../element/assign.ts';
import { defineElement, shellOf } from '../element/define.ts';
import { keyName } from '../element/keys.ts';
import { ExploreMode } from '../element/modes/explore.ts';
import type { TiaomaBoardElement } from '../element/public.ts';
import type { Shell } from '../element/shell.ts';
import { withoutDefaults } from '../state/view.ts';
import { openLink, readAddress, saveInAddress } from './address.ts';
import { button } from './fields.ts';
import { acceptDropAndPaste, isTyping, openGiven } from './files.ts';
import { header } from './header.ts';
import { JudgeDoor, type Notice } from './judge/door.ts';
import { modePanels } from './modes/panels.ts';
import { type Page, sayIn } from './page.ts';
import { answerPanel } from './panels/answer.ts';
import { explorePanels } from './panels/explore.ts';
import { currentLanguage, currentTheme } from './settings.ts';
import { tabs } from './tabs.ts';

function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** The page around the board. The element owns the state; this draws panels from it after each change. */
class App {
  private readonly board = document.querySelector('tiaoma-board') as TiaomaBoardElement;
  private readonly shell: Shell;
  private readonly judge = new JudgeDoor(part('judge'), {
    page: () => this.page(),
    refresh: () => this.update(),
    notify: (notice) => this.notify(notice),
    share: (page) => this.share(page),
  });
  private notice?: Notice;

  constructor() {
    this.board.link = readAddress() || null;
    defineElement();
    this.shell = shellOf(this.board);
    this.shell.onUpdate = () => this.update();
    addEventListener('hashchange', () => this.openAddress());
    addEventListener('keydown', (event) => this.undoByKey(event));
    acceptDropAndPaste((given) => this.receive(given));
    part('no-script').remove();
    this.update();
  }

  private page(): Page | undefined {
    const { controller, error } = this.shell;
    if (!controller || error) return undefined;
    const language = currentLanguage();
    return {
      controller,
      session: controller.session,
      language,
      theme: currentTheme(),
      say: sayIn(language),
      notify: (text) => this.notify(text),
    };
  }

  private notify(notice?: Notice): void {
    this.notice = notice;
    this.update();
  }

  private receive(given: File | string): void {
    const page = this.page();
    if (this.judge.isOpen) this.judge.receive(given);
    else if (page) openGiven(page, given);
  }

  private update(): void {
    const page = this.page();
    const { judge } = this;
    const mode = page?.controller.mode;
    const isExploring = page && !judge.isOpen && mode instanceof ExploreMode;
    this.applySettings();
    assign(
      part('main'),
      'class',
      !page ? 'waiting' : judge.isOpen ? 'judge' : isExploring ? 'explore' : 'alone',
    );
    judge.draw(page);
    const shared = judge.isOpen ? page && judge.casePage(page) : page;
    const share = shared && (() => this.share(shared));
    render(header({ refresh: () => this.update(), share, tabs: page && tabs(page, judge) }), part('header'));
    render(this.noticeBox(), part('notice'));
    render(isExploring ? answerPanel(page) : '', part('answer'));
    render(isExploring ? explorePanels(page, mode) : page ? modePanels(page) : this.wayOut(), part('panel'));
    if (page) saveInAddress(page.session);
  }

  private applySettings(): void {
    const [language, theme] = [currentLanguage(), currentTheme()];
    const title = sayIn(language)('title');
    assign(document.documentElement, 'lang', language === 'zh' ? 'zh-Hans' : 'en');
    assign(document.documentElement, 'class', theme);
    assign(this.board, 'theme', theme);
    if (document.title !== title) document.title = title;
  }

  private noticeBox(): TemplateResult | undefined {
    const language = currentLanguage();
    const dismiss = button(sayIn(language)('dismiss'), () => this.notify());
    return this.notice && html`<div class="callout"><p>${this.notice(language)}</p>${dismiss}</div>`;
  }

  /** A bad link stays in the address, with its message in place of the board, until the reader moves on. */
  private wayOut(): TemplateResult | undefined {
    const { controller, error } = this.shell;
    if (!error || error.code === 'load-failed') return undefined;
    const session = controller?.session;
    return button(sayIn(currentLanguage())(session ? 'myBoard' : 'newBoard'), () => {
      this.board.link = session?.core.toLink(session.puzzle, withoutDefaults(session.view)) ?? null;
    });
  }

  /** A good link is an edit like any other, so it can be undone. The element explains a bad one itself. */
  private openAddress(): void {
    const link = readAddress();
    const session = this.page()?.session;
    this.judge.close();
    document.querySelector('dialog')?.close();
    if (!session || !openLink(session, link)) this.board.link = link || null;
  }

  private undoByKey(event: KeyboardEvent): void {
    const controller = this.page()?.controller;
    const name = keyName(event);
    if (this.judge.isOpen) return;
    if (!controller || event.defaultPrevented || isTyping(event) || !name.startsWith('mod+')) return;
    if (controller.mode.key?.(name, controller.session.start)) event.preventDefault();
  }

  private share(page: Page): void {
    import('./share/dialog.ts').then(
      ({ openShare }) => openShare(page),
      () => page.notify((language) => sayIn(language)('partFailed')),
    );
  }
}

export function startApp(): void {
  new App();
}
