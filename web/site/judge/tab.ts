import { html, render, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import { adoptStyles } from '../../element/styles.ts';
import { JudgeState, type JudgeStorage } from '../../state/judge.ts';
import { type PanelContext, siteTranslator } from '../context.ts';
import { CaseBoard } from './case-board.ts';
import { CaseListBox } from './case-list.ts';
import {
  errorOf,
  type JudgeContext,
  judgeTranslator,
  LONGEST_KEPT,
  progressOf,
  warnings,
} from './context.ts';
import { FormatBar } from './format-bar.ts';
import css from './judge.css?text';
import type { Site, Tab } from './loader.ts';
import { OutputBox } from './output-box.ts';
import { TextBox } from './text-box.ts';
import { verdict } from './verdict.ts';

/** The texts belong to this browser tab. If storage is forbidden or full, they last until the page is left. */
const tabStorage: JudgeStorage = {
  recall(name) {
    try {
      return sessionStorage.getItem(`tiaoma.judge.${name}`) ?? '';
    } catch {
      return '';
    }
  },
  keep(name, text) {
    try {
      // Removed first, so that an older text never comes back in place of one that did not fit.
      sessionStorage.removeItem(`tiaoma.judge.${name}`);
      if (text.length <= LONGEST_KEPT) sessionStorage.setItem(`tiaoma.judge.${name}`, text);
    } catch {
      // See above.
    }
  },
};

/** Joins the judge's state to its parts on the page. */
export class JudgeTab implements Tab {
  private readonly changed = (): void => this.site.refresh();
  private readonly judge = new JudgeState(tabStorage, this.changed);
  private readonly formats = new FormatBar(this.changed);
  private readonly input = new TextBox(this.judge, 'input');
  private readonly output = new OutputBox(this.changed);
  private readonly mine = new TextBox(this.judge, 'mine');
  private readonly list = new CaseListBox();
  private readonly caseBoard = new CaseBoard(this.changed);

  constructor(
    private readonly root: HTMLElement,
    private readonly site: Site,
    private readonly leave: () => void,
  ) {
    adoptStyles(document, css);
  }

  draw(page: PanelContext): void {
    const context: JudgeContext = {
      page,
      judge: this.judge,
      say: judgeTranslator(page.language),
      pointAt: (line, column) => this.input.pointAt(line, column),
      showCase: (index, mistake) => {
        this.judge.select(index, mistake);
        // A leap needs its caption too. Otherwise the page moves as little as it can.
        const board = mistake ? null : this.root.querySelector('tiaoma-board');
        (board ?? this.root.querySelector('.case'))?.scrollIntoView({ block: 'nearest' });
      },
    };
    this.caseBoard.update(context);
    render(html`${this.formats.template(context)}${this.texts(context)}${this.cases(context)}`, this.root);
    this.list.draw();
  }

  receive(given: File | string): void {
    const page = this.site.page();
    if (page) this.input.receive(page, given);
  }

  casePage(page: PanelContext): PanelContext | undefined {
    const { board } = this.caseBoard;
    return board && { ...page, board, session: board.session };
  }

  private texts(context: JudgeContext): TemplateResult {
    const { judge, say } = context;
    const input = this.input.template(context, say('input'), {
      button: button(say('sample'), () => judge.useSample(), judge.formats.length > 0),
      below: html`<div role="status">${errorOf(context, 'answer')}</div>${warnings(context)}`,
      isBad: !!judge.reply('answer').problem,
    });
    const needsInput =
      !judge.answer && judge.texts.mine.text && html`<p class="hint">${say('needsInput')}</p>`;
    const mine = this.mine.template(context, say('why'), {
      below: html`${progressOf(context, 'diagnosis')}
        <div role="status">${needsInput || errorOf(context, 'diagnosis') || verdict(context)}</div>`,
    });
    return html`${input}${this.output.template(context)}${mine}`;
  }

  private cases(context: JudgeContext): TemplateResult | undefined {
    const { page, judge } = context;
    if (!judge.answer?.count) return undefined;
    const withCase = (act: (casePage: PanelContext) => void) => (): void => {
      const casePage = this.casePage(page);
      if (casePage) act(casePage);
    };
    return html`${this.list.template(context, judge.answer)}${this.caseBoard.template(context, judge.answer, {
      share: withCase((casePage) => this.site.share(casePage)),
      explore: withCase((casePage) => this.explore(page, casePage)),
    })}`;
  }

  /** It is an edit, so Undo brings the reader's puzzle back. The notice's button brings its view back too. */
  private explore({ session }: PanelContext, { session: from }: PanelContext): void {
    const before = { puzzle: session.puzzle, view: session.view };
    const goBack = (): void => {
      session.open(before);
      this.site.notify();
    };
    session.open({ puzzle: from.puzzle, view: { coords: from.view.coords, distances: from.view.distances } });
    this.leave();
    this.site.notify(
      (language) => html`${judgeTranslator(language)('opened')}
        <button type="button" class="place" @click=${goBack}>${siteTranslator(language)('myBoard')}</button>`,
    );
    // The button that was pressed is hidden now.
    this.site.page()?.board.focus();
  }
}
