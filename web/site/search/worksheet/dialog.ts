// Chooses what a worksheet holds, and shows it.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../../element/controls.ts';
import type { Session } from '../../../state/session.ts';
import { shareTranslator } from '../../share/context.ts';
import { PAGE_SIDE, sideOf } from '../../share/paper/layout.ts';
import { Printout } from '../../share/paper/printout.ts';
import { SiteAddress } from '../../share/site-address.ts';
import type { Page } from '../../shell/page.ts';
import { checkbox, labelled, select } from '../../ui/fields.ts';
import { worksheetPages, worksheetTranslator } from './pages.ts';
import { currentProblem, LEVELS, type Level, newProblems } from './problems.ts';

const COUNTS = ['1', '2', '3', '4', '5', '6'] as const;
const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export class WorksheetDialog {
  private readonly printout: Printout;
  private readonly site = new SiteAddress(() => this.draw());
  /** Missing if the board is too large for paper. */
  private readonly current?: Session;
  private hasCurrent: boolean;
  private count = 4;
  private level: Level = 'medium';
  /** Kept, so that another count or paper shows the same puzzles. */
  private dealt: Session[] = [];

  constructor(private readonly page: Page) {
    this.printout = new Printout(page.language, () => this.draw());
    if (sideOf(page.session.puzzle.board) <= PAGE_SIDE) this.current = currentProblem(page.session);
    this.hasCurrent = !!this.current;
    this.deal();
  }

  private get problems(): Session[] {
    const own = this.hasCurrent && this.current ? [this.current] : [];
    return [...own, ...this.dealt].slice(0, this.count);
  }

  private deal(): void {
    this.dealt = newProblems(this.page.session, this.level, COUNTS.length);
    this.draw();
  }

  private choose(change: { count?: number; hasCurrent?: boolean }): void {
    Object.assign(this, change);
    this.draw();
  }

  private draw(): void {
    const { problems, site } = this;
    const { language } = this.page;
    const say = worksheetTranslator(language);
    this.printout.show(
      (paper) => worksheetPages({ problems, paper, language, addressOf: (link) => site.addressOf(link) }),
      {
        options: html`${this.options()}
          ${problems.length < this.count ? html`<p class="complaint" role="alert">${say('tooFew')}</p>` : ''}`,
        besidePrint: button(say('others'), () => this.deal(), this.count > Number(this.hasCurrent)),
        last: site.field(shareTranslator(language), 'last', false),
      },
    );
  }

  private options(): TemplateResult {
    const say = worksheetTranslator(this.page.language);
    const field = <Value extends string>(
      name: 'count' | 'level',
      values: readonly Value[],
      label: (value: Value) => string,
      choose: (value: Value) => void,
    ): TemplateResult => {
      const options = values.map((value): [Value, string] => [value, label(value)]);
      return labelled(
        `worksheet-${name}`,
        say(name),
        select(`worksheet-${name}`, `${this[name]}`, options, choose),
      );
    };
    const chooseLevel = (level: Level): void => {
      this.level = level;
      this.deal();
    };
    return html`<div class="thirds">
        ${field('count', COUNTS, String, (count) => this.choose({ count: Number(count) }))}
        ${field('level', LEVEL_NAMES, say, chooseLevel)}
        ${this.printout.paperField()}
      </div>
      ${
        this.current
          ? checkbox(say('current'), this.hasCurrent, (hasCurrent) => this.choose({ hasCurrent }))
          : html`<p class="hint">${say('tooLarge', PAGE_SIDE)}</p>`
      }`;
  }
}
