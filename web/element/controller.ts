import { html, type TemplateResult } from 'lit-html';
import { joinSentences, type Language } from '../i18n/catalog.ts';
import { boardQueue } from '../jobs/board-queue.ts';
import { Backdrop } from '../scene/backdrop.ts';
import { drawLoupe, paintScene, releaseCanvas } from '../scene/canvas.ts';
import { withFigure } from '../scene/figure.ts';
import { isBadVerdict, marksText, verdictText } from '../scene/figure-text.ts';
import { framePanes, type PaneLayout } from '../scene/frame.ts';
import { cursor } from '../scene/pieces.ts';
import type { Scene, Shape } from '../scene/shapes.ts';
import { DETAIL_CELL, type Stage } from '../scene/stage.ts';
import { Session } from '../state/session.ts';
import type { Core } from '../wasm/core.ts';
import { unlessRestarting } from '../wasm/problems.ts';
import type { ModeName, PuzzleData } from '../wasm/types.ts';
import { assign, button, ICONS, iconButton, steady } from './controls.ts';
import type { Annotation, BoardInternals, LiveBoard } from './internals.ts';
import { KeyInput, ZOOM_STEP } from './keys.ts';
import { type GameFrame, type Mode, type ModeHost, PendingMode } from './mode.ts';
import { loadedModes, loadMode, MODES, type ModeNamed } from './modes/index.ts';
import { PointerInput } from './pointer.ts';
import { Projector } from './projector.ts';
import { boardTranslator } from './sentences.ts';
import { Surface } from './surface.ts';
import { languageFor, type Surroundings } from './surroundings.ts';

/** The topics whose answers are as large as the board. */
const TABLES = ['distances', 'reach', 'all', 'regions', 'parents'];
const FINGER_CELL = 24;
/** Pixels between points at which numbers of two digits are easy to read. */
const NUMBERED_CELL = 18;
/** The element's widths, in pixels, from which its panel has full size, and stands beside the board. */
const [MEDIUM, WIDE] = [420, 640];
/** Pixels between points when a fine board is zoomed to an annotation. */
const CLOSE_CELL = 26;

/** What a controller reads from the lifecycle of its element. */
interface Owner extends Pick<BoardInternals, 'isEmbedded' | 'siteAddress' | 'followGame' | 'frameGame'> {
  readonly surroundings: Surroundings;
  readonly reset?: () => void;
}

/** A board that has its engine: joins the session, the mode, the input and the canvas. */
export class Controller implements ModeHost, LiveBoard {
  readonly session: Session;
  mode: Mode = new PendingMode(this);
  readonly projector: Projector;
  frame?: GameFrame;
  private readonly surface: Surface;
  private readonly pointer: PointerInput;
  private readonly keys: KeyInput;
  /** Kept, so that a game is still there after a look at another mode. */
  private readonly modes: Partial<Record<ModeName, Mode>> = {};
  private modeName?: ModeName;
  private pending?: PendingMode;
  private annotation?: Annotation & { isZoomedTo?: boolean };
  private frameId = 0;
  private backdrop?: Backdrop;
  /** As wide as the element and of no height. Older browsers have no container queries. */
  private readonly ruler = document.createElement('div');
  private readonly widthObserver = new ResizeObserver(() => {
    const width = this.ruler.offsetWidth;
    this.width = width;
    if (this.session.panes > 1) this.changed();
    this.ruler.className = `ruler ${width >= WIDE ? 'wide' : width >= MEDIUM ? 'medium' : 'narrow'}`;
  });
  private width = 0;
  private heard = { summary: '', point: '', text: '' };

  constructor(
    private readonly element: HTMLElement,
    core: Core,
    puzzle: PuzzleData,
    private readonly changed: () => void,
    private readonly owner: Owner,
  ) {
    // A printer does not wait for the worker.
    this.session = new Session(MODES, core, puzzle, changed, boardQueue, () => owner.surroundings.isPrinting);
    // Painting inside the resize callback means that a stretched canvas is never seen.
    const resized = (): void => {
      this.paint();
      requestAnimationFrame(changed);
    };
    // A pan changes nothing but the canvas.
    this.surface = new Surface(owner.surroundings.canvases, resized, changed, () => this.paintSoon());
    this.pointer = new PointerInput(
      this.surface,
      () => this.mode,
      changed,
      () => owner.isEmbedded,
    );
    this.keys = new KeyInput(this, this.surface, () => this.mode);
    this.projector = new Projector(element, changed, (by) => this.mode.turn?.(by));
    this.surface.canvas.tabIndex = 0;
    this.ruler.className = 'ruler';
  }

  get language(): Language {
    return this.session.wording(languageFor(this.element));
  }

  get editable(): boolean {
    return !this.element.hasAttribute('readonly');
  }

  get hasControls(): boolean {
    return this.element.hasAttribute('controls') && !this.isBare;
  }

  /** Only the board and its caption, with what the mode cannot do without. */
  private get isBare(): boolean {
    return this.element.hasAttribute('bare');
  }

  /** Boards that would be too small for numbers side by side stand one above the other. */
  private get paneLayout(): PaneLayout {
    const { width, session, isBare } = this;
    const { panes: count, puzzle } = session;
    const isCramped =
      width < MEDIUM || (width < WIDE && width / count / (puzzle.board.cols + 2) < NUMBERED_CELL);
    const isStacked = count > 1 && width > 0 && isCramped && !this.projector.isOn;
    return { count, isStacked, hasTitles: isStacked || isBare };
  }

  get siteAddress(): string | undefined {
    return this.owner.siteAddress;
  }

  get isZoomed(): boolean {
    return this.surface.camera.zoomed;
  }

  get isFetchingMode(): boolean {
    return this.pending?.hasFailed === false;
  }

  get css(): string | undefined {
    return loadedModes[this.session.view.mode]?.css;
  }

  modeIf<Name extends ModeName>(name: Name): ModeNamed<Name> | undefined {
    return this.mode === this.modes[name] ? (this.mode as ModeNamed<Name>) : undefined;
  }

  private toolbar(): TemplateResult {
    return html`${this.mode.tools?.()}${this.needsZoom ? this.zoomButtons() : ''}${this.resetButton()}`;
  }

  focus(): void {
    this.surface.canvas.focus({ preventScroll: true });
  }

  annotate(annotation: Annotation | undefined): void {
    this.annotation = annotation && { ...annotation };
    this.surface.zoom(0);
  }

  announce(text: string): void {
    this.heard.text = text;
    this.changed();
  }

  showTask(): void {
    this.element.shadowRoot?.querySelector('.task')?.scrollIntoView({ block: 'nearest' });
  }

  connect(): void {
    this.widthObserver.observe(this.ruler);
    this.surface.connect();
    this.projector.connect();
  }

  disconnect(): void {
    this.pointer.abort();
    this.mode.stop?.();
    this.session.queries.stop();
    this.widthObserver.disconnect();
    this.surface.disconnect();
    this.dropBackdrop();
    this.projector.disconnect();
    cancelAnimationFrame(this.frameId);
    this.frameId = 0;
  }

  /** Follows the session, has the canvas painted in the coming frame, and returns the shadow root's contents. */
  update(): TemplateResult {
    this.enterMode(this.session.view.mode);
    this.mode.update?.();
    this.owner.followGame?.();
    this.frame = this.owner.frameGame?.();
    this.keys.update();
    this.surface.fit(this.session.extent, this.paneLayout);
    this.label();
    this.listen();
    this.paintSoon();
    return this.projector.around(this.template(), this.language);
  }

  paint(): void {
    cancelAnimationFrame(this.frameId);
    this.frameId = 0;
    this.mode.rendered?.(this.element.shadowRoot as ShadowRoot);
    if (!this.owner.surroundings.isPrinting && !this.surface.isWanted) {
      this.release();
      return;
    }
    this.aimCamera();
    unlessRestarting(() => this.draw(), this.changed);
  }

  private paintSoon(): void {
    this.frameId ||= requestAnimationFrame(() => this.paint());
  }

  /** Out of sight, a board keeps its answer and nothing that only drawing needs. */
  private release(): void {
    releaseCanvas(this.surface.canvas);
    this.dropBackdrop();
    for (const topic of TABLES) this.session.queries.forget(topic);
  }

  private enterMode(name: ModeName): void {
    const definition = loadedModes[name];
    if (name === this.modeName && !(this.pending && definition)) return;
    this.mode.stop?.();
    this.modeName = name;
    this.pending = undefined;
    if (definition) this.modes[name] ??= definition.create(this);
    this.mode = this.modes[name] ?? this.fetchMode(name);
  }

  private fetchMode(name: ModeName): PendingMode {
    const pending = new PendingMode(this);
    this.pending = pending;
    loadMode(name)
      .catch(() => Object.assign(pending, { hasFailed: true }))
      .then(this.changed);
    return pending;
  }

  private template(): TemplateResult {
    const { mode, surface, session, language, isBare } = this;
    const { caption, coords } = session.view;
    const kinds = [
      `${session.view.mode} look-${session.look} panes-${session.panes}`,
      isBare ? 'bare' : mode.tools ? 'with-tools' : 'with-panel',
      surface.layout.isStacked && 'stacked',
      this.needsZoom && 'with-zoom',
      coords === 'none' && 'unlabelled',
    ];
    const verdict = isBare ? '' : verdictText(session, language);
    const help = (): string =>
      joinSentences(
        language,
        isBare && (mode.heading?.() ?? mode.summary()),
        marksText(session, language),
        mode.help(),
      );
    return html`${caption ? html`<p class="title" part="caption">${caption}</p>` : ''}${this.ruler}<div class="layout ${kinds.filter(Boolean).join(' ')}">
      ${mode.heading && !isBare ? html`<p class="task" part="task">${this.frame?.heading(mode.heading()) ?? mode.heading()}</p>` : ''}
      <div class="canvas" part="board">${surface.box}${this.progress()}</div>
      <div class="bar" part="controls">${this.toolbar()}</div>
      <div class="panel" part="panel">${this.frame?.ending}${isBare ? mode.essentials() : mode.panel()}</div>
      <p class="unseen" id="help">${steady(session, [mode, language], help)}</p>
      <p class="unseen" role="status">${this.heard.text}</p>
    </div>${verdict ? html`<p class="verdict ${isBadVerdict(session) ? 'bad' : ''}" part="verdict">${verdict}</p>` : ''}`;
  }

  private draw(): void {
    const { surface, session, mode } = this;
    const { surroundings } = this.owner;
    // Read first, so that an animation which ends during this frame still gets its last one.
    const { animating } = mode;
    const wasBusy = session.queries.isBusy;
    const stage: Stage = {
      ...(surroundings.isPrinting
        ? surface.printed
        : { camera: surface.camera, ratio: devicePixelRatio * this.projector.scale }),
      look: session.look,
      palette: surroundings.paletteFor(this.element, session.look),
      language: this.language,
    };
    const marks = (pane: Stage): Shape[] => [
      ...withFigure(pane, session, mode.marks(pane)),
      ...(this.annotation?.marks(pane) ?? []),
      ...(this.keys.isActive ? cursor(pane, mode.aim ?? this.keys.cursor) : []),
    ];
    const context = this.show(framePanes(stage, session, marks, surface.layout), stage);
    const { covered } = this.pointer;
    if (covered) drawLoupe(context, stage, stage.camera.place(covered), session.labels.point(covered));
    if (animating) this.paintSoon();
    if (session.queries.isBusy !== wasBusy) this.changed();
  }

  private show(scene: Scene, { ratio, language }: Stage): CanvasRenderingContext2D {
    const { canvas } = this.surface;
    if (!this.session.inGesture) {
      this.dropBackdrop();
      return paintScene(canvas, scene, ratio);
    }
    this.backdrop ??= new Backdrop(canvas);
    return this.backdrop.paint(scene, ratio, language);
  }

  private dropBackdrop(): void {
    this.backdrop?.release();
    this.backdrop = undefined;
  }

  /** Fits the board, and zooms to a new annotation. That waits for a frame, since only then has the canvas a size. */
  private aimCamera(): void {
    const { annotation, surface, session } = this;
    surface.fit(session.extent, this.paneLayout);
    if (!annotation || annotation.isZoomedTo || !surface.isShown) return;
    annotation.isZoomedTo = true;
    const { camera } = surface;
    if (camera.cell < DETAIL_CELL) surface.look(camera.framing(...annotation.focus, CLOSE_CELL));
  }

  private label(): void {
    const say = boardTranslator(this.language);
    const { rows, cols } = this.session.puzzle.board;
    const attributes = {
      role: 'application',
      'aria-roledescription': say('role'),
      'aria-label': joinSentences(this.language, this.session.view.caption, say('board', rows, cols)),
      'aria-describedby': 'help',
      'data-meaning': `${this.modeName} ${this.mode.tapMeaning ?? ''}`,
    };
    for (const [name, value] of Object.entries(attributes)) assign(this.surface.canvas, name, value);
  }

  /** Announces what changed: not the first state, which nobody asked for, and nothing in mid-drag. */
  private listen(): void {
    const { heard, keys, mode, session } = this;
    if (session.inGesture) return;
    const at = mode.aim ?? keys.cursor;
    const stop = boardTranslator(this.language)('stop');
    const about = keys.isActive ? [mode.describe(at), marksText(session, this.language, at)] : [];
    const point = keys.isActive ? `${session.labels.point(at)}: ${about.filter(Boolean).join(stop)}` : '';
    const summary = mode.summary() || heard.summary;
    const news = [point !== heard.point && point, summary !== heard.summary && heard.summary && summary];
    this.heard = {
      point,
      summary,
      text: news.filter(Boolean).join(stop) || heard.text,
    };
  }

  /** A mode with no tools keeps its room for its panel, unless a finger could miss a point. */
  private get needsZoom(): boolean {
    const { camera, isShown } = this.surface;
    if (this.isBare) return camera.zoomed;
    const finest = this.hasControls ? FINGER_CELL : DETAIL_CELL;
    return (this.hasControls && !!this.mode.tools) || camera.zoomed || (isShown && camera.cell < finest);
  }

  zoomButtons(): unknown {
    const { surface, session, language } = this;
    const { camera } = surface;
    const say = boardTranslator(language);
    const buttons = (): TemplateResult => html`<div class="cluster zoom">
      ${iconButton(ICONS.minus, say('zoomOut'), () => surface.zoom(1 / ZOOM_STEP), camera.zoomed)}
      ${iconButton(ICONS.plus, say('zoomIn'), () => surface.zoom(ZOOM_STEP, this.mode.anchor ?? session.start), camera.canZoomIn)}
      ${iconButton(ICONS.fit, say('zoomFit'), () => surface.zoom(0), camera.zoomed)}
    </div>`;
    return steady(session, [language, camera.zoomed, camera.canZoomIn], buttons);
  }

  private resetButton(): TemplateResult | undefined {
    const { reset } = this.owner;
    if (!reset || !this.mode.tools) return undefined;
    const act = (): void => {
      reset();
      this.focus();
    };
    return button(boardTranslator(this.language)('reset'), act, true, 'reset');
  }

  /** The style sheet keeps it out of sight for a moment, so that quick work does not flash. */
  private progress(): TemplateResult | undefined {
    const { queries } = this.session;
    if (!queries.isBusy && !queries.isCancelled) return undefined;
    const say = boardTranslator(this.language);
    const act = (): void => {
      if (queries.isCancelled) queries.resume();
      else queries.cancel();
      this.changed();
    };
    return html`<div class="progress">
      ${queries.isCancelled ? say('cancelled') : html`<progress aria-label=${say('working')}></progress>${say('working')}`}
      <button type="button" @click=${act}>${say(queries.isCancelled ? 'resume' : 'cancel')}</button>
    </div>`;
  }
}
