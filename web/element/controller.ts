import { html, type TemplateResult } from 'lit-html';
import type { Core } from '../engine/core.ts';
import type { Language } from '../engine/messages.ts';
import type { PuzzleData } from '../engine/raw.ts';
import { Remote } from '../engine/remote.ts';
import type { Mode as ModeName } from '../engine/types.ts';
import { paintScene } from '../scene/canvas.ts';
import { frame } from '../scene/frame.ts';
import type { Theme } from '../scene/palette.ts';
import { cursor } from '../scene/pieces.ts';
import { DETAIL_CELL, type Stage } from '../scene/stage.ts';
import { Session } from '../state/session.ts';
import { assign } from './assign.ts';
import { ICONS, iconButton } from './icons.ts';
import { KeyInput, ZOOM_STEP } from './keys.ts';
import { drawLoupe } from './loupe.ts';
import type { Host, Mode } from './mode.ts';
import { makeMode } from './modes/index.ts';
import { PointerInput } from './pointer.ts';
import { sayIn } from './sentences.ts';
import { Surface } from './surface.ts';
import { languageFor, paletteFor, themeFor } from './theme.ts';
import { workerWays } from './workers.ts';

const FINGER_CELL = 24;

/** A board that has its engine: joins the session, the mode, the input and the canvas. */
export class Controller implements Host {
  readonly session: Session;
  readonly surface: Surface;
  private readonly pointer: PointerInput;
  private readonly keys: KeyInput;
  /** Kept, so that a game is still there after a look at another mode. */
  private readonly modes: Partial<Record<ModeName, Mode>> = {};
  private current?: Mode;
  private frameId = 0;
  private heard = { summary: '', point: '', text: '' };

  constructor(
    private readonly element: HTMLElement,
    core: Core,
    puzzle: PuzzleData,
    private readonly changed: () => void,
  ) {
    this.session = new Session(core, puzzle, changed, new Remote(core, workerWays));
    // Painting inside the resize callback means that a stretched canvas is never seen.
    this.surface = new Surface(() => {
      this.paint();
      requestAnimationFrame(changed);
    }, changed);
    this.pointer = new PointerInput(this.surface, () => this.mode, changed);
    this.keys = new KeyInput(this, this.surface, () => this.mode);
    this.surface.canvas.tabIndex = 0;
  }

  get language(): Language {
    return languageFor(this.element);
  }

  get editable(): boolean {
    return !this.element.hasAttribute('readonly');
  }

  get hasControls(): boolean {
    return this.element.hasAttribute('controls');
  }

  get mode(): Mode {
    const name = this.session.view.mode;
    this.modes[name] ??= makeMode(name, this);
    const mode = this.modes[name];
    if (mode !== this.current) this.current?.stop?.();
    this.current = mode;
    return mode;
  }

  announce(text: string): void {
    this.heard.text = text;
    this.changed();
  }

  showTask(): void {
    this.element.shadowRoot?.querySelector('.task')?.scrollIntoView({ block: 'nearest' });
  }

  connect(): void {
    this.surface.connect();
  }

  disconnect(): void {
    this.pointer.abort();
    this.current?.stop?.();
    this.session.oracle.stop();
    this.surface.disconnect();
    cancelAnimationFrame(this.frameId);
    this.frameId = 0;
  }

  /** Everything in the shadow root. Also has the canvas painted in the coming frame. */
  template(): TemplateResult {
    const { mode, surface } = this;
    surface.fit(this.session.puzzle.board);
    this.label();
    this.listen();
    this.frameId ||= requestAnimationFrame(() => this.paint());
    const tools = mode.tools?.();
    return html`<div class="layout ${this.session.view.mode}">
      ${mode.heading ? html`<p class="task" part="task">${mode.heading()}</p>` : ''}
      <div class="stage">
        <div class="canvas" part="board">${surface.canvas}${this.progress()}</div>
        <div class="bar" part="controls">${tools}${this.zoomButtons()}</div>
      </div>
      <div class="panel" part="panel">${mode.panel()}</div>
      <p class="unseen" id="help">${mode.help()}</p>
      <p class="unseen" role="status">${this.heard.text}</p>
    </div>`;
  }

  paint(theme: Theme = themeFor(this.element)): void {
    const { surface, session, mode } = this;
    cancelAnimationFrame(this.frameId);
    this.frameId = 0;
    if (!surface.isShown) return;
    surface.fit(session.puzzle.board);
    const wasBusy = session.oracle.busy;
    const palette = paletteFor(this.element, theme);
    const stage: Stage = {
      camera: surface.camera,
      palette,
      language: this.language,
      ratio: devicePixelRatio,
    };
    const marks = mode.marks(stage);
    if (this.keys.isActive) marks.push(...cursor(stage, mode.aim ?? this.keys.cursor));
    const context = paintScene(surface.canvas, frame(stage, session.labels, marks), stage.ratio);
    const { covered } = this.pointer;
    if (covered) drawLoupe(context, stage, stage.camera.place(covered), session.labels.point(covered));
    if (mode.animating) this.frameId = requestAnimationFrame(() => this.paint());
    if (session.oracle.busy !== wasBusy) this.changed();
  }

  private label(): void {
    const say = sayIn(this.language);
    const { rows, cols } = this.session.puzzle.board;
    const attributes = {
      role: 'application',
      'aria-roledescription': say('role'),
      'aria-label': say('board', rows, cols),
      'aria-describedby': 'help',
    };
    for (const [name, value] of Object.entries(attributes)) assign(this.surface.canvas, name, value);
  }

  /** Announces what changed: not the first state, which nobody asked for, and nothing in mid-drag. */
  private listen(): void {
    const { heard, keys, mode, session } = this;
    if (session.inGesture) return;
    const at = mode.aim ?? keys.cursor;
    const point = keys.isActive ? `${session.labels.point(at)}: ${mode.describe(at)}` : '';
    const summary = mode.summary() || heard.summary;
    const news = [point !== heard.point && point, summary !== heard.summary && heard.summary && summary];
    this.heard = {
      point,
      summary,
      text: news.filter(Boolean).join(sayIn(this.language)('stop')) || heard.text,
    };
  }

  private zoomButtons(): TemplateResult | undefined {
    const { surface } = this;
    const { camera } = surface;
    const isFine = surface.isShown && camera.cell < DETAIL_CELL;
    // Other modes need the room under the board for their own buttons, unless a finger could miss a point.
    const isWanted = this.hasControls && (this.session.view.mode === 'explore' || camera.cell < FINGER_CELL);
    if (!isWanted && !camera.zoomed && !isFine) return undefined;
    const say = sayIn(this.language);
    return html`<div class="cluster zoom">
      ${iconButton(ICONS.minus, say('zoomOut'), () => surface.zoom(1 / ZOOM_STEP), camera.zoomed)}
      ${iconButton(ICONS.plus, say('zoomIn'), () => surface.zoom(ZOOM_STEP, this.session.start), camera.canZoomIn)}
      ${iconButton(ICONS.fit, say('zoomFit'), () => surface.zoom(0), camera.zoomed)}
    </div>`;
  }

  /** The style sheet keeps it out of sight for a moment, so that quick work does not flash. */
  private progress(): TemplateResult | undefined {
    const { oracle } = this.session;
    if (!oracle.busy && !oracle.cancelled) return undefined;
    const say = sayIn(this.language);
    const act = (): void => {
      if (oracle.cancelled) oracle.resume();
      else oracle.cancel();
      this.changed();
    };
    return html`<div class="progress">
      ${oracle.cancelled ? say('cancelled') : html`<progress aria-label=${say('working')}></progress>${say('working')}`}
      <button type="button" @click=${act}>${say(oracle.cancelled ? 'resume' : 'cancel')}</button>
    </div>`;
  }
}
