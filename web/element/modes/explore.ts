import { html, type TemplateResult } from 'lit-html';
import { indexOf, samePoint } from '../../engine/points.ts';
import type { Point } from '../../engine/types.ts';
import { gapIn } from '../../engine/words.ts';
import { exploreMarks } from '../../scene/explore.ts';
import type { Shape } from '../../scene/shapes.ts';
import type { Stage } from '../../scene/stage.ts';
import { hasObstacle, paint, tokensOf } from '../../state/edits.ts';
import { Explore, type Tool } from '../../state/explore.ts';
import { ICONS, icon, iconButton } from '../icons.ts';
import type { Host, Mode } from '../mode.ts';
import { Replay } from '../replay.ts';
import { answerParts, answerText, sayIn, tokenName } from '../sentences.ts';

const TOOLS: Tool[] = ['move', 'obstacle', 'erase'];

export class ExploreMode implements Mode {
  readonly state: Explore;
  /** For the site, which draws a mistaken leap on top. */
  declare overlay?: (stage: Stage) => Shape[];
  private replay?: { clock: Replay; of: Point[] };

  constructor(private readonly host: Host) {
    this.state = new Explore(host.session);
  }

  get paints(): boolean {
    return this.host.editable && this.state.tool !== 'move';
  }

  get animating(): boolean {
    return this.replay !== undefined;
  }

  tokens(): readonly Point[] {
    return this.paints || !this.host.editable ? [] : tokensOf(this.host.session.puzzle);
  }

  tap(point: Point, near: number | undefined): void {
    if (this.paints) this.state.stroke(undefined, point);
    else this.state.tap(point, near, this.host.editable);
  }

  drag(token: number, to: Point): void {
    this.host.session.beginGesture();
    this.state.place(token, to);
  }

  stroke(from: Point | undefined, to: Point): void {
    this.host.session.beginGesture();
    this.state.stroke(from, to);
  }

  release(keep: boolean): void {
    this.host.session.endGesture(keep);
  }

  pointAt(point: Point | undefined): void {
    this.state.pointAt(point);
  }

  key(name: string, cursor: Point): boolean {
    const { session, editable } = this.host;
    const { puzzle, view } = session;
    const toggle = (present: boolean): unknown => session.edit(paint(puzzle, cursor, cursor, present));
    const edits: Record<string, () => unknown> = {
      x: () => toggle(!hasObstacle(puzzle.board, cursor)),
      delete: () => toggle(false),
      backspace: () => toggle(false),
      s: () => this.state.place(view.start, cursor),
      g: () => this.state.place(puzzle.starts.length, cursor),
      'mod+z': () => session.undo(),
      'mod+shift+z': () => session.redo(),
      'mod+y': () => session.redo(),
    };
    if (name === 'escape' && this.state.held !== undefined) this.state.hold(undefined);
    else if (puzzle.starts[Number(name) - 1]) this.state.hold(Number(name) - 1);
    else if (editable && edits[name]) edits[name]();
    else return false;
    return true;
  }

  /** Walks the selected piece along its route. */
  startReplay(): void {
    const { points } = this.state.route();
    if (points) this.replay = { clock: new Replay(points.length - 1), of: points };
    this.state.hold(undefined);
  }

  marks(stage: Stage): Shape[] {
    const progress = this.replay?.of === this.state.route().points ? this.replay.clock.progress() : undefined;
    if (progress === undefined) this.replay = undefined;
    return [...exploreMarks(stage, this.state, progress), ...(this.overlay?.(stage) ?? [])];
  }

  tools(): TemplateResult | undefined {
    const { session, language, editable, hasControls } = this.host;
    if (!editable || !hasControls) return undefined;
    const say = sayIn(language);
    const button = (tool: Tool): TemplateResult =>
      html`<button type="button" aria-pressed=${tool === this.state.tool} @click=${() => this.state.setTool(tool)}
        >${icon(ICONS[tool])}${say(tool)}</button>`;
    return html`<div class="choices" role="group" aria-label=${say('tools')}>${TOOLS.map(button)}</div>
      <div class="cluster">
        ${iconButton(ICONS.undo, say('undo'), () => session.undo(), session.history.canUndo)}
        ${iconButton(ICONS.redo, say('redo'), () => session.redo(), session.history.canRedo)}
      </div>`;
  }

  panel(): TemplateResult {
    const { session, language } = this.host;
    const { race } = session;
    const parts = race ? answerParts(language, race) : ['…'];
    const strong = race?.results.length === 1 ? 0 : parts.length - 1;
    const note = this.note();
    return html`<p class="answer" part="answer">${parts.map((part, i) =>
      i === strong ? html`<b>${part}</b> ` : html`<span>${part}</span> `,
    )}</p>${note ? html`<p class="note" part="note">${note}</p>` : ''}`;
  }

  /** Why the last action did nothing, or what the piece in hand can do. */
  note(): string {
    const { session, language, editable } = this.host;
    const { refusal, held } = this.state;
    const say = sayIn(language);
    if (refusal) return say(refusal);
    if (held === undefined) return '';
    const moves = this.state.moves();
    const label = (point: Point): string => `(${session.labels.point(point)})`;
    const hobbled = moves?.flatMap(({ to, blocker }) =>
      blocker ? say('hobbledBy', label(blocker), label(to)) : [],
    );
    return [
      editable && say('held', tokenName(language, held, session.puzzle.starts.length)),
      moves && say('leaps', moves.filter(({ verdict }) => verdict === 'legal').length),
      ...(hobbled?.slice(0, 8) ?? []),
    ]
      .filter(Boolean)
      .join(gapIn(language));
  }

  help(): string {
    return sayIn(this.host.language)('keys');
  }

  describe(point: Point): string {
    const { session, language } = this.host;
    const { puzzle, view } = session;
    const say = sayIn(language);
    const contents = tokensOf(puzzle).flatMap((token, i) =>
      samePoint(token, point) ? tokenName(language, i, puzzle.starts.length) : [],
    );
    if (hasObstacle(puzzle.board, point)) return [...contents, say('obstacle')].join(say('comma'));
    const steps = this.state.field()?.steps[indexOf(puzzle.board, point)];
    const [far, never] =
      view.distances === 'goal'
        ? (['toGoal', 'notToGoal'] as const)
        : (['fromStart', 'notFromStart'] as const);
    const distance = steps === undefined ? say('working') : say(steps < 0 ? never : far, steps);
    return (contents.join(say('comma')) || say('empty')) + say('stop') + distance;
  }

  summary(): string {
    const { session, language } = this.host;
    const { race } = session;
    return this.note() || (race ? answerText(language, race) : '');
  }
}
