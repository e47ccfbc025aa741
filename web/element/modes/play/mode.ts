// A puzzle to solve by hand, new puzzles, and the link that challenges a friend.

import files from 'messages:./messages';
import { html, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { catalog, joinSentences } from '../../../i18n/catalog.ts';
import { pointName } from '../../../scene/figure-text.ts';
import { puzzleMarks } from '../../../scene/picture.ts';
import { alongRoute } from '../../../scene/routes.ts';
import { DEFAULT_VIEW, withoutDefaults } from '../../../state/defaults.ts';
import { withClosingLeap } from '../../../state/questions.ts';
import type { Opening } from '../../../state/session.ts';
import { firstStops, samePoint, taskOf, toPoints } from '../../../wasm/points.ts';
import type { Point, Route, StartResult } from '../../../wasm/types.ts';
import { button, choices, copyText, figure, remark } from '../../controls.ts';
import { type GameExtras, leapReplayMarks } from '../../game/marks.ts';
import { PuzzleMode } from '../../game/puzzle-mode.ts';
import { gameTranslator, helpText, type Score, starRating } from '../../game/score.ts';
import type { ModeDefinition, ModeHost } from '../../mode.ts';
import { Replay } from '../../replay.ts';
import { boardTranslator, whyText } from '../../sentences.ts';
import { DEALS, DIFFICULTIES, type Difficulty, difficultyOf, KINDS, type Kind, newPuzzle } from './deals.ts';
import type en from './messages/en.json';
import css from './style.css?text';

const translator = catalog<typeof en>(files);

/** The link that sends a puzzle to a friend. */
class Challenge {
  private isCopied = false;
  private readonly field = createRef<HTMLInputElement>();

  constructor(private readonly host: ModeHost) {}

  reset(): void {
    this.isCopied = false;
  }

  /** With no site to point at, the bare link still opens when it is pasted into any copy of the app. */
  template(): TemplateResult | undefined {
    const { session, language, siteAddress } = this.host;
    const { puzzle } = session;
    const { coords, look, start, caption, faces, dots } = session.view;
    const view = withoutDefaults({
      ...DEFAULT_VIEW,
      mode: 'play',
      coords,
      look,
      start,
      caption,
      faces,
      dots,
    });
    const link = session.queries.ask('challenge', 'link', puzzle.board, taskOf(puzzle), view).value;
    if (!link) return undefined;
    const say = translator(language);
    const address = siteAddress ? `${siteAddress}#${link}` : link;
    return html`<div class="challenge"><label>${say(siteAddress ? 'challenge' : 'bareChallenge')}<input readonly .value=${address} ${ref(this.field)}></label>
      ${button(say(this.isCopied ? 'copied' : 'copy'), () => this.copy(address), true, 'primary')}</div>`;
  }

  private async copy(address: string): Promise<void> {
    this.isCopied = await copyText(address, this.field.value);
    if (this.isCopied) this.host.announce(translator(this.host.language)('copied'));
  }
}

/** A longer answer is only drawn. */
const MOST_POINTS_NAMED = 30;

class PlayMode extends PuzzleMode {
  private readonly challenge = new Challenge(this.host);
  /** The puzzles that "New puzzle" replaced. */
  private readonly earlier: Opening[] = [];
  /** Walks the piece along the answer, when that has just been asked for. */
  private replay?: Replay;

  override get animating(): boolean {
    return super.animating || !!this.replay?.isRunning;
  }

  protected override get isOpen(): boolean {
    return super.isOpen && !this.game.help.showsAnswer;
  }

  /** A hint is about the position. */
  protected get hintTopic(): string | undefined {
    return this.isOpen && !this.game.isStranded(0) ? this.game.record.moves : undefined;
  }

  protected get canReveal(): boolean {
    const { game, best } = this;
    const isPerfect = game.mover === undefined && game.count(0) === best?.steps;
    return !game.help.showsAnswer && !!best?.route && !isPerfect;
  }

  protected override get isFinished(): boolean {
    return super.isFinished || this.hasGivenUp;
  }

  private get best(): StartResult<Route> | undefined {
    const { solution, view } = this.host.session;
    return solution?.results[view.start];
  }

  /** A tour that the search gave up on may still exist, so it is played like any other. */
  private get isImpossible(): boolean {
    const reason = this.best?.reason;
    return !!reason && reason !== 'tour-unknown';
  }

  private get hint(): Point | undefined {
    return this.showsHint ? this.game.review(0)?.next : undefined;
  }

  private get kind(): Kind {
    return this.game.puzzle.question as Kind;
  }

  private get difficulty(): Difficulty | undefined {
    return difficultyOf(this.game.puzzle, this.best?.steps ?? 0);
  }

  private get answer(): Route | undefined {
    const route = this.game.help.showsAnswer && this.best?.route;
    return route ? withClosingLeap(this.game.puzzle, route) : undefined;
  }

  /** A game under way keeps its piece, whichever was selected in another mode meanwhile. */
  override update(): void {
    super.update();
    const { session } = this.host;
    const [playing] = this.game.startIndexes;
    if (playing === session.view.start) return;
    if (this.game.count(0) > 0) session.show({ start: playing });
    else this.takeUpGame();
  }

  heading(): string {
    const { best } = this;
    const say = translator(this.host.language);
    if (!best) return '…';
    const { goals, closed } = this.game.puzzle;
    if (this.isImpossible) return say(`impossible.${this.kind}`);
    if (this.game.mover === undefined) return say(`arrived.${this.kind}`);
    return say(closed ? 'task.closed' : `task.${this.kind}`, best.steps, goals.length);
  }

  panel(): TemplateResult {
    const { game, host } = this;
    const say = translator(host.language);
    const count = game.count(0);
    const hasArrived = game.mover === undefined;
    const [news, tone] = this.remarkOnMove();
    const canDeal = host.editable && !host.frame?.isFixed;
    const deal = canDeal ? button(say('new'), () => this.deal(), true, hasArrived ? 'primary' : '') : '';
    const score = this.score();
    const total = figure(
      count,
      hasArrived ? boardTranslator(host.language)('inAll', count) : say('soFar', count),
    );
    const note = remark(
      news ||
        host.frame?.note ||
        joinSentences(host.language, say(`howTo.${host.session.view.dots}`), this.rule()),
      tone,
    );
    // On a phone the remark is below the buttons and may be out of view, so the question takes the score's place.
    const question = this.question() && html`<p class="question">${this.question()}</p>`;
    const top = question || html`${total}${score && starRating(host.language, score.stars)}${deal}`;
    return html`${host.frame?.ending && !question ? '' : html`<div class="score">${top}</div>`}
      ${hasArrived ? note : ''}${this.buttons(hasArrived ? 'reveal' : 'giveUp')}
      ${hasArrived ? '' : note}${hasArrived && !host.frame ? this.challenge.template() : ''}
      ${canDeal ? this.generator() : ''}${host.editable && !host.frame?.fixesDots ? this.dotsChoice() : ''}`;
  }

  score(): Score | undefined {
    const { game, best } = this;
    if (game.mover !== undefined || !best) return undefined;
    // Somebody may find a tour where the search gave up.
    return game.help.score(game.count(0), best.steps ?? game.count(0));
  }

  summary(): string {
    const { game, host } = this;
    const place = translator(host.language)('at', pointName(host.session, game.player(0).at), game.count(0));
    const task = game.count(0) === 0 ? [this.heading(), host.frame?.note] : [];
    const news = this.remarkOnMove()[0] || joinSentences(host.language, ...task, place);
    const score = this.score();
    const stars = score && gameTranslator(host.language)('stars', score.stars);
    return this.question() || joinSentences(host.language, news, stars);
  }

  protected override forget(): void {
    super.forget();
    this.replay = undefined;
    this.challenge.reset();
  }

  protected override extras(): GameExtras {
    const { answer } = this;
    if (!answer) return { ...super.extras(), hint: this.hint };
    const progress = this.replay?.progress();
    return { answer, places: [alongRoute(answer, progress ?? answer.length - 1)] };
  }

  private remarkOnMove(): [text: string, tone?: 'good' | 'bad'] {
    const { game, best, answer, host } = this;
    const { language, session } = host;
    const say = translator(language);
    const name = (point: Point): string => pointName(session, point);
    const score = this.score();
    if (answer) {
      const names = toPoints(firstStops(answer, MOST_POINTS_NAMED + 1).coordinates).map(name);
      return [
        say(this.kind === 'tour' ? 'answer.tour' : 'answer', names.fill('…', MOST_POINTS_NAMED).join(' → ')),
      ];
    }
    if (score) return [this.verdict(score), score.stars === 3 ? 'good' : undefined];
    if (game.refused) return [this.refusal(), 'bad'];
    const why = best ? whyText(language, game.puzzle, best, name) : '';
    if (this.isImpossible) return [why, 'bad'];
    if (game.isStranded(0)) return [say(`stranded.${this.kind}`, this.obstacleToTour()), 'bad'];
    return [this.hintText() || (game.hasBegun ? '' : why)];
  }

  private verdict(score: Score): string {
    const { language } = this.host;
    const { moves, best, stars } = score;
    const key =
      this.kind === 'tour' ? 'toured' : stars === 3 ? 'perfect' : moves === best ? 'fewest' : 'slower';
    return joinSentences(language, translator(language)(key, moves, best), helpText(language, score));
  }

  /** Why the tour can no longer be finished, as a sentence. */
  private obstacleToTour(): string {
    const { game, host } = this;
    const { proof, culprits = [] } = game.review(0) ?? {};
    const say = translator(host.language);
    const points = culprits.map((point) => pointName(host.session, point));
    if (game.landings().length === 0) return say('stuck');
    if (proof === 'dead-ends')
      return say(points.length > 1 ? 'stuck.dead-ends' : 'stuck.dead-end', ...points);
    return say(
      proof === 'unreachable' || proof === 'colours' ? `stuck.${proof}` : 'stuck.searched',
      ...points,
    );
  }

  /**
   * A tour's hint teaches the rule of fewest exits. The core also passes over that move where its search gave up,
   * so the hint does not call the move wrong.
   */
  private hintText(): string {
    const { game, hint, host } = this;
    if (!hint) return '';
    const { landings = [], exits = [] } = game.review(0) ?? {};
    const count = exits[landings.findIndex((to) => samePoint(to, hint))];
    const key = count === undefined ? 'try' : count === Math.min(...exits) ? 'try.fewest' : 'try.other';
    return translator(host.language)(key, pointName(host.session, hint));
  }

  protected override reveal(): void {
    super.reveal();
    this.replay = this.best?.steps ? new Replay(this.best.steps) : undefined;
  }

  private open(opening: Opening): void {
    this.host.session.open(opening);
    this.host.showTask();
  }

  deal(difficulty = this.difficulty ?? 'medium', kind = this.kind): void {
    const { core, puzzle, view } = this.host.session;
    const dealt = newPuzzle(core, puzzle.board, difficulty, kind);
    this.earlier.push({ puzzle, view });
    this.open({ puzzle: dealt });
  }

  private dotsChoice(): TemplateResult {
    const { session, language } = this.host;
    const isOff = session.view.dots === 'off';
    return html`<label class="dots"><input type="checkbox" .checked=${isOff} @change=${() => session.show({ dots: isOff ? 'on' : 'off' })} />${translator(language)('noDots')}</label>`;
  }

  private generator(): TemplateResult {
    const { earlier, kind } = this;
    const say = translator(this.host.language);
    const name = (level: Difficulty): TemplateResult => {
      const [least, most] = DEALS[kind].ranges[level];
      return html`${say(level)} <small>${say(`range.${kind}`, least === most ? least : `${least}–${most}`)}</small>`;
    };
    const choose = (level: Difficulty): unknown => level === this.difficulty || this.deal(level);
    const chooseKind = (one: Kind): unknown => one === kind || this.deal(undefined, one);
    return html`<div class="more">${say('kind')}${choices(say('kind'), KINDS, kind, (one) => say(`kind.${one}`), chooseKind)}
      ${say('difficulty')}${choices(say('difficulty'), DIFFICULTIES, this.difficulty, name, choose)}
      ${earlier.length > 0 ? button(say('earlier'), () => this.open(earlier.pop() as Opening)) : ''}</div>`;
  }
}

export default {
  create: (host: ModeHost) => new PlayMode(host),
  picture: puzzleMarks,
  replayMarks: leapReplayMarks,
  panelHeight: 380,
  css,
} satisfies ModeDefinition;
