import { html, render, type TemplateResult } from 'lit-html';
import { button } from '../fields.ts';
import { type Page, sayIn as saySite } from '../page.ts';
import css from '../styles/judge.css?text';
import { CaseBoard } from './case-board.ts';
import { CaseList } from './case-list.ts';
import { Desk } from './desk.ts';
import type { Site, Tab } from './door.ts';
import { FormatBar } from './format-bar.ts';
import { errorOf, progressOf, warnings } from './notes.ts';
import { OutputBox } from './output-box.ts';
import { type Scope, sayIn } from './scope.ts';
import { TextBox } from './text-box.ts';
import { verdict } from './verdict.ts';

/** A strict content security policy would refuse a style element. */
function addStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** Joins the desk to its parts on the page. */
export class JudgeTab implements Tab {
  private readonly changed = (): void => this.site.refresh();
  private readonly desk = new Desk(this.changed);
  private readonly formats = new FormatBar(this.changed);
  private readonly input = new TextBox(this.desk, 'input');
  private readonly output = new OutputBox(this.changed);
  private readonly mine = new TextBox(this.desk, 'mine');
  private readonly list = new CaseList();
  private readonly board = new CaseBoard(this.changed);

  constructor(
    private readonly root: HTMLElement,
    private readonly site: Site,
    private readonly leave: () => void,
  ) {
    addStyles();
  }

  draw(page: Page): void {
    const scope: Scope = {
      page,
      desk: this.desk,
      say: sayIn(page.language),
      pointAt: (line, column) => this.input.pointAt(line, column),
      showCase: (index, mistake) => {
        this.desk.select(index, mistake);
        // A leap needs its caption too. Otherwise the page moves as little as it can.
        const board = mistake ? null : this.root.querySelector('tiaoma-board');
        (board ?? this.root.querySelector('.case'))?.scrollIntoView({ block: 'nearest' });
      },
    };
    render(html`${this.formats.template(scope)}${this.texts(scope)}${this.cases(scope)}`, this.root);
    this.list.draw();
  }

  receive(given: File | string): void {
    const page = this.site.page();
    if (page) this.input.receive(page, given);
  }

  casePage(page: Page): Page | undefined {
    const { controller } = this.board;
    return controller && { ...page, controller, session: controller.session };
  }

  private texts(scope: Scope): TemplateResult {
    const { desk, say } = scope;
    const input = this.input.template(scope, say('input'), {
      button: button(say('sample'), () => desk.useSample(), desk.formats.length > 0),
      below: html`<div role="status">${errorOf(scope, 'answer')}</div>${warnings(scope)}`,
      isBad: !!desk.agenda.latest('answer')?.problem,
    });
    const needsInput =
      !desk.answer && desk.sheets.mine.text && html`<p class="hint">${say('needsInput')}</p>`;
    const mine = this.mine.template(scope, say('why'), {
      below: html`${progressOf(scope, 'diagnosis')}
        <div role="status">${needsInput || errorOf(scope, 'diagnosis') || verdict(scope)}</div>`,
    });
    return html`${input}${this.output.template(scope)}${mine}`;
  }

  private cases(scope: Scope): TemplateResult | undefined {
    const { page, desk } = scope;
    if (!desk.answer?.count) return undefined;
    const withCase = (act: (casePage: Page) => void) => (): void => {
      const casePage = this.casePage(page);
      if (casePage) act(casePage);
    };
    return html`${this.list.template(scope, desk.answer)}${this.board.template(scope, desk.answer, {
      share: withCase((casePage) => this.site.share(casePage)),
      explore: withCase((casePage) => this.explore(page, casePage)),
    })}`;
  }

  /** It is an edit, so Undo brings the reader's puzzle back. The notice's button brings its view back too. */
  private explore({ session }: Page, { session: from }: Page): void {
    const before = { puzzle: session.puzzle, view: session.view };
    const goBack = (): void => {
      session.open(before);
      this.site.notify();
    };
    session.open({ puzzle: from.puzzle, view: { coords: from.view.coords, distances: from.view.distances } });
    this.leave();
    this.site.notify(
      (language) => html`${sayIn(language)('opened')}
        <button type="button" class="place" @click=${goBack}>${saySite(language)('myBoard')}</button>`,
    );
    // The button that was pressed is hidden now.
    this.site.page()?.controller.surface.canvas.focus({ preventScroll: true });
  }
}
