// An element that fills the screen is laid out as on a small one, and magnified whole: board, text and code.
import { html, type TemplateResult } from 'lit-html';
import type { Language } from '../i18n/catalog.ts';
import { unlessRestarting } from '../wasm/problems.ts';
import { ICONS, iconButton } from './controls.ts';
import { boardTranslator } from './sentences.ts';

/** The small screen: half of 1920×1080. */
const [WIDTH, HEIGHT] = [960, 540];
const TURNS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };

/** It follows the browser, so a page can also call `requestFullscreen` on the element itself. */
export class Projector {
  constructor(
    private readonly element: HTMLElement,
    private readonly changed: () => void,
    private readonly turn: (by: 1 | -1) => boolean | undefined,
  ) {}

  // compat: where there is no full screen, this is never true
  get isOn(): boolean {
    return (this.element.getRootNode() as Document).fullscreenElement === this.element;
  }

  // compat: this is the test
  get canOpen(): boolean {
    return document.fullscreenEnabled && !this.isOn;
  }

  get scale(): number {
    return this.isOn ? Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT)) : 1;
  }

  // compat: called only if canOpen
  open(): void {
    this.element.requestFullscreen();
  }

  connect(): void {
    addEventListener('fullscreenchange', this.changed);
    addEventListener('resize', this.resized);
    addEventListener('keydown', this.press, true);
  }

  disconnect(): void {
    removeEventListener('fullscreenchange', this.changed);
    removeEventListener('resize', this.resized);
    removeEventListener('keydown', this.press, true);
  }

  around(body: TemplateResult, language: Language): TemplateResult {
    const { isOn } = this;
    return html`<div class=${isOn ? 'projected' : ''} .style=${`--scale:${this.scale}`}>${body}${
      isOn ? iconButton(ICONS.close, boardTranslator(language)('leaveProjector'), this.close) : ''
    }</div>`;
  }

  /** A page that went from figure to figure has left each of them on the browser's stack. */
  // compat: called only while isOn
  private readonly close = async (): Promise<void> => {
    while (document.fullscreenElement) await document.exitFullscreen();
  };

  private readonly resized = (): unknown => this.isOn && this.changed();

  /** A clicker's key that has nowhere to go in this figure is left for the page, which may show its next. */
  private readonly press = (event: KeyboardEvent): void => {
    const by = TURNS[event.key];
    if (!by || !this.isOn) return;
    event.preventDefault();
    if (unlessRestarting(() => this.turn(by))) event.stopPropagation();
  };
}
