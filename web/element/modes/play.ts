import { html, type TemplateResult } from 'lit-html';
import type { PuzzleData } from '../../engine/raw.ts';
import type { Point, StartResult } from '../../engine/types.ts';
import { alongRoute } from '../../scene/explore.ts';
import type { GameExtras } from '../../scene/game.ts';
import { Game } from '../../state/game.ts';
import { DIFFICULTIES, type Difficulty, newPuzzle } from '../../state/new-puzzle.ts';
import { Replay } from '../replay.ts';
import { reasonText } from '../sentences.ts';
import { Challenge } from './challenge.ts';
import { GameMode } from './game.ts';
import { button, choices, figure, pointName, remark, sayIn, sentences } from './parts.ts';

const LEVELS = Object.keys(DIFFICULTIES) as Difficulty[];
/** A longer answer is only drawn. */
const MOST_POINTS_NAMED = 30;

export class PlayMode extends GameMode {
  private readonly challenge = new Challenge(this.host);
  private difficulty: Difficulty = 'medium';
  /** The puzzles that "New puzzle" replaced. */
  private readonly earlier: PuzzleData[] = [];
  private wantsHint = false;
  private revealed?: { replay?: Replay };

  override get animating(): boolean {
    return super.animating || this.revealed?.replay !== undefined;
  }

  protected override get isOpen(): boolean {
    return super.isOpen && !this.revealed;
  }

  private get best(): StartResult | undefined {
    const { race, view } = this.host.session;
    return race?.results[view.start];
  }

  private get hint(): Point | undefined {
    return this.wantsHint ? this.game.review(0)?.next : undefined;
  }

  override key(name: string): boolean {
    if (name !== 'h') return super.key(name);
    this.askForHint();
    return true;
  }

  heading(): string {
    const { best } = this;
    const say = sayIn(this.host.language);
    if (!best) return '…';
    return best.reason
      ? say('impossible')
      : say(this.game.mover === undefined ? 'arrived' : 'task', best.steps);
  }

  panel(): TemplateResult {
    const { game, best, revealed, isOpen, host } = this;
    const say = sayIn(host.language);
    const count = game.count(0);
    const hasArrived = game.mover === undefined;
    const canReveal = !revealed && Boolean(best?.route) && !(hasArrived && count === best?.steps);
    const [undo, restart] = this.undoAndRestart(count > 0 || Boolean(revealed));
    const [news, tone] = this.news();
    return html`${figure(count, say(hasArrived ? 'inAll' : 'soFar', count))}
      ${remark(news || sentences(host, this.rule(), say('howTo')), tone)}
      ${hasArrived ? this.challenge.template() : ''}
      <div class="row">${undo}${button(say('hint'), () => this.askForHint(), isOpen && !game.isStranded(0))}${restart}
        ${button(say(hasArrived ? 'reveal' : 'giveUp'), () => this.reveal(), canReveal)}</div>
      ${host.editable ? this.generator() : ''}`;
  }

  summary(): string {
    const { game, host } = this;
    const place = sayIn(host.language)('at', pointName(host, game.position(0)), game.count(0));
    return this.news()[0] || sentences(host, game.count(0) === 0 && this.heading(), place);
  }

  protected newGame(): Game {
    return new Game(this.host.session, [this.host.session.start]);
  }

  protected override forget(): void {
    super.forget();
    this.wantsHint = false;
    this.revealed = undefined;
    this.challenge.reset();
  }

  /** While the answer shows, undo only puts it away. */
  protected override undo(): void {
    if (!this.revealed) super.undo();
    this.forget();
    this.host.session.changed();
  }

  protected override extras(): GameExtras {
    const { revealed } = this;
    const answer = revealed && this.best?.route;
    if (!answer) return { ...super.extras(), hint: this.hint };
    const progress = revealed.replay?.progress();
    if (progress === undefined) revealed.replay = undefined;
    return { answer, places: [alongRoute(answer, progress ?? answer.length - 1)] };
  }

  private news(): [text: string, tone?: 'good' | 'bad'] {
    const { game, best, hint, host } = this;
    const say = sayIn(host.language);
    const count = game.count(0);
    if (this.revealed && best?.route) {
      const names = best.route.slice(0, MOST_POINTS_NAMED + 1).map((point) => pointName(host, point));
      return [say('answer', names.fill('…', MOST_POINTS_NAMED).join(' → '))];
    }
    if (game.mover === undefined && best)
      return count === best.steps ? [say('perfect', count), 'good'] : [say('slower', count, best.steps)];
    if (game.refused) return [this.refusal(), 'bad'];
    if (best?.reason) return [reasonText(host.language, best.reason), 'bad'];
    if (game.isStranded(0)) return [say('stranded'), 'bad'];
    return [hint ? say('try', pointName(host, hint)) : ''];
  }

  private askForHint(): void {
    this.game.refused = undefined;
    this.wantsHint = true;
    this.host.session.changed();
  }

  private reveal(): void {
    this.forget();
    this.revealed = { replay: this.best?.steps ? new Replay(this.best.steps) : undefined };
    this.host.session.changed();
  }

  private open(puzzle: PuzzleData): void {
    this.host.session.edit(puzzle);
    this.host.showTask();
  }

  private generator(): TemplateResult {
    const { session, language } = this.host;
    const { earlier } = this;
    const say = sayIn(language);
    const deal = (difficulty: Difficulty): void => {
      this.difficulty = difficulty;
      earlier.push(session.puzzle);
      this.open(newPuzzle(session.core, session.puzzle.board, difficulty));
    };
    const back =
      earlier.length > 0 ? button(say('earlier'), () => this.open(earlier.pop() as PuzzleData)) : '';
    const name = (level: Difficulty): TemplateResult =>
      html`${say(level)} <small>${say('range', ...DIFFICULTIES[level])}</small>`;
    return html`<div class="more"><div class="row">${back}${button(say('new'), () => deal(this.difficulty))}</div>
      ${choices(say('difficulty'), LEVELS, this.difficulty, name, deal)}</div>`;
  }
}
