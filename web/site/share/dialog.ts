import { html, render, type TemplateResult } from 'lit-html';
import { copyText, ICONS, iconButton, toggle } from '../../element/controls.ts';
import type { ModeDefinition } from '../../element/mode.ts';
import { loadedModes, loadMode } from '../../element/modes/index.ts';
import { DEFAULT_VIEW, withoutDefaults } from '../../state/defaults.ts';
import type { View } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';
import { labelled } from '../fields.ts';
import { remember, settings } from '../settings.ts';
import { type ShareContext, shareTranslator } from './context.ts';
import { PANES, type Purpose } from './panes.ts';
import { SharePreview } from './preview.ts';
import { siteFolder } from './snippets.ts';

const IS_HOSTED = /^https?:$/.test(location.protocol);
const IS_LOCAL = !IS_HOSTED || ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

type Shared = Pick<ShareContext, 'mode' | 'link' | 'preview'>;

class ShareDialog {
  private shared?: Shared;
  private readonly dialog = document.createElement('dialog');
  private purpose: Purpose = 'link';
  private isChallenge: boolean;
  private typedSite = IS_LOCAL ? String(settings.site ?? '') : '';
  private status: 'copied' | 'copyFailed' | undefined;

  constructor(private readonly page: PanelContext) {
    const { dialog } = this;
    this.isChallenge = page.session.view.mode === 'play';
    dialog.setAttribute('aria-labelledby', 'share-title');
    dialog.addEventListener('close', () => {
      this.shared?.preview.stop();
      dialog.remove();
    });
    // Only the backdrop belongs to the dialog itself; its contents fill the rest.
    dialog.addEventListener('mousedown', ({ target }) => target === dialog && dialog.close());
    document.body.append(dialog);
    this.update();
    dialog.showModal();
  }

  private update(change?: () => void): void {
    this.status = undefined;
    change?.();
    render(this.template(this.context()), this.dialog);
  }

  private view(): View {
    const { view } = this.page.session;
    const mode = view.mode === 'play' ? 'explore' : view.mode;
    return withoutDefaults(
      this.isChallenge ? { ...view, mode: 'play', route: 0n, step: 0 } : { ...view, mode },
    );
  }

  private prepare(): Shared {
    const { core, puzzle } = this.page.session;
    const view = this.view();
    const mode = loadedModes[view.mode ?? DEFAULT_VIEW.mode] as ModeDefinition;
    const preview = new SharePreview(this.page, view, mode, () => this.update());
    preview.canvas.ariaLabel = shareTranslator(this.page.language)(
      'alt',
      puzzle.board.rows,
      puzzle.board.cols,
    );
    return { mode, link: core.toLink(puzzle, view), preview };
  }

  private context(): ShareContext {
    const { page } = this;
    this.shared ??= this.prepare();
    const { mode, link, preview } = this.shared;
    const told = siteFolder(this.typedSite);
    const site =
      told ?? (IS_HOSTED ? new URL('.', location.href).href.replace(/\/\/[^/]*@/, '//') : undefined);
    // A hosted copy of the single file has a name of its own.
    const address =
      site && `${told ?? location.origin + location.pathname.replace(/index\.html$/, '')}#${link}`;
    return {
      page,
      say: shareTranslator(page.language),
      mode,
      link,
      preview,
      site,
      address,
      copy: (text) => this.copy(text),
    };
  }

  private async copy(text: string): Promise<void> {
    const copied = await copyText(text);
    this.update(() => {
      this.status = copied ? 'copied' : 'copyFailed';
    });
    if (!copied) this.dialog.querySelector('textarea')?.select();
  }

  private template(share: ShareContext): TemplateResult {
    const { say } = share;
    const { draw, isLinked } = PANES[this.purpose];
    const choose = (purpose: Purpose): TemplateResult =>
      toggle(say(purpose), purpose === this.purpose, () =>
        this.update(() => {
          this.purpose = purpose;
        }),
      );
    return html`<div class="top">
        <h2 id="share-title">${say('title')}</h2>${iconButton(ICONS.close, say('close'), () => this.dialog.close())}
      </div>
      <div class="purposes" role="group" aria-label=${say('purposes')}>${(Object.keys(PANES) as Purpose[]).map(choose)}</div>
      <div class="pane">
        <p id="purpose" class="hint">${say(`${this.purpose}.about`)}</p>
        ${isLinked && !IS_HOSTED ? this.siteField(share) : ''}
        ${isLinked ? this.challengeBox(share) : ''}
        ${draw(share)}
        <p class="status" role="status">${this.status && say(this.status)}</p>
        ${isLinked && IS_HOSTED && IS_LOCAL ? this.siteField(share) : ''}
      </div>`;
  }

  private challengeBox({ page, say }: ShareContext): TemplateResult | undefined {
    const { solution, view } = page.session;
    if (!solution?.results[view.start]?.steps) return undefined;
    const flip = (): void =>
      this.update(() => {
        this.isChallenge = !this.isChallenge;
        this.shared?.preview.stop();
        this.shared = undefined;
      });
    return html`<label class="check"><input type="checkbox" .checked=${this.isChallenge} @change=${flip} />${say('challenge')}</label>`;
  }

  private siteField({ say }: ShareContext): TemplateResult {
    const isBad = this.typedSite.trim() !== '' && !siteFolder(this.typedSite);
    const type = ({ target }: Event): void =>
      this.update(() => {
        this.typedSite = (target as HTMLInputElement).value;
        remember({ site: this.typedSite });
      });
    const field = html`<input id="site" type="url" placeholder="https://" .value=${this.typedSite} @input=${type}
      aria-invalid=${isBad} aria-describedby="site-note" />`;
    return html`<div class="stack">${labelled('site', say('site'), field)}
      <p id="site-note" class=${isBad ? 'complaint' : 'hint'}>${say(isBad ? 'site.bad' : IS_HOSTED ? 'site.local' : 'site.disk')}</p>
    </div>`;
  }
}

export async function openShare(page: PanelContext): Promise<void> {
  // The link opens in the board's mode, or as a challenge.
  await Promise.all([page.session.view.mode, 'play' as const].map(loadMode));
  if (!document.querySelector('dialog')) new ShareDialog(page);
}
