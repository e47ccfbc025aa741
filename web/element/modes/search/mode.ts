import { html, nothing, type TemplateResult } from 'lit-html';
import { puzzleMarks } from '../../../scene/picture.ts';
import type { Shape } from '../../../scene/shapes.ts';
import type { Stage } from '../../../scene/stage.ts';
import type { Session } from '../../../state/session.ts';
import { STRIDES, type Stride } from '../../../wasm/bindings.ts';
import { indexOf } from '../../../wasm/points.ts';
import type { Point } from '../../../wasm/types.ts';
import { button, choices, ICONS, icon, iconButton, remark } from '../../controls.ts';
import type { GifOffer, Mode, ModeDefinition, ModeHost, ModeNews } from '../../mode.ts';
import { boardTranslator, contentsText } from '../../sentences.ts';
import { routeGif } from '../explore/mode.ts';
import { searchMarks } from './marks.ts';
import { codeView, headline, lineOf, narrate, queueView, searchTranslator } from './panel.ts';
import { longerGifSteps, Playback, searchFrames } from './playback.ts';
import { type Recording, recordingOf } from './recording.ts';
import css from './style.css?text';

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const [FIRST, LAST, PAUSE] = ['M6 5v14M18 5l-7 7 7 7', 'M18 5v14M6 5l7 7-7 7', 'M8 5v14M16 5v14'];

class SearchMode implements Mode {
  private chosenStride?: Stride;
  /** Missing while a large board is being traced. */
  private recording?: Recording;
  private readonly playback: Playback;

  constructor(private readonly host: ModeHost) {
    this.playback = new Playback(host.session, (stops) => this.advance(stops));
  }

  /** Until the reader chooses, the finest that gets somewhere on a board of this size. */
  private get stride(): Stride {
    const area = this.host.session.puzzle.board.obstacles.length;
    return this.chosenStride ?? (area <= 12 * 12 ? 'leap' : area <= 30 * 30 ? 'point' : 'layer');
  }

  private get step(): number {
    return Math.min(this.host.session.view.step, this.recording?.end ?? 0);
  }

  tokens(): readonly Point[] {
    return [];
  }

  /** Goes to the step that finds this point. */
  tap(point: Point): void {
    const step = this.recording?.queuedAt(point) ?? -1;
    if (step >= 0) this.go(step);
  }

  key(name: string): boolean {
    if (name === 'n' || name === 'b') this.stepBy(name === 'n' ? 'after' : 'before');
    else if (name === 'p') this.toggle();
    else if (name === 'r') this.go(0);
    else return false;
    return true;
  }

  update(): void {
    const { session } = this.host;
    if (this.recording?.puzzle === session.puzzle) return;
    if (this.playback.isPlaying) this.playback.pause();
    this.recording = recordingOf(session);
  }

  stop(): void {
    this.playback.pause();
    this.recording = undefined;
    this.host.session.queries.forget('trace');
  }

  marks(stage: Stage): Shape[] {
    const { recording } = this;
    const { session } = this.host;
    if (!recording) return puzzleMarks(stage, session);
    return searchMarks(stage, recording, recording.at(this.step), session.view.look, this.stride === 'leap');
  }

  panel(): TemplateResult {
    const { recording, host } = this;
    if (!recording) return html`${nothing}`;
    const now = recording.at(this.step);
    return html`<div class="headline">${headline(host, recording, now)}</div>${this.transport(recording)}${remark(this.summary())}${this.settings()}
      ${queueView(host, recording, now)}${codeView(host, recording, now)}`;
  }

  help(): string {
    return searchTranslator(this.host.language)('keys');
  }

  describe(point: Point): string {
    const { recording, host } = this;
    const { puzzle } = host.session;
    const moves = recording?.distances(recording.at(this.step)).steps[indexOf(puzzle.board, point)] ?? -1;
    const distance = boardTranslator(host.language)(recording?.isBackward ? 'toGoal' : 'fromStart', moves);
    return contentsText(
      host.language,
      puzzle,
      point,
      moves < 0 ? searchTranslator(host.language)('unseen') : distance,
    );
  }

  summary(): string {
    const { recording } = this;
    return recording ? narrate(this.host, recording, recording.at(this.step), this.stride) : '';
  }

  news(): ModeNews | undefined {
    const { recording, step } = this;
    if (!recording) return undefined;
    return ['tiaoma-step', { step, steps: recording.end, line: lineOf(recording, recording.at(step)) + 1 }];
  }

  gifs(): GifOffer[] {
    const { recording, host } = this;
    const frames = recording && (() => searchFrames(host, recording, this.stride));
    const longerSteps = recording && (() => longerGifSteps(recording, this.stride));
    return [
      { name: 'search', label: searchTranslator(host.language)('gif'), frames, longerSteps },
      routeGif(host),
    ];
  }

  private go(step: number): void {
    this.playback.pause();
    this.host.session.show({ step });
  }

  private stepBy(way: 'after' | 'before'): void {
    this.go(this.recording?.[way](this.step, this.stride) ?? 0);
  }

  private advance(stops: number): boolean {
    const { recording } = this;
    let { step } = this;
    if (!recording) return false;
    for (let made = 0; made < stops; made++) step = recording.after(step, this.stride);
    this.host.session.show({ step });
    return step < recording.end;
  }

  private toggle(): void {
    if (this.playback.isPlaying) this.playback.pause();
    else {
      if (this.step === this.recording?.end) this.go(0);
      this.playback.play();
    }
  }

  /** A scrub is a gesture too, and ends when the slider is let go. */
  private transport({ end }: Recording): TemplateResult {
    const { step, playback } = this;
    const { session, language } = this.host;
    const say = searchTranslator(language);
    const scrub = ({ target }: Event): void => {
      if (playback.isPlaying) playback.pause();
      session.beginGesture();
      session.show({ step: Number((target as HTMLInputElement).value) });
    };
    const letGo = (): unknown => playback.isPlaying || session.endGesture(true);
    const label = playback.isPlaying ? [icon(PAUSE), say('pause')] : [icon(ICONS.play), say('play')];
    return html`<div class="row">
        ${iconButton(FIRST, say('first'), () => this.go(0), step > 0)}
        ${iconButton(ICONS.back, say('back'), () => this.stepBy('before'), step > 0)}
        ${button(label, () => this.toggle(), true, 'primary')}
        ${iconButton(ICONS.next, say('next'), () => this.stepBy('after'), step < end)}
        ${iconButton(LAST, say('last'), () => this.go(end), step < end)}
      </div>
      <input type="range" max=${end} .value=${`${step}`} aria-label=${say('step', step, end)}
        @input=${scrub} @change=${letGo} @pointerup=${letGo} @blur=${letGo}>`;
  }

  private settings(): TemplateResult {
    const { playback, host } = this;
    const say = searchTranslator(host.language);
    const choose = (stride: Stride): void => {
      this.chosenStride = stride;
      host.session.changed();
    };
    const setSpeed = ({ target }: Event): void => {
      playback.speed = Number((target as HTMLSelectElement).value);
    };
    return html`<div class="row">${choices(say('stride'), STRIDES, this.stride, (one) => say(`by.${one}`), choose)}
      <select aria-label=${say('speed')} title=${say('speed')} @change=${setSpeed}>${SPEEDS.map(
        (speed) => html`<option value=${speed} .selected=${speed === playback.speed}>${speed}×</option>`,
      )}</select></div>`;
  }
}

function stepPicture(stage: Stage, session: Session): Shape[] {
  const recording = recordingOf(session);
  const { step, look } = session.view;
  return recording ? searchMarks(stage, recording, recording.at(step), look, true) : [];
}

export default {
  create: (host: ModeHost) => new SearchMode(host),
  picture: stepPicture,
  panelHeight: 690,
  css,
} satisfies ModeDefinition;
