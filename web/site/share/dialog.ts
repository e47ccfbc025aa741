import { html, type TemplateResult } from 'lit-html';
import { choices, ICONS, icon } from '../../element/controls.ts';
import type { ModeDefinition } from '../../element/mode.ts';
import { loadedModes, MODES } from '../../element/modes/index.ts';
import { adoptStyles } from '../../element/styles.ts';
import { DEFAULT_VIEW, NO_PLAY, withoutDefaults } from '../../state/defaults.ts';
import { hasOwnRules, isGame, seeksShortestRoute } from '../../state/mode-traits.ts';
import type { View } from '../../wasm/types.ts';
import type { Page } from '../shell/page.ts';
import { Modal } from '../ui/dialog/modal.ts';
import { checkbox, select } from '../ui/fields.ts';
import {
  copyAndTell,
  IMAGE_ID,
  type ShareContext,
  type SharedGame,
  type ShareOptions,
  shareTranslator,
} from './context.ts';
import { copyImage } from './copy-image.ts';
import { JudgeInputs } from './judge-inputs.ts';
import { EXTRAS, type ExtraName, PANES, type PaneName } from './panes.ts';
import { SharePreview } from './preview.ts';
import { qrCodeImages } from './qr-code.ts';
import css from './share.css?text';
import { SiteAddress } from './site-address.ts';

type Shared = Pick<ShareContext, 'mode' | 'view' | 'link' | 'preview'>;

interface ShareChoices extends ShareOptions {
  isChallenge: boolean;
  waitsForPress: boolean;
  isReplay: boolean;
}

const PANE_NAMES = Object.keys(PANES) as PaneName[];

export class ShareDialog {
  private readonly redraw = (): void => this.draw();
  private readonly modal = new Modal('share', () => this.shared.preview.stop());
  private readonly site = new SiteAddress(() => this.change());
  private readonly judgeInputs = new JudgeInputs(() => this.reveal());
  private shared: Shared;
  private pane: PaneName = 'link';
  /** The one that is unfolded. */
  private extra?: ExtraName;
  private chosen: ShareChoices;
  private readonly qrCode = qrCodeImages(this.redraw);
  private copied: ShareContext['copied'];

  constructor(
    private readonly page: Page,
    private readonly game: SharedGame,
  ) {
    adoptStyles(document, css);
    const { traits, view } = page.session;
    const isChallenge = game.isChallenge ?? traits.kind === 'puzzle';
    // A game needs its task and its score.
    const isBare = !isChallenge && !isGame(traits);
    this.chosen = {
      isChallenge,
      isBare,
      waitsForPress: view.reveal === 'on',
      isReplay: false,
      isReadOnly: false,
    };
    this.shared = this.prepare();
    this.draw();
  }

  /** After any choice, what was copied is no longer what is shown. */
  private change(): void {
    this.copied = undefined;
    this.draw();
  }

  private draw(): void {
    const share = this.context();
    this.modal.show(share.say('title'), this.template(share));
  }

  private reveal(): void {
    this.change();
    this.modal.element.querySelector('.extra.open')?.scrollIntoView({ block: 'nearest' });
  }

  /** Moves suit only the game that they were made in. A race between friends has them in its link anyway. */
  private get hasReplay(): boolean {
    const { view, traits } = this.page.session;
    return !!this.game.moves && !view.moves && this.chosen.isChallenge === (traits.kind !== 'contest');
  }

  /** A score that came with the puzzle is not sent on. */
  private view(): View {
    const { view, traits } = this.page.session;
    const moves = (this.chosen.isReplay && this.hasReplay && this.game.moves) || '';
    const mode = seeksShortestRoute(traits) ? 'explore' : view.mode;
    const rules: View = traits.kind === 'puzzle' ? {} : { mode: 'play', stones: 0, against: 'computer' };
    if (this.chosen.isChallenge)
      return withoutDefaults({
        ...view,
        ...rules,
        ...NO_PLAY,
        ...this.game.challenge,
        moves,
        route: 0n,
        step: 0,
        path: '',
        reveal: 'off',
      });
    return withoutDefaults({
      ...view,
      ...NO_PLAY,
      mode,
      moves: traits.kind === 'contest' ? view.moves || moves : '',
      reveal: MODES[mode].kind === 'figure' && this.chosen.waitsForPress ? 'on' : 'off',
    });
  }

  private prepare(): Shared {
    const { core, puzzle } = this.page.session;
    const view = this.view();
    const mode = loadedModes[view.mode ?? DEFAULT_VIEW.mode] as ModeDefinition;
    const preview = new SharePreview(
      { ...this.page, theme: this.chosen.theme ?? this.page.theme },
      view,
      mode,
      this.redraw,
    );
    return { mode, view, link: core.toLink(puzzle, view), preview };
  }

  private context(): ShareContext {
    const { page, shared, site, game, copied, chosen } = this;
    const share: ShareContext = {
      ...shared,
      page,
      game,
      judgeInputs: () => this.judgeInputs.template(share),
      copied,
      options: chosen,
      say: shareTranslator(page.language),
      lines: this.chosen.isChallenge || page.session.traits.kind === 'contest' ? this.game.lines : undefined,
      site: site.folder,
      address: site.addressOf(shared.link),
      qrCode: this.qrCode,
      copy: (text, fieldId) => this.copy(text, fieldId),
      copyImage: () => this.copyImage(),
    };
    return share;
  }

  private copy(text: string, fieldId: string): void {
    if (this.pane === 'link') this.game.sent?.();
    copyAndTell(text, fieldId, (copied) => {
      this.copied = copied;
      this.draw();
    });
  }

  private async copyImage(): Promise<void> {
    this.copied = { fieldId: IMAGE_ID, worked: await copyImage(this.shared.preview.png()) };
    this.draw();
  }

  private template(share: ShareContext): TemplateResult {
    const { say, address } = share;
    const { pane, copied } = this;
    const { preview, actions, extras } = PANES[pane];
    const choose = (chosen: PaneName): void => {
      this.pane = chosen;
      this.extra = undefined;
      this.change();
    };
    const siteField = (place: 'first' | 'last'): unknown => this.site.field(say, place, pane === 'link');
    const { placement } = share.page.session;
    const hasOneFlag = placement.question === 'route' && placement.goals.length === 1;
    const possible = (extras as readonly ExtraName[]).filter(
      (name) => (address || !EXTRAS[name].needsAddress) && (name !== 'judge' || hasOneFlag),
    );
    const failure = copied?.fieldId === IMAGE_ID ? 'copyImageFailed' : 'copyFailed';
    return html`${choices(say('ways'), PANE_NAMES, pane, say, choose)}
      <div class="pane ${pane}">${preview(share)}
        <div class="stack">
          <p class="hint">${say(`${pane}.about`)}</p>
          ${this.optionsRow(share)}${siteField('first')}${actions(share)}
          <div>${possible.map((name) => this.folded(share, name))}</div>
          ${siteField('last')}
        </div>
      </div>
      <p class="unseen" role="status">${copied && say(copied.worked ? 'copied' : failure)}</p>`;
  }

  private folded(share: ShareContext, name: ExtraName): TemplateResult {
    const { say } = share;
    const isOpen = name === this.extra;
    const flip = (): void => {
      this.extra = isOpen ? undefined : name;
      this.reveal();
    };
    return html`<div class="extra ${isOpen ? 'open' : ''}">
      <button type="button" aria-expanded=${isOpen} @click=${flip}>${say(name)}${icon(ICONS.next)}</button>
      ${isOpen ? html`<div class="stack"><p class="hint">${say(`${name}.about`)}</p>${EXTRAS[name].draw(share)}</div>` : ''}
    </div>`;
  }

  /** Changes what is shared. */
  private choose(change: Partial<ShareChoices>): void {
    this.chosen = { ...this.chosen, ...change };
    this.shared.preview.stop();
    this.shared = this.prepare();
    this.change();
  }

  /** Only those that mean something for this puzzle and this way of sharing it. */
  private optionsRow({ say, view }: ShareContext): TemplateResult {
    const { pane, chosen, canChallenge } = this;
    const box = (label: string, name: 'isReplay' | 'waitsForPress' | 'isReadOnly'): TemplateResult =>
      checkbox(label, chosen[name], (isOn) => this.choose({ [name]: isOn }));
    // The picture of a challenge has no answer either, so one box is enough there.
    const canWait = !view.mode && (pane !== 'picture' || !canChallenge || chosen.waitsForPress);
    return html`${pane === 'embed' ? this.formChoice(say) : ''}<div class="options">
      ${canChallenge ? checkbox(say('challenge'), chosen.isChallenge, (isOn) => this.chooseChallenge(isOn)) : ''}
      ${this.hasReplay && pane !== 'picture' ? box(say('replay'), 'isReplay') : ''}
      ${canWait ? box(say(pane === 'picture' ? 'noAnswer' : 'reveal'), 'waitsForPress') : ''}
      ${pane === 'embed' ? box(say('readOnly'), 'isReadOnly') : ''}
      ${pane === 'link' ? '' : this.themeChoice(say)}
    </div>`;
  }

  /** Not for games with rules of their own, since a challenge would drop their stones and moves. */
  private get canChallenge(): boolean {
    const { traits, core, puzzle, outcome } = this.page.session;
    return !hasOwnRules(traits) && core.modeTakes('play', puzzle) && !!outcome?.steps;
  }

  /** What is not a challenge shows the answer, so a player may be asked first. */
  private chooseChallenge(isChallenge: boolean): void {
    const apply = (): void => this.choose({ isChallenge });
    if (!isChallenge && this.game.beforeAnswer) this.game.beforeAnswer(apply);
    else apply();
  }

  private formChoice(say: ShareContext['say']): TemplateResult {
    return choices(
      say('form'),
      ['bare', 'full'] as const,
      this.chosen.isBare ? 'bare' : 'full',
      (form) => say(`form.${form}`),
      (form) => this.choose({ isBare: form === 'bare' }),
    );
  }

  private themeChoice(say: ShareContext['say']): TemplateResult {
    const themes = (['', 'light', 'dark'] as const).map((name): [typeof name, string] => [
      name,
      say(`theme.${name || (this.pane === 'embed' ? 'page' : 'shown')}`),
    ]);
    const field = select('share-theme', this.chosen.theme ?? '', themes, (name) =>
      this.choose({ theme: name || undefined }),
    );
    return html`<label class="theme-choice">${say('theme')}${field}</label>`;
  }
}
