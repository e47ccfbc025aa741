// What a mode is, and what it may use.

import { html, type TemplateResult } from 'lit-html';
import type { Language, MessageFiles } from '../i18n/catalog.ts';
import { type GifFrame, puzzleMarks } from '../scene/picture.ts';
import type { Shape } from '../scene/shapes.ts';
import type { Stage } from '../scene/stage.ts';
import type { PuzzleText } from '../state/edits.ts';
import type { ModeTraits } from '../state/mode-traits.ts';
import type { Session } from '../state/session.ts';
import type { Point } from '../wasm/types.ts';
import { remark } from './controls.ts';
import type { Motion } from './game/motion.ts';
import type { PuzzleGame } from './game/puzzle-state.ts';
import type { Score } from './game/score.ts';
import type { Game } from './game/state.ts';
import type { Projector } from './projector.ts';
import type { FinishDetail, StepDetail } from './public.ts';
import { boardTranslator, contentsText } from './sentences.ts';

/** What the site adds to a game. */
export interface GameFrame {
  /** The task, with the way back and a title. */
  heading(task: string): TemplateResult;
  /** A puzzle from a collection, which has no random successor. */
  isFixed?: boolean;
  /** Its author has chosen whether it has dots. */
  fixesDots?: boolean;
  /** A level's own sentence, in place of the usual instructions. */
  note?: string;
  /** Once it is over: what to do next. It leads the panel. */
  ending?: TemplateResult;
  /** In a game with stones: buttons for the mode's row, choices to go under it, and a line above the task. */
  controls?: { actions: unknown; more?: unknown; title?: string };
}

/** What a mode may use. `session.changed()` has everything shown again. */
export interface ModeHost {
  readonly session: Session;
  readonly language: Language;
  readonly editable: boolean;
  readonly hasControls: boolean;
  readonly frame?: GameFrame;
  /** Where the site is, for links to it. Missing if that is not known. */
  readonly siteAddress?: string;
  readonly projector: Projector;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Gives the keyboard to the board, when the button that had it goes away. */
  focus(): void;
  /** Scrolls up to the heading, if it is out of view. */
  showTask(): void;
}

export type ModeNews = ['tiaoma-step', StepDetail] | ['tiaoma-finish', FinishDetail];

/** An animation that the site can save. */
export interface GifOffer {
  /** For the file's name. */
  name: string;
  label: string;
  /** Missing while there is nothing to show. */
  frames?: () => GifFrame[];
  /** The longer steps that the frames take, if those that the reader chose would make too many. */
  longerSteps?: () => 'point' | 'layer' | 'layers' | undefined;
}

/** The default export of a mode's `declaration.ts`, which every page loads. */
export type ModeDeclaration = ModeTraits & {
  /** The sentence `name` of the mode's messages. */
  label: MessageFiles;
  /** The puzzle that the site opens the mode on, for a reader who has made no board. The default is the race. */
  starter?: PuzzleText;
  /** The site fetches a mode when it is first wanted. A build that is one script has them all inside. */
  load(): Promise<{ default: ModeDefinition }>;
};

/** The default export of a mode's `mode.ts`. */
export interface ModeDefinition {
  create(host: ModeHost): Mode;
  /** All that a PNG, an SVG or a preview of this mode may show. It must not give a challenge's answer away. */
  picture(stage: Stage, session: Session): Shape[];
  /** What that picture shows, in the sentences that go under it. */
  pictureNotes?(session: Session, language: Language): string[];
  /** The animation that leads to that picture, where there is no reader to choose one. It may be empty. */
  frames?(session: Session, language: Language): GifFrame[];
  /** Every game has this: one position of a replay, in which `motion` is the latest move's. */
  replayMarks?(stage: Stage, game: Game, motion: Motion | undefined): Shape[];
  /** Pixels that it needs above and below the board, for the height of an iframe. */
  panelHeight: number;
  css?: string;
}

/** What a page may ask of a puzzle or a contest. */
export interface GamePlay {
  readonly game: Game;
  /** The moves as a link has them, once the game is over. A puzzle is over only when it is solved. */
  readonly finishedMoves: string | undefined;
  /** The moves that can be watched now: a finished contest's, or those that a puzzle's link brought. */
  readonly replayMoves: string | undefined;
  restart(): void;
}

/** What a page may ask of a puzzle. */
export interface PuzzlePlay extends GamePlay {
  readonly game: PuzzleGame;
  /** Whether the answer is on the board, and the player has not solved it. */
  readonly hasGivenUp: boolean;
  /** Undefined until it is solved. */
  score(): Score | undefined;
}

/**
 * One way of using a board. The element turns pointers and keys into these calls. Only those, `update`,
 * `rendered` and `stop` may change anything: the rest is called at any time, and any number of times.
 */
export interface Mode {
  /** What can be dragged. A token is an index into this. */
  tokens(): readonly Point[];
  /** The token that the reader has chosen, which a finger need not land on exactly. */
  readonly selected?: number;
  /** Whether one finger draws on the board, instead of scrolling the page. */
  readonly paints?: boolean;
  /** Whether `marks` changes with time, and so needs every frame. */
  readonly animating?: boolean;
  /** A point chosen by a key of the mode's own, which stands in for the keyboard's cursor. */
  readonly aim?: Point;
  /** The keyboard's cursor returns to this point whenever it changes. */
  readonly anchor?: Point;
  /** Changes when another tap on the same point would do something else, so that a double tap is only one. */
  readonly tapMeaning?: string;
  /** Present in a mode whose kind is `puzzle` or `contest`. */
  readonly asGame?: GamePlay;
  /** Present in a mode whose kind is `puzzle`. */
  readonly asPuzzle?: PuzzlePlay;

  /** `near` is a token within a finger's reach of the tap. */
  tap(point: Point, near: number | undefined): void;
  drag?(token: number, to: Point): void;
  /** `from` is missing for a stroke's first point. */
  stroke?(from: Point | undefined, to: Point): void;
  /** Ends a drag or a stroke. It is not kept when the browser or a second finger took over. */
  release?(keep: boolean): void;
  pointAt?(point: Point | undefined): void;
  /** Takes a lower-case key name, after `mod+` if Ctrl or ⌘ is down. Returns whether it was used. */
  key?(name: string, cursor: Point): boolean;
  /** Goes on or back, for a presenter's clicker. Returns whether there was anywhere to go. */
  turn?(by: 1 | -1): boolean;
  /** Follows the session after each change, before anything is read. Timers start here. */
  update?(): void;
  /** May scroll its panel, which is now in the page. */
  rendered?(root: ParentNode): void;
  /** Stops timers, when the mode is left or the element removed. */
  stop?(): void;

  marks(stage: Stage): Shape[];
  /** The task, which comes before the board. */
  heading?(): string;
  /** Buttons for the bar under the board. */
  tools?(): unknown;
  panel(): TemplateResult;
  /** The part of the panel that the mode cannot do without, which is all that a bare board shows of it. */
  essentials(): unknown;
  /** The keys, for a screen reader. */
  help(): string;
  /** What is on a point, for the keyboard's cursor. */
  describe(point: Point): string;
  /** The state in a sentence, which is announced when the user changes it. */
  summary(): string;
  gifs?(): GifOffer[];
  /** What the page around may follow. It becomes an event whenever it changes. */
  news?(): ModeNews | undefined;
}

/** Stands in for a mode that is being fetched, or could not be. The mode before might give its answer away. */
export class PendingMode implements Mode {
  hasFailed = false;

  constructor(private readonly host: ModeHost) {}

  tokens = (): Point[] => [];
  tap = (): void => {};
  marks = (stage: Stage): Shape[] => puzzleMarks(stage, this.host.session);
  panel = (): TemplateResult => (this.hasFailed ? remark(this.summary(), 'bad') : html``);
  essentials = this.panel;
  help = (): string => '';
  describe = (point: Point): string => contentsText(this.host.language, this.host.session.placement, point);
  summary = (): string => (this.hasFailed ? boardTranslator(this.host.language)('partFailed') : '');
}
