import type { TemplateResult } from 'lit-html';
import { samePoint } from '../../engine/points.ts';
import type { PuzzleData } from '../../engine/raw.ts';
import type { Point } from '../../engine/types.ts';
import { alongRoute } from '../../scene/explore.ts';
import { type GameExtras, gameMarks } from '../../scene/game.ts';
import type { Shape } from '../../scene/shapes.ts';
import type { Stage } from '../../scene/stage.ts';
import type { Game } from '../../state/game.ts';
import type { Host, Mode } from '../mode.ts';
import { prefersStillness } from '../replay.ts';
import { sayIn as sayCommon } from '../sentences.ts';
import { button, contents, pointName, sayIn } from './parts.ts';

const GLIDE_MS = 220;

/** What play and race share: moving a piece by tap, drag or keys, and saying why a move was refused. */
export abstract class GameMode implements Mode {
  aim?: Point;
  private current?: { game: Game; of: PuzzleData; start: number };
  private carried?: Point;
  private glide?: { player: number; began: number };

  constructor(protected readonly host: Host) {}

  /** Another puzzle, or another choice of start, is a new game. */
  protected get game(): Game {
    const { puzzle, view } = this.host.session;
    if (this.current?.of !== puzzle || this.current.start !== view.start) {
      this.forget();
      this.current = { game: this.newGame(), of: puzzle, start: view.start };
    }
    return this.current.game;
  }

  get animating(): boolean {
    return this.glide !== undefined;
  }

  get anchor(): Point {
    return this.tokens()[0] ?? this.game.position(0);
  }

  /** Whether a person may move now. */
  protected get isOpen(): boolean {
    const { mover } = this.game;
    return mover !== undefined && !this.game.isComputer(mover);
  }

  protected abstract newGame(): Game;
  abstract heading(): string;
  abstract panel(): TemplateResult;
  abstract summary(): string;

  tokens(): readonly Point[] {
    return this.isOpen ? [this.game.position(this.game.mover as number)] : [];
  }

  tap(point: Point): void {
    if (this.isOpen) this.move(this.aim ?? point, true);
  }

  drag(_token: number, to: Point): void {
    this.carried = to;
    this.host.session.changed();
  }

  release(keep: boolean): void {
    const { carried } = this;
    this.carried = undefined;
    if (keep && carried && this.isOpen) this.move(carried, false);
  }

  pointAt(): void {
    if (this.aim) this.host.session.changed();
    this.aim = undefined;
  }

  key(name: string): boolean {
    if (name === 'n') this.aimAtNext();
    else if (name === 'u' || name === 'backspace' || name === 'mod+z') this.undo();
    else if (name === 'r') this.restart();
    else return false;
    return true;
  }

  marks(stage: Stage): Shape[] {
    return gameMarks(stage, this.game, this.host.session.view.look, this.extras());
  }

  help(): string {
    return sayIn(this.host.language)('game.keys');
  }

  describe(point: Point): string {
    const { game, host } = this;
    const starts = game.players.map((player) => game.position(player));
    const isLegal = this.legal().some((to) => samePoint(to, point));
    return contents(host, { ...game.puzzle, starts }, point, isLegal && sayIn(host.language)('legal'));
  }

  /** Drops whatever belonged to the position before. */
  protected forget(): void {
    this.aim = this.carried = this.glide = undefined;
  }

  protected move(to: Point, glides: boolean): void {
    const { game } = this;
    if (game.move(to)) {
      this.forget();
      if (glides && !prefersStillness())
        this.glide = { player: game.last as number, began: performance.now() };
    }
    this.host.session.changed();
  }

  protected undo(): void {
    this.game.undo();
    this.forget();
    this.host.session.changed();
  }

  protected restart(): void {
    this.current = undefined;
    this.host.session.changed();
  }

  protected extras(): GameExtras {
    const { game, glide, carried } = this;
    const places = game.players.map((player) => game.position(player));
    const share = glide ? (performance.now() - glide.began) / GLIDE_MS : 1;
    if (glide && share < 1) places[glide.player] = alongRoute(game.walk(glide.player).slice(-2), share);
    else this.glide = undefined;
    if (carried) places[game.mover as number] = carried;
    return { places };
  }

  protected undoAndRestart(canUndo = this.game.last !== undefined): TemplateResult[] {
    const { language } = this.host;
    return [
      button(sayCommon(language)('undo'), () => this.undo(), canUndo),
      button(sayIn(language)('restart'), () => this.restart(), canUndo),
    ];
  }

  /** The rule that the last attempt broke, if it broke one. */
  protected refusal(): string {
    const { host } = this;
    const { refused } = this.game;
    const say = sayIn(host.language);
    if (!refused) return '';
    const to = pointName(host, refused.to);
    if (refused.blocker) return say('hobbled', to, pointName(host, refused.blocker));
    return say(refused.verdict ? 'onto-obstacle' : 'noLeap', to);
  }

  /** How the piece moves, for somebody who has never met it. */
  protected rule(): string {
    const { piece } = this.game.puzzle.board;
    const isKnown = piece === 'horse' || piece === 'knight' || piece === 'horse-elephant';
    return sayIn(this.host.language)(isKnown ? `rule.${piece}` : 'rule');
  }

  private legal(): Point[] {
    return this.isOpen
      ? this.game.moves().flatMap(({ to, verdict }) => (verdict === 'legal' ? [to] : []))
      : [];
  }

  private aimAtNext(): void {
    const legal = this.legal();
    this.aim = legal[(legal.findIndex((to) => samePoint(to, this.aim)) + 1) % legal.length];
    this.host.session.changed();
  }
}
