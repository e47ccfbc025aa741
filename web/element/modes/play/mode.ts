// A puzzle to solve by hand, new puzzles, and the link that challenges a friend.

import files from 'messages:./messages';
import { html, type TemplateResult } from 'lit-html';
import { catalog, joinSentences } from '../../../i18n/catalog.ts';
import { pointName } from '../../../scene/figure-text.ts';
import { puzzleMarks } from '../../../scene/picture.ts';
import { alongRoute } from '../../../scene/routes.ts';
import { DEFAULT_VIEW, withoutDefaults } from '../../../state/defaults.ts';
import type { Opening } from '../../../state/session.ts';
import type { Core } from '../../../wasm/core.ts';
import { isRestarting, problemOf } from '../../../wasm/problems.ts';
import type { BoardData, Point, PuzzleData, StartResult } from '../../../wasm/types.ts';
import { button, choices, copyText, figure, remark } from '../../controls.ts';
import type { GameExtras } from '../../game/marks.ts';
import { GameMode } from '../../game/mode.ts';
import { Game } from '../../game/state.ts';
import type { ModeDefinition, ModeHost } from '../../mode.ts';
import { Replay } from '../../replay.ts';
import { boardTranslator, reasonText } from '../../sentences.ts';
import { siteHome } from '../../source.ts';
import type en from './messages/en.json';
import css from './style.css?text';

const translator = catalog<typeof en>(files);

/** The fewest and the most moves. */
const DIFFICULTIES = { easy: [3, 5], medium: [6, 8], hard: [9, 12] } as const;
type Difficulty = keyof typeof DIFFICULTIES;

const USUAL = { rows: 10, cols: 9, piece: 'horse' };

/** Keeps the piece and the size where they suit a puzzle and fit a phone, and otherwise takes a horse on 10×9. */
function newPuzzle(core: Core, { rows, cols, piece }: BoardData, difficulty: Difficulty): PuzzleData {
  const [fewest, most] = DIFFICULTIES[difficulty];
  const seed = Math.floor(Math.random() * 2 ** 32);
  const steps = fewest + (seed % (most - fewest + 1));
  if ([rows, cols].every((side) => side >= 8 && side <= 12)) {
    try {
      return core.generate({ rows, cols, piece, steps }, BigInt(seed));
    } catch (error) {
      if (isRestarting(error)) throw error;
      problemOf(error);
    }
  }
  return core.generate({ ...USUAL, steps }, BigInt(seed));
}

/** The link that sends a puzzle to a friend. */
class Challenge {
  private isCopied = false;
  private readonly field = Object.assign(document.createElement('input'), { readOnly: true });

  constructor(private readonly host: ModeHost) {}

  reset(): void {
    this.isCopied = false;
  }

  /** With no site to point at, the bare link still opens when it is pasted into any copy of the app. */
  template(): TemplateResult | undefined {
    const { session, language } = this.host;
    const { board, starts, goal } = session.puzzle;
    const { coords, look, start } = session.view;
    const view = withoutDefaults({ ...DEFAULT_VIEW, mode: 'play', coords, look, start });
    const link = session.queries.ask('challenge', 'link', board, starts, goal, view).value;
    if (!link) return undefined;
    const say = translator(language);
    this.field.value = siteHome.address ? `${siteHome.address}#${link}` : link;
    return html`<div class="challenge"><label>${say(siteHome.address ? 'challenge' : 'bareChallenge')}${this.field}</label>
      ${button(say(this.isCopied ? 'copied' : 'copy'), () => this.copy(), true, 'primary')}</div>`;
  }

  private async copy(): Promise<void> {
    this.isCopied = await copyText(this.field.value, this.field);
    if (this.isCopied) this.host.announce(translator(this.host.language)('copied'));
  }
}

const LEVELS = Object.keys(DIFFICULTIES) as Difficulty[];
/** A longer answer is only drawn. */
const MOST_POINTS_NAMED = 30;

class PlayMode extends GameMode {
  private readonly challenge = new Challenge(this.host);
  private difficulty: Difficulty = 'medium';
  /** The puzzles that "New puzzle" replaced. */
  private readonly earlier: Opening[] = [];
  private wantsHint = false;
  private revealed?: { replay?: Replay };

  override get animating(): boolean {
    return super.animating || !!this.revealed?.replay?.isRunning;
  }

  protected override get isOpen(): boolean {
    return super.isOpen && !this.revealed;
  }

  protected override get hasGivenUp(): boolean {
    return !!this.revealed;
  }

  private get best(): StartResult | undefined {
    const { solution, view } = this.host.session;
    return solution?.results[view.start];
  }

  private get hint(): Point | undefined {
    return this.wantsHint ? this.game.review(0)?.next : undefined;
  }

  /** A game under way keeps its piece, whichever was selected in another mode meanwhile. */
  override update(): void {
    super.update();
    const { session } = this.host;
    const playing = session.puzzle.starts.indexOf(this.game.puzzle.starts[0] as Point);
    if (playing === session.view.start) return;
    if (this.game.count(0) > 0) session.show({ start: playing });
    else this.takeUpGame();
  }

  override key(name: string): boolean {
    if (name !== 'h') return super.key(name);
    this.askForHint();
    return true;
  }

  heading(): string {
    const { best } = this;
    const say = translator(this.host.language);
    if (!best) return '…';
    return best.reason
      ? say('impossible')
      : say(this.game.mover === undefined ? 'arrived' : 'task', best.steps);
  }

  panel(): TemplateResult {
    const { game, best, revealed, isOpen, host } = this;
    const say = translator(host.language);
    const count = game.count(0);
    const hasArrived = game.mover === undefined;
    const canReveal = !revealed && Boolean(best?.route) && !(hasArrived && count === best?.steps);
    const [undo, restart] = this.undoAndRestart(count > 0 || Boolean(revealed));
    const [news, tone] = this.remarkOnMove();
    const deal = host.editable
      ? button(say('new'), () => this.deal(this.difficulty), true, hasArrived ? 'primary' : '')
      : '';
    return html`<div class="score">${figure(count, hasArrived ? boardTranslator(host.language)('inAll', count) : say('soFar', count))}${deal}</div>
      <div class="row">${undo}${button(say('hint'), () => this.askForHint(), isOpen && !game.isStranded(0))}${restart}
        ${button(say(hasArrived ? 'reveal' : 'giveUp'), () => this.reveal(), canReveal)}</div>
      ${remark(news || joinSentences(host.language, say('howTo'), this.rule()), tone)}
      ${hasArrived ? this.challenge.template() : ''}
      ${host.editable ? this.generator() : ''}`;
  }

  summary(): string {
    const { game, host } = this;
    const place = translator(host.language)('at', pointName(host.session, game.position(0)), game.count(0));
    return (
      this.remarkOnMove()[0] || joinSentences(host.language, game.count(0) === 0 && this.heading(), place)
    );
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
    return { answer, places: [alongRoute(answer, progress ?? answer.length - 1)] };
  }

  private remarkOnMove(): [text: string, tone?: 'good' | 'bad'] {
    const { game, best, hint, host } = this;
    const say = translator(host.language);
    const count = game.count(0);
    if (this.revealed && best?.route) {
      const names = best.route.slice(0, MOST_POINTS_NAMED + 1).map((point) => pointName(host.session, point));
      return [say('answer', names.fill('…', MOST_POINTS_NAMED).join(' → '))];
    }
    if (game.mover === undefined && best)
      return count === best.steps ? [say('perfect', count), 'good'] : [say('slower', count, best.steps)];
    if (game.refused) return [this.refusal(), 'bad'];
    if (best?.reason) return [reasonText(host.language, best.reason), 'bad'];
    if (game.isStranded(0)) return [say('stranded'), 'bad'];
    return [hint ? say('try', pointName(host.session, hint)) : ''];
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

  private open(opening: Opening): void {
    this.host.session.open(opening);
    this.host.showTask();
  }

  private deal(difficulty: Difficulty): void {
    const { core, puzzle, view } = this.host.session;
    const dealt = newPuzzle(core, puzzle.board, difficulty);
    this.difficulty = difficulty;
    this.earlier.push({ puzzle, view });
    this.open({ puzzle: dealt });
  }

  private generator(): TemplateResult {
    const { earlier } = this;
    const say = translator(this.host.language);
    const name = (level: Difficulty): TemplateResult =>
      html`${say(level)} <small>${say('range', ...DIFFICULTIES[level])}</small>`;
    const choose = (level: Difficulty): unknown => level === this.difficulty || this.deal(level);
    return html`<div class="more">${say('difficulty')}${choices(say('difficulty'), LEVELS, this.difficulty, name, choose)}
      ${earlier.length > 0 ? button(say('earlier'), () => this.open(earlier.pop() as Opening)) : ''}</div>`;
  }
}

export default {
  create: (host: ModeHost) => new PlayMode(host),
  picture: puzzleMarks,
  panelHeight: 380,
  css,
} satisfies ModeDefinition;
