// The dialog of a worksheet. While it is open, the page prints as that worksheet.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../../element/controls.ts';
import { adoptStyles } from '../../../element/styles.ts';
import type { Language, Say } from '../../../i18n/catalog.ts';
import { Modal } from '../../ui/dialog/modal.ts';
import { labelled, select } from '../../ui/fields.ts';
import { PAPERS, type Paper } from './layout.ts';
import type en from './messages/en.json';
import css from './paper.css?text';
import { paperTranslator } from './words.ts';

/** The countries whose printers hold Letter. */
const LETTER = /-(US|CA|MX|PH|CL|CO)\b/i;

/** What a worksheet adds to its dialog. */
interface Controls {
  /** Above the preview. They should include `paperField`. */
  options: TemplateResult;
  besidePrint?: TemplateResult;
  last?: unknown;
}

export class Printout {
  private readonly modal = new Modal('worksheet', () => this.leave());
  private readonly printed = Object.assign(document.createElement('div'), { id: 'worksheet' });
  private readonly say: Say<typeof en>;
  private paper: Paper = LETTER.test(navigator.language) ? 'letter' : 'a4';

  /** `redraw` is called once another paper is chosen. */
  constructor(
    language: Language,
    private readonly redraw: () => void,
  ) {
    this.say = paperTranslator(language);
    adoptStyles(document, css);
    document.body.append(this.printed);
    document.body.classList.add('with-worksheet');
  }

  paperField(): TemplateResult {
    const options = PAPERS.map((paper): [Paper, string] => [paper, this.say(paper)]);
    const choose = (paper: Paper): void => {
      this.paper = paper;
      this.redraw();
    };
    return labelled(
      'worksheet-paper',
      this.say('paper'),
      select('worksheet-paper', this.paper, options, choose),
    );
  }

  show(pages: (paper: Paper) => TemplateResult[], { options, besidePrint, last }: Controls): void {
    const { say, paper } = this;
    const shown = pages(paper).map((page) => html`<div class="thumbnail ${paper}">${page}</div>`);
    this.modal.show(
      say('title'),
      html`<div class="stack">${options}
        <div class="thumbnails" role="img" tabindex="0" aria-label=${say('preview', shown.length)}>${shown}</div>
        <div class="fill">${button(say('print'), () => print(), shown.length > 0, 'primary')}${besidePrint}</div>
        <p class="hint">${say('hint')}</p>
        ${last}
      </div>`,
    );
    // An element cannot be both in the preview and on paper, and a copy costs less than drawing it again.
    const previews = [...this.modal.element.querySelectorAll('.page')];
    this.printed.replaceChildren(...previews.map((page) => page.cloneNode(true)));
  }

  private leave(): void {
    this.printed.remove();
    document.body.classList.remove('with-worksheet');
  }
}
