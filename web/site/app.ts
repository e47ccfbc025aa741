import { html, render, type TemplateResult } from 'lit-html';
import { assign, button } from '../element/controls.ts';
import { defineElement, internalsOf } from '../element/define.ts';
import type { BoardInternals } from '../element/internals.ts';
import { keyName } from '../element/keys.ts';
import type { TiaomaBoardElement } from '../element/public.ts';
import { boardTranslator } from '../element/sentences.ts';
import { siteHome } from '../element/source.ts';
import { aboutLanguage } from '../i18n/catalog.ts';
import { withoutDefaults } from '../state/defaults.ts';
import { unlessRestarting } from '../wasm/problems.ts';
import { openLink, readAddress, saveInAddress } from './address.ts';
import { type Notice, type PanelContext, siteTranslator } from './context.ts';
import { dropOldFieldErrors } from './fields.ts';
import { acceptDropAndPaste, isTyping, openGiven } from './files.ts';
import { gifPanel } from './gif/panel.ts';
import { header, tabs } from './header.ts';
import { JudgeTabLoader } from './judge/loader.ts';
import { answerPanel } from './panels/answer.ts';
import { explorePanels } from './panels/explore.ts';
import { currentLanguage, currentTheme } from './settings.ts';

function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** The page around the board. The element owns the state; this draws panels from it after each change. */
class App {
  private readonly element = document.querySelector('tiaoma-board') as TiaomaBoardElement;
  private readonly internals: BoardInternals;
  private readonly judge = new JudgeTabLoader(part('judge'), {
    page: () => this.page(),
    refresh: () => this.update(),
    notify: (notice) => this.notify(notice),
    share: (page) => this.share(page),
  });
  private notice?: Notice;

  constructor() {
    this.element.link = readAddress() || null;
    defineElement();
    this.internals = internalsOf(this.element);
    this.internals.onUpdate = () => this.update();
    addEventListener('hashchange', () => this.openAddress());
    addEventListener('pageshow', () => this.update());
    addEventListener('keydown', (event) => this.undoByKey(event));
    acceptDropAndPaste((given) => this.receive(given));
    part('no-script').remove();
    this.update();
  }

  private page(): PanelContext | undefined {
    const { board, error } = this.internals;
    if (!board || error) return undefined;
    const language = currentLanguage();
    return {
      board,
      session: board.session,
      language,
      theme: currentTheme(),
      say: siteTranslator(language),
      notify: (text) => this.notify(text),
    };
  }

  notify(notice?: Notice): void {
    this.notice = notice;
    this.update();
  }

  private receive(given: File | string): void {
    const page = this.page();
    if (this.judge.isOpen) this.judge.receive(given);
    else if (page) openGiven(page, given);
  }

  /** After a trap in the wasm, the element updates again, and so this too. */
  private update(): void {
    const page = this.page();
    if (page) dropOldFieldErrors(page);
    unlessRestarting(() => this.draw(page), page?.session.changed);
  }

  private draw(page: PanelContext | undefined): void {
    const { judge } = this;
    const explore = judge.isOpen ? undefined : page?.board.modeIf('explore');
    const isExploring = page && explore;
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
    render(isExploring ? explorePanels(page, explore) : page ? gifPanel(page) : this.wayOut(), part('panel'));
    if (page) saveInAddress(page.session);
  }

  private applySettings(): void {
    const [language, theme] = [currentLanguage(), currentTheme()];
    const title = siteTranslator(language)('title');
    assign(document.documentElement, 'lang', aboutLanguage(language)('tag'));
    assign(document.documentElement, 'class', theme);
    assign(this.element, 'theme', theme);
    if (document.title !== title) document.title = title;
  }

  private noticeBox(): TemplateResult | undefined {
    const language = currentLanguage();
    const dismiss = button(siteTranslator(language)('dismiss'), () => this.notify());
    return this.notice && html`<div class="callout"><p>${this.notice(language)}</p>${dismiss}</div>`;
  }

  /** A bad link stays in the address, with its message in place of the board, until the reader moves on. */
  private wayOut(): TemplateResult | undefined {
    const { board, error } = this.internals;
    if (!error || error.code === 'load-failed') return undefined;
    const session = board?.session;
    return button(siteTranslator(currentLanguage())(session ? 'myBoard' : 'newBoard'), () => {
      this.element.link = session?.core.toLink(session.puzzle, withoutDefaults(session.view)) ?? null;
    });
  }

  /** A good link is an edit like any other, so it can be undone. The element explains a bad one itself. */
  private openAddress(): void {
    const link = readAddress();
    const session = this.page()?.session;
    this.judge.close();
    if (!session || !openLink(session, link)) this.element.link = link || null;
  }

  private undoByKey(event: KeyboardEvent): void {
    const board = this.page()?.board;
    const name = keyName(event);
    if (this.judge.isOpen) return;
    if (!board || event.defaultPrevented || isTyping(event) || !name.startsWith('mod+')) return;
    if (board.mode.key?.(name, board.session.start)) event.preventDefault();
  }

  private share(page: PanelContext): void {
    import('./share/dialog.ts')
      .then(({ openShare }) => openShare(page))
      .catch(() => page.notify((language) => boardTranslator(language)('partFailed')));
  }
}

export function startApp(): Pick<PanelContext, 'notify'> {
  // A page opened from disk has no address that a friend could follow.
  if (location.protocol.startsWith('http'))
    siteHome.address = location.origin + location.pathname.replace(/index\.html$/, '');
  return new App();
}
