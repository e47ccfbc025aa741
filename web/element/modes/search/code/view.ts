// The code in the panel: its lit line, its variables, and a copy of the whole program.
import { html, type TemplateResult } from 'lit-html';
import { button, choices, copyText, steady } from '../../../controls.ts';
import type { ModeHost } from '../../../mode.ts';
import type { Recording } from '../recording.ts';
import { searchTranslator } from '../words.ts';
import { Listing, NOTATIONS, type Notation } from './listing.ts';

const NAMES = { pseudo: '', cpp: 'C++', python: 'Python' };

export class CodeView {
  private known?: { listing: Listing; coords: string };
  private copy?: { of: Listing; hasWorked: boolean };
  private scrolledFor = '';

  constructor(private readonly host: ModeHost) {}

  /** With no code shown, the lines that a page hears of are the pseudocode's. */
  listing(recording: Recording): Listing {
    const { language, session } = this.host;
    const { code, coords } = session.view;
    const notation = code === 'none' ? 'pseudo' : code;
    const old = this.known?.coords === coords ? this.known.listing : undefined;
    if (old?.recording === recording && old.notation === notation && old.language === language) return old;
    this.known = { listing: new Listing(recording, notation, language), coords };
    return this.known.listing;
  }

  template(recording: Recording, step: number): TemplateResult {
    const { language, session } = this.host;
    const say = searchTranslator(language);
    const listing = this.listing(recording);
    const now = recording.at(step);
    const lit = listing.litLine(now);
    const name = (notation: Notation): string => NAMES[notation] || say('pseudo');
    const row = (): TemplateResult =>
      html`${choices(say('code'), NOTATIONS, listing.notation, name, (code) => session.show({ code }))}${this.copyButton(listing)}`;
    const lines = (): TemplateResult[] =>
      listing.lines.map(({ text }, i) => html`<div aria-current=${i === lit}>${text}</div>`);
    return html`<div class="listing" part="code">
      <div class="row">${steady(session, [listing, this.copy], row)}</div>
      <p class="values">${listing.values(now).map((value) => html`<span>${value}</span> `)}</p>
      <div class="code ${listing.notation}" tabindex="0" role="group" aria-label=${say('code')}>${steady(session, [listing, lit], lines)}</div>
    </div>`;
  }

  /** Only when the line or its box has changed, so that the reader can scroll in between. */
  scrollToLit(root: ParentNode): void {
    const line = root.querySelector<HTMLElement>('.code [aria-current=true]');
    const box = line?.parentElement;
    const layout = `${line?.offsetTop} ${box?.clientHeight}`;
    if (box && layout !== this.scrolledFor) {
      const room = box.clientHeight - line.offsetHeight;
      const top = line.offsetTop - box.scrollTop;
      if (top < 0 || top > room) box.scrollTop = line.offsetTop - room / 2;
    }
    this.scrolledFor = layout;
  }

  private copyButton(listing: Listing): TemplateResult | undefined {
    if (listing.notation === 'pseudo') return undefined;
    const { host, copy } = this;
    const say = searchTranslator(host.language);
    const act = async (): Promise<void> => {
      const hasWorked = await copyText(listing.program());
      this.copy = { of: listing, hasWorked };
      host.announce(say(hasWorked ? 'copied' : 'notCopied'));
    };
    return button(say(copy?.of !== listing ? 'copy' : copy.hasWorked ? 'copied' : 'notCopied'), act);
  }
}
