import { html, nothing, type TemplateResult } from 'lit-html';
import { joinSentences } from '../../../i18n/catalog.ts';
import type { Shape } from '../../../scene/shapes.ts';
import type { Stage } from '../../../scene/stage.ts';
import { hasPieces, tokensOf } from '../../../state/edits.ts';
import type { Session } from '../../../state/session.ts';
import { STRIDES, type Stride } from '../../../wasm/bindings.ts';
import type { Algorithm, Point, View } from '../../../wasm/types.ts';
import { button, choices, ICONS, icon, iconButton, remark, steady, toggle } from '../../controls.ts';
import type { GifOffer, Mode, ModeDefinition, ModeHost, ModeNews } from '../../mode.ts';
import { boardTranslator, contentsText } from '../../sentences.ts';
import { ExploreMode, routeGif } from '../explore/mode.ts';
import { CodeView } from './code/view.ts';
import { paneMarks } from './marks.ts';
import { narrate, score } from './narration.ts';
import { colourKey, countHeadline, headline, labelText, select, waitingView } from './panel.ts';
import { frames, pictureNotes } from './picture.ts';
import { longerGifSteps, Playback, searchFrames, usualStride } from './playback.ts';
import { algorithmsOf, type Recording, type Timeline, TRACE_TOPICS, timelineOf } from './recording.ts';
import { refusalText, unsearchedMarks } from './refusal.ts';
import css from './style.css?text';
import { type Clock, player, transport } from './transport.ts';
import { searchTranslator, translatorFor } from './words.ts';

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const SCREEN = 'M3 4h18v12H3zM12 16v4M8 20h8';
/** Past the end of any search, which means its end. */
const END = 999_999_999;

class SearchMode implements Mode, Clock {
  private chosenStride?: Stride;
  /** Off until it is pressed, whichever tool Explore begins with, since a tap here goes to a step. */
  private hasObstacleTool = false;
  /** Missing while a large board is being traced. */
  private timeline?: Timeline;
  /** Where the clock is kept during the drag or stroke under way. */
  private gestureStep?: number;
  readonly playback: Playback;
  private readonly code: CodeView;
  /** The board is edited as in Explore. */
  private readonly editor: ExploreMode;

  constructor(private readonly host: ModeHost) {
    this.playback = new Playback(host.session, (stops) => this.advance(stops));
    this.code = new CodeView(host);
    this.editor = new ExploreMode(host);
  }

  private get stride(): Stride {
    return this.chosenStride ?? usualStride(this.host.session);
  }

  get end(): number | undefined {
    return this.timeline?.end;
  }

  get step(): number {
    return Math.min(this.host.session.view.step, this.timeline?.end ?? 0);
  }

  /** An author's figure of one search stays as it was made. */
  private get isEditable(): boolean {
    const { editable, hasControls, session } = this.host;
    return editable && (hasControls || session.panes > 1);
  }

  get paints(): boolean {
    return this.isEditable && this.hasObstacleTool;
  }

  tokens(): readonly Point[] {
    return this.isEditable && !this.paints ? tokensOf(this.host.session.puzzle) : [];
  }

  /** Goes to the step that finds this point. */
  tap(point: Point): void {
    if (this.paints) {
      this.keepingStep(() => this.editor.tap(point, undefined));
      return;
    }
    const step = this.timeline?.recordings.map((one) => one.stepFinding(point)).find((found) => found >= 0);
    if (step !== undefined) this.go(step);
  }

  drag(token: number, to: Point): void {
    this.keepingStep(() => this.editor.drag(token, to));
  }

  stroke(from: Point | undefined, to: Point): void {
    this.keepingStep(() => this.editor.stroke(from, to));
  }

  release(keep: boolean): void {
    this.keepingStep(() => this.editor.release(keep));
  }

  key(name: string, cursor: Point): boolean {
    if (name === 'n' || name === 'b') this.turn(name === 'n' ? 1 : -1);
    else if (name === 'p') this.toggle();
    else if (name === 'r') this.go(0);
    else if (this.isEditable && /^([xsgf]|mod\+(shift\+)?[zy])$/.test(name))
      this.keepingStep(() => this.editor.key(name, cursor));
    else return false;
    return true;
  }

  turn(by: 1 | -1): boolean {
    const { step, timeline } = this;
    const next = timeline?.[by > 0 ? 'after' : 'before'](step, this.stride);
    if (next !== undefined) this.go(next);
    return next !== step;
  }

  update(): void {
    const { session } = this.host;
    if (this.playback.isPlaying && this.timeline?.first.puzzle !== session.puzzle) this.playback.pause();
    this.timeline = timelineOf(session, this.timeline);
  }

  rendered(root: ParentNode): void {
    this.code.scrollToLit(root);
  }

  stop(): void {
    this.playback.pause();
    this.timeline = undefined;
    for (const topic of TRACE_TOPICS) this.host.session.queries.forget(topic);
  }

  marks(stage: Stage): Shape[] {
    if (!this.timeline) return unsearchedMarks(stage, this.host.session);
    return paneMarks(stage, this.timeline, this.step, this.stride === 'leap');
  }

  /** The choices stay while a large board is being traced, so that they keep the focus. */
  panel(): TemplateResult {
    const { timeline, step, stride } = this;
    const { language, session, projector } = this.host;
    const { panes, view } = session;
    const refusal = refusalText(language, session);
    if (refusal)
      return html`${remark(refusal)}${this.isEditable ? html`<div class="settings"><div class="row">${this.editTools()}</div></div>` : nothing}`;
    const sides = (one: (recording: Recording) => unknown): TemplateResult =>
      html`<div class="sides">${timeline?.recordings.map(one)}</div>`;
    const caption = html`<p class="caption">${searchTranslator(language)('step', step, timeline?.end ?? '…')}</p>`;
    const asked = [language, session.puzzle.question, view.algorithm, view.compare, panes];
    const chooser = (field: 'algorithm' | 'compare'): unknown =>
      steady(session, asked, () => this.chooser(field));
    return html`${colourKey(language, timeline)}<div class="sides headline">${chooser('algorithm')}${panes > 1 ? chooser('compare') : caption}</div>
      ${sides((one) => (panes > 1 ? countHeadline : headline)(language, one, step))}
      ${transport(this.host, this)}
      ${sides((one) => remark(narrate(language, one, step, stride)))}
      ${steady(session, [...asked, ...this.chosen], () => this.settings())}
      ${sides((one) => waitingView(language, one, step, projector.isOn))}
      ${timeline && panes === 1 && view.code !== 'none' ? this.code.template(timeline.first, step) : nothing}`;
  }

  essentials(): unknown {
    const { language, session } = this.host;
    const refusal = refusalText(language, session);
    return refusal ? remark(refusal) : html`${colourKey(language, this.timeline)}${player(this.host, this)}`;
  }

  help(): string {
    const { language } = this.host;
    const say = this.timeline ? translatorFor(language, this.timeline.first) : searchTranslator(language);
    return joinSentences(language, say('keys'), this.isEditable && say('editKeys'));
  }

  describe(point: Point): string {
    const { language, session } = this.host;
    const texts = this.timeline?.recordings.map((one) => labelText(language, one, one.at(this.step), point));
    return contentsText(language, session.puzzle, point, texts?.join(boardTranslator(language)('comma')));
  }

  summary(): string {
    const { step, stride } = this;
    const { language, session } = this.host;
    const texts = this.timeline?.recordings.flatMap((one) => [
      session.panes > 1 && score(language, one, step) + boardTranslator(language)('stop'),
      narrate(language, one, step, stride),
    ]);
    return joinSentences(language, ...(texts ?? [refusalText(language, session)]));
  }

  news(): ModeNews | undefined {
    const { timeline, step } = this;
    if (!timeline) return undefined;
    const line = this.code.listing(timeline.first).litLine(timeline.first.at(step)) + 1;
    return ['tiaoma-step', { step, steps: timeline.end, line }];
  }

  gifs(): GifOffer[] {
    const { timeline, host } = this;
    const frames = timeline && (() => searchFrames(host.language, timeline, this.stride));
    const longerSteps = timeline && (() => longerGifSteps(timeline, this.stride));
    const search = { name: 'search', label: searchTranslator(host.language)('gif'), frames, longerSteps };
    return hasPieces(host.session.puzzle) ? [search, routeGif(host)] : [search];
  }

  go(step: number): void {
    this.playback.pause();
    this.host.session.show({ step });
  }

  /**
   * After a change of board or of algorithm, the clock stays where it was, or at the end if it was there.
   * A drag decides that once, since it may pass over boards whose whole search is shorter.
   */
  private keepingStep(change: () => unknown): void {
    const { session } = this.host;
    if (this.playback.isPlaying) this.playback.pause();
    const isAtEnd = this.step > 0 && this.step === this.timeline?.end;
    const step = this.gestureStep ?? (isAtEnd ? END : session.view.step);
    change();
    this.gestureStep = session.inGesture ? step : undefined;
    session.show({ step });
  }

  private choose(view: View): void {
    this.keepingStep(() => this.host.session.show(view));
  }

  private advance(stops: number): boolean {
    const { timeline } = this;
    let { step } = this;
    if (!timeline) return false;
    for (let made = 0; made < stops; made++) step = timeline.after(step, this.stride);
    this.host.session.show({ step });
    return step < timeline.end;
  }

  toggle(): void {
    if (this.playback.isPlaying) this.playback.pause();
    else {
      if (this.step === this.timeline?.end) this.go(0);
      this.playback.play();
    }
  }

  private chooser(field: 'algorithm' | 'compare'): TemplateResult {
    const { session, language } = this.host;
    const say = searchTranslator(language);
    const label = say(field === 'compare' ? 'compared' : field);
    const chosen = algorithmsOf(session)[field === 'compare' ? 1 : 0] as Algorithm;
    const offered = session.core.searchesFor(session.puzzle.question);
    if (offered.length === 1) return html`<p class="only">${say(chosen)}</p>`;
    return select(label, offered, chosen, say, (name) => this.choose({ [field]: name }));
  }

  /** What the settings show, besides the searches. */
  private get chosen(): unknown[] {
    const { session, projector } = this.host;
    return [
      this.stride,
      this.playback.speed,
      this.isEditable,
      this.paints,
      session.canUndo,
      projector.canOpen,
    ];
  }

  private settings(): TemplateResult {
    const { playback } = this;
    const { session, language, projector } = this.host;
    const say = searchTranslator(language);
    const setStride = (stride: Stride): void => {
      this.chosenStride = stride;
      session.changed();
    };
    const project = (): void => {
      projector.open();
      this.host.focus();
    };
    const [first] = algorithmsOf(session);
    const rival = session.core.searchesFor(session.puzzle.question).find((other) => other !== first);
    return html`<div class="settings">
      <div class="row">${choices(say('stride'), STRIDES, this.stride, (one) => say(`by.${one}`), setStride)}
        ${select(
          say('speed'),
          SPEEDS,
          playback.speed,
          (speed) => `${speed}×`,
          (speed) => Object.assign(playback, { speed }),
        )}</div>
      <div class="row">${rival ? toggle(say('compare'), session.panes > 1, (isOn) => this.choose({ compare: isOn ? rival : 'none' })) : nothing}
        ${this.isEditable ? this.editTools() : nothing}
        ${projector.canOpen ? button([icon(SCREEN), say('projector')], project, true, 'project') : nothing}</div>
    </div>`;
  }

  private editTools(): TemplateResult {
    const { session, language } = this.host;
    const say = boardTranslator(language);
    const setTool = (isOn: boolean): void => {
      this.hasObstacleTool = isOn;
      this.editor.state.setTool(isOn ? 'obstacle' : undefined);
    };
    return html`${toggle([icon(ICONS.obstacle), say('obstacle')], this.paints, setTool)}
      ${iconButton(ICONS.undo, say('undo'), () => this.keepingStep(() => session.undo()), session.canUndo)}`;
  }
}

function stepPicture(stage: Stage, session: Session): Shape[] {
  const timeline = timelineOf(session);
  return timeline ? paneMarks(stage, timeline, session.view.step, true) : unsearchedMarks(stage, session);
}

export default {
  create: (host: ModeHost) => new SearchMode(host),
  picture: stepPicture,
  pictureNotes,
  frames,
  panelHeight: 800,
  css,
} satisfies ModeDefinition;
