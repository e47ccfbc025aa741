import { html, render } from 'lit-html';
import { loadBoardCore } from '../engine/board-core.ts';
import type { Core, Race } from '../engine/core.ts';
import type { TiaomaError } from '../engine/error.ts';
import { inWords } from '../engine/messages.ts';
import { problemOf, toWarning } from '../engine/problems.ts';
import { engineEvents } from '../engine/reviving.ts';
import type { Solution, View } from '../engine/types.ts';
import { DEFAULT_VIEW } from '../state/view.ts';
import { Controller } from './controller.ts';
import { sayIn } from './sentences.ts';
import { culprits, diagramIn, isBeingParsed, readPuzzle, readView } from './source.ts';
import { adoptStyles } from './styles.ts';
import { watchSurroundings } from './surroundings.ts';
import { languageFor, themeFor } from './theme.ts';

/** The life of one element: waits for the engine, follows what the page declares, and reports back. */
export class Shell {
  /** Missing until the engine has loaded and a puzzle has been read. */
  controller?: Controller;
  error?: TiaomaError;
  /** For the site, which draws its panels from the same state. */
  onUpdate?: () => void;
  private core?: Core;
  private property: unknown;
  private diagram = '';
  private stale = { puzzle: true, view: true };
  private linkView: View = {};
  private attributeView: View = {};
  private solved?: { race: Race; solution: Solution };
  private reported?: Solution | TiaomaError;
  private waiting: (() => void)[] = [];
  private isQueued = false;
  private stopWatching?: () => void;
  private readonly root: ShadowRoot;

  constructor(private readonly element: HTMLElement) {
    this.root = element.attachShadow({ mode: 'open' });
  }

  get result(): Solution | null {
    this.read();
    const session = this.error ? undefined : this.controller?.session;
    const race = session?.race;
    if (!race) return null;
    // A copy, so that a page which changes its result cannot change what is drawn.
    if (this.solved?.race !== race) {
      const results = race.results.map((one) => ({
        ...one,
        route: one.route?.map((p) => [...p] as typeof p) ?? null,
      }));
      this.solved = {
        race,
        solution: { results, winners: [...race.winners], warnings: session.warnings.map(toWarning) },
      };
    }
    return this.solved.solution;
  }

  whenReady(): Promise<void> {
    this.changed();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  setProperty(puzzle: unknown): void {
    this.property = puzzle;
    this.invalidate('puzzle');
  }

  invalidate(part: 'puzzle' | 'view'): void {
    this.stale[part] = true;
    this.changed();
  }

  connect(): void {
    adoptStyles(this.root);
    this.stopWatching = watchSurroundings(this.element, this.changed, () => this.controller?.paint('light'));
    engineEvents.addEventListener('revived', this.retry);
    this.controller?.connect();
    this.changed();
    loadBoardCore().then(
      (core) => {
        this.core = core;
        this.changed();
      },
      (error) => {
        this.error = error;
        this.changed();
      },
    );
  }

  disconnect(): void {
    this.stopWatching?.();
    engineEvents.removeEventListener('revived', this.retry);
    this.controller?.disconnect();
  }

  private readonly retry = (): void => {
    this.controller?.session.oracle.forgetProblems();
    this.invalidate('view');
  };

  /** Gathers all changes of one task into one update, which still comes before the frame. */
  readonly changed = (): void => {
    if (this.isQueued) return;
    this.isQueued = true;
    queueMicrotask(() => {
      if (this.element.isConnected) this.read();
      this.isQueued = false;
      if (this.element.isConnected) this.update();
    });
  };

  /** Brings the session up to date with the property, attributes and children. */
  read(): void {
    const { core, element, stale } = this;
    if (!core || isBeingParsed(element)) return;
    const diagram = diagramIn(element);
    if (diagram !== this.diagram) stale.puzzle = true;
    this.diagram = diagram;
    if (!stale.puzzle && !stale.view) return;
    this.stale = { puzzle: false, view: false };
    try {
      const attributeView = readView(core, element);
      if (stale.puzzle || this.error) this.loadPuzzle(core, attributeView);
      else this.applyChanges(attributeView);
      this.attributeView = attributeView;
      this.error = undefined;
    } catch (error) {
      problemOf(error);
      this.error = error as TiaomaError;
    }
  }

  private loadPuzzle(core: Core, attributeView: View): void {
    const { puzzle, warnings, view } = readPuzzle(core, this.element, this.property);
    if (!this.controller) {
      this.controller = new Controller(this.element, core, puzzle, this.changed);
      if (this.element.isConnected) this.controller.connect();
    }
    this.linkView = view;
    this.controller.session.reset(puzzle, warnings);
    this.controller.session.show({ ...DEFAULT_VIEW, ...view, ...attributeView });
  }

  /** Only what the attributes changed, so that the reader's own choices stay. */
  private applyChanges(after: View): void {
    const before = this.attributeView;
    const wanted = Object.entries({ ...DEFAULT_VIEW, ...this.linkView, ...after });
    const differs = ([name]: [string, unknown]): boolean =>
      before[name as keyof View] !== after[name as keyof View];
    this.controller?.session.show(Object.fromEntries(wanted.filter(differs)));
  }

  private update(): void {
    const { element, error } = this;
    const outcome = error ?? this.result;
    const body = error
      ? html`<p class="error" role="alert" part="error">${this.errorText(error)}</p>`
      : this.controller?.template();
    const language = languageFor(element) === 'zh' ? 'zh-Hans' : 'en';
    render(html`<div class="root ${themeFor(element)}" lang=${language}>${body}</div>`, this.root);
    this.onUpdate?.();
    if (!outcome) return;
    for (const resolve of this.waiting.splice(0)) resolve();
    if (outcome === this.reported) return;
    this.reported = outcome;
    const name = error ? 'tiaoma-error' : 'tiaoma-solve';
    element.dispatchEvent(new CustomEvent(name, { detail: outcome, bubbles: true, composed: true }));
  }

  private errorText(error: TiaomaError): string {
    const language = languageFor(this.element);
    const attribute = culprits.get(error);
    // An attribute is one short line, so its name says more than a line and column would.
    if (!attribute) return inWords(problemOf(error), language);
    const text = inWords({ ...problemOf(error), line: 0 }, language);
    return attribute === 'link' ? text : sayIn(language)('attribute', `${attribute}="…"`, text);
  }
}
