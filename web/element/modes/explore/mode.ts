import { html, type TemplateResult } from 'lit-html';
import { joinSentences } from '../../../i18n/catalog.ts';
import { pointName, verdictText } from '../../../scene/figure-text.ts';
import type { Shape } from '../../../scene/shapes.ts';
import type { Stage } from '../../../scene/stage.ts';
import { hasObstacle, paint, tokensOf } from '../../../state/edits.ts';
import type { Point, Route } from '../../../wasm/types.ts';
import { button, choices, ICONS, icon, iconButton, steady } from '../../controls.ts';
import type { GifOffer, Mode, ModeDefinition, ModeHost } from '../../mode.ts';
import { Replay } from '../../replay.ts';
import {
  answerText,
  boardTranslator,
  contentsText,
  headline,
  placedName,
  raceParts,
} from '../../sentences.ts';
import { exploreMarks, routeFrames } from './marks.ts';
import { drawnAnswer, pictureNotes } from './notes.ts';
import type { Tool } from './questions/view.ts';
import { Explore } from './state.ts';
import { exploreTranslator as translator } from './words.ts';

const MOST_BLOCKERS_NAMED = 4;

/** The tool that draws marks, which only the site has. */
export type MarkTool = Required<Pick<Mode, 'stroke' | 'release' | 'marks'>> & { tap(point: Point): void };

/** Suits any mode that may show the answer. */
export function routeGif({ session, language }: ModeHost): GifOffer {
  const { solution, view } = session;
  const frames =
    session.showsAnswer && solution?.results[view.start]?.route
      ? () => routeFrames(session, answerText(language, session, solution))
      : undefined;
  return { name: 'route', label: translator(language)('gif'), frames };
}

export class ExploreMode implements Mode {
  readonly state: Explore;
  /** The page sets this once the tool has been chosen. From then on it is among the tools. */
  markTool?: MarkTool;
  private replay?: { clock: Replay; of: Route };

  constructor(private readonly host: ModeHost) {
    this.state = new Explore(host.session);
  }

  /** With no tools on show, nobody has chosen to draw, and a finger goes on scrolling the page. */
  get paints(): boolean {
    return this.host.editable && this.host.hasControls && this.state.tool !== 'move';
  }

  private get marker(): MarkTool | undefined {
    return this.state.tool === 'mark' ? this.markTool : undefined;
  }

  get selected(): number | undefined {
    return this.state.held;
  }

  get animating(): boolean {
    return this.replay?.clock.isRunning ?? false;
  }

  tokens(): readonly Point[] {
    return this.paints || !this.host.editable ? [] : tokensOf(this.host.session.placement);
  }

  tap(point: Point, near: number | undefined): void {
    if (this.state.tool === 'mark') this.marker?.tap(point);
    else if (this.host.editable && this.state.tool !== 'move') this.state.stroke(undefined, point);
    else this.state.tap(point, near, this.host.editable);
  }

  drag(token: number, to: Point): void {
    this.host.session.beginGesture();
    this.state.place(token, to);
  }

  stroke(from: Point | undefined, to: Point): void {
    this.host.session.beginGesture();
    if (this.state.tool === 'mark') this.marker?.stroke(from, to);
    else this.state.stroke(from, to);
  }

  release(keep: boolean): void {
    this.marker?.release(keep);
    this.host.session.endGesture(keep);
  }

  pointAt(point: Point | undefined): void {
    this.state.pointAt(point);
  }

  key(name: string, cursor: Point): boolean {
    const { session, editable } = this.host;
    const { puzzle, view } = session;
    const toggle = (present: boolean): unknown => session.edit(paint(puzzle, cursor, cursor, present));
    const marker = this.state.tools.find((tool) => tool === 'flag' || tool === 'source');
    const edits: Record<string, () => unknown> = {
      x: () => toggle(!hasObstacle(puzzle.board, cursor)),
      delete: () => toggle(false),
      backspace: () => toggle(false),
      s: () => puzzle.starts.length > 0 && this.state.place(view.start, cursor),
      g: () => session.placement.goals.length > 0 && this.state.place(puzzle.starts.length, cursor),
      f: () => marker && this.state.stroke(undefined, cursor, marker),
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

  turn(by: 1 | -1): boolean {
    const reveals = by > 0 && this.host.session.view.reveal === 'on';
    if (reveals) this.host.session.show({ reveal: 'off' });
    return reveals;
  }

  /** Walks the selected piece along its route. */
  startReplay(): void {
    const { points } = this.state.route();
    if (points) this.replay = { clock: new Replay(points.length - 1), of: points };
    this.state.hold(undefined);
  }

  update(): void {
    if (this.replay && this.replay.of !== this.state.route().points) this.replay = undefined;
  }

  marks(stage: Stage): Shape[] {
    return [
      ...exploreMarks(stage, this.state, this.replay?.clock.progress()),
      ...(this.marker?.marks(stage) ?? []),
    ];
  }

  /** `offered` takes the place of the question's own tools. */
  tools(offered = this.state.tools): unknown {
    const { session, language, editable, hasControls } = this.host;
    if (!editable || !hasControls) return undefined;
    const [say, common] = [translator(language), boardTranslator(language)];
    const name = (tool: Tool): unknown => [icon(ICONS[tool]), tool === 'obstacle' ? common(tool) : say(tool)];
    const hasMark = this.state.tool === 'mark' || this.markTool;
    const tools: readonly Tool[] = hasMark ? [...offered, 'mark'] : offered;
    const buttons =
      (): TemplateResult => html`${choices(say('tools'), tools, this.state.tool, name, (tool) => this.state.setTool(tool))}
      <div class="cluster ${session.canUndo || session.canRedo ? '' : 'unused'}">
        ${iconButton(ICONS.undo, common('undo'), () => session.undo(), session.canUndo)}
        ${iconButton(ICONS.redo, say('redo'), () => session.redo(), session.canRedo)}
      </div>`;
    return steady(
      session,
      [this, language, `${tools}`, this.state.tool, session.canUndo, session.canRedo],
      buttons,
    );
  }

  panel(): TemplateResult {
    const note = this.note();
    return html`${this.answer()}${note ? html`<p class="note" part="note">${note}</p>` : ''}`;
  }

  essentials(): unknown {
    return this.host.session.view.reveal === 'on' ? this.answer() : '';
  }

  /** The button for an answer that waits for a press. */
  revealButton(): TemplateResult {
    const { host } = this;
    const reveal = (): void => {
      host.session.show({ reveal: 'off' });
      host.focus();
    };
    return button(translator(host.language)('reveal'), reveal, true, 'primary reveal');
  }

  private answer(): TemplateResult | undefined {
    const { session, language } = this.host;
    const { solution } = session;
    if (session.view.reveal === 'on') return html`<p class="answer" part="answer">${this.revealButton()}</p>`;
    if (session.isFlagless) return undefined;
    const lone =
      solution && headline(language, session.puzzle, solution, (point) => pointName(session, point));
    const parts = lone
      ? [lone.large, lone.small].filter(Boolean)
      : solution
        ? raceParts(language, solution)
        : ['…'];
    // Beside somebody's route, a bare count would seem to be that route's.
    const isBesidePath =
      !!session.view.path && session.puzzle.goals.length > 0 && !solution?.results[0]?.reason;
    const lead = translator(language)(session.puzzle.goals.length > 1 ? 'best' : 'fewest');
    const strong = lone ? 0 : parts.length - 1;
    return html`<p class="answer" part="answer">${isBesidePath ? lead : ''}${parts.map((part, i) =>
      i === strong ? html`<b>${part}</b> ` : html`<span>${part}</span> `,
    )}</p>`;
  }

  /** Why the last action did nothing, or what the piece in hand can do. */
  note(): string {
    const { session, language, editable } = this.host;
    const { refusal, held } = this.state;
    const say = translator(language);
    if (refusal)
      return boardTranslator(language)(refusal, session.core.shapeOf(session.puzzle.question).mostGoals);
    if (held === undefined) return '';
    const moves = this.state.moves() ?? [];
    const hobbled = moves.filter(({ blocker }) => blocker);
    const blockers = new Set(hobbled.map(({ blocker }) => pointName(session, blocker as Point)));
    const named = [...blockers].slice(0, MOST_BLOCKERS_NAMED + 1).fill('…', MOST_BLOCKERS_NAMED);
    // A phone has room for two lines, so a hobbled leap takes the place of what to do next.
    return joinSentences(
      language,
      editable && blockers.size === 0 && say('held', placedName(language, session.puzzle, held)),
      moves.length > 0 && say('leaps', moves.filter(({ verdict }) => verdict === 'legal').length),
      blockers.size > 0 &&
        say('hobbledBy', named.join(boardTranslator(language)('comma')), hobbled.length, blockers.size),
    );
  }

  help(): string {
    const { language } = this.host;
    const say = translator(language);
    const keys = (['move', 'flag', 'source'] as const).filter((tool) => this.state.tools.includes(tool));
    return joinSentences(language, this.leapsText(), say('keys'), ...keys.map((tool) => say(`keys.${tool}`)));
  }

  describe(point: Point): string {
    const { session, language } = this.host;
    const { placement: puzzle, shownView: view } = session;
    if (hasObstacle(puzzle.board, point) || view.reveal === 'on')
      return contentsText(language, puzzle, point);
    const answer = this.state.question.describe(session, point, language);
    return contentsText(language, puzzle, point, answer ?? boardTranslator(language)('working'));
  }

  gifs(): GifOffer[] {
    return [routeGif(this.host)];
  }

  summary(): string {
    const { session, language } = this.host;
    const { solution } = session;
    if (session.view.reveal === 'on') return this.note() || translator(language)('waits');
    const answer = solution && !session.isFlagless && answerText(language, session, solution);
    return this.note() || joinSentences(language, verdictText(session, language), answer);
  }

  /** The leaps that the figure shows, for a screen reader. */
  private leapsText(): string {
    const { session, language } = this.host;
    const leaps = this.state.leaps() ?? [];
    const name = (point: Point): string => pointName(session, point);
    const common = boardTranslator(language);
    const legal = leaps.filter(({ verdict }) => verdict === 'legal').map(({ to }) => name(to));
    return joinSentences(
      language,
      leaps.length > 0 && translator(language)('leapsTo', legal.length, legal.join(common('comma'))),
      ...leaps.map(({ to, blocker }) => blocker && common('hobbled', name(to), name(blocker))),
    );
  }
}

export default {
  create: (host: ModeHost) => new ExploreMode(host),
  picture: (stage, session) => exploreMarks(stage, new Explore(session)),
  pictureNotes,
  frames(session, language) {
    const answer = drawnAnswer(session, language);
    return answer ? routeFrames(session, answer) : [];
  },
  panelHeight: 80,
} satisfies ModeDefinition;
