// The two dialogs that carry a set between people: out to the players, and back with their moves.
import { html, type TemplateResult } from 'lit-html';
import { button, choices } from '../../../element/controls.ts';
import { adoptStyles } from '../../../element/styles.ts';
import { escapeMarkup } from '../../../scene/svg.ts';
import { problemOf, problemText } from '../../../wasm/problems.ts';
import { type Copier, copyAndTell, copyable, shareTranslator } from '../../share/context.ts';
import { LONGEST_QR, qrCodeImages } from '../../share/qr-code.ts';
import css from '../../share/share.css?text';
import { SiteAddress } from '../../share/site-address.ts';
import { scriptTag } from '../../share/snippets.ts';
import type { Page } from '../../shell/page.ts';
import { Modal } from '../../ui/dialog/modal.ts';
import { labelled } from '../../ui/fields.ts';
import { type PlayedLink, type PuzzleSet, setTranslator, shelf } from './set.ts';
import { SetWorksheetDialog } from './worksheet.ts';

abstract class LinkDialog implements Copier {
  copied: Copier['copied'];
  readonly say;
  protected readonly modal = new Modal('share set-link');
  protected readonly site = new SiteAddress(() => this.change());
  private readonly qrCode = qrCodeImages(() => this.draw());

  constructor(
    protected readonly page: Page,
    protected readonly set: PuzzleSet,
  ) {
    adoptStyles(document, css);
    this.say = shareTranslator(page.language);
  }

  abstract draw(): void;

  copy(text: string, fieldId: string): void {
    copyAndTell(text, fieldId, (copied) => {
      this.copied = copied;
      this.draw();
    });
  }

  protected change(): void {
    this.copied = undefined;
    this.draw();
  }

  /** A page from disk has no address, and gives the bare link, which any copy of the site opens when it is pasted. */
  protected linkAndCode(link: string): TemplateResult {
    const { say, site } = this;
    const address = site.addressOf(link);
    const text = address ?? link;
    const code = address && address.length <= LONGEST_QR && this.qrCode(address).template(say('qr'));
    return html`${site.field(say, 'first', true)}${copyable(this, { id: 'link', text, name: say('link'), label: say('copyLink'), shape: 'line' })}
      ${code ? html`<div class="qr">${code}</div>` : ''}`;
  }
}

export class SetDialog extends LinkDialog {
  private pane: 'link' | 'embed' = 'link';

  draw(): void {
    const { set, site, pane } = this;
    const say = setTranslator(this.page.language);
    const choose = (chosen: typeof pane): void => {
      this.pane = chosen;
      this.change();
    };
    const body =
      pane === 'link'
        ? this.linkAndCode(set.link)
        : copyable(this, {
            id: 'tag',
            text: this.embedCode(),
            name: this.say('tag'),
            label: this.say('copyTag'),
          });
    this.modal.show(
      say('send'),
      html`<div class="stack"><div class="set-ways">${choices(this.say('ways'), ['link', 'embed'] as const, pane, this.say, choose)}${button(say('print'), () => this.print())}</div>
        <p class="hint">${say(`send.${pane}`)}</p>${body}${site.field(this.say, 'last', pane === 'link')}</div>`,
    );
  }

  private print(): void {
    const { page, set, site } = this;
    this.modal.close();
    new SetWorksheetDialog(page, set.title, set.puzzles, site.addressOf(set.link));
  }

  /** A board for each puzzle, and the way to the site, where the stars are kept and handed in. */
  private embedCode(): string {
    const { set, site } = this;
    const address = site.addressOf(set.link);
    const say = setTranslator(this.page.language);
    return [
      scriptTag(site.folder ?? ''),
      set.title && `<h2>${escapeMarkup(set.title)}</h2>`,
      ...set.puzzles.map(({ link }) => `<tiaoma-board link="${link}" readonly></tiaoma-board>`),
      address && `<p><a href="${escapeMarkup(address)}">${say('embed.open')}</a></p>`,
    ]
      .filter(Boolean)
      .join('\n');
  }
}

export class ResultsDialog extends LinkDialog {
  constructor(
    page: Page,
    set: PuzzleSet,
    private readonly playedLink: PlayedLink,
  ) {
    super(page, set);
  }

  draw(): void {
    const say = setTranslator(this.page.language);
    const name = html`<input id="player" type="text" autocomplete="name" .value=${shelf.state.player} @input=${this.typeName} />`;
    this.modal.show(
      say('handIn'),
      html`<div class="stack"><p class="hint">${say('handIn.about')}</p>${labelled('player', say('player'), name)}${this.results()}${this.site.field(this.say, 'last', true)}</div>`,
    );
  }

  private results(): TemplateResult {
    const { session, language } = this.page;
    const { title, puzzles } = this.set;
    try {
      return this.linkAndCode(session.core.writeSet(title, puzzles.map(this.playedLink), shelf.state.player));
    } catch (error) {
      return html`<p class="complaint" role="alert">${problemText(problemOf(error), language)}</p>`;
    }
  }

  private readonly typeName = ({ target }: Event): void => {
    shelf.update(() => ({ player: (target as HTMLInputElement).value }));
    this.change();
  };
}
