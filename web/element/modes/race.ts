import { html, type TemplateResult } from 'lit-html';
import { Game, type Opponent } from '../../state/game.ts';
import { sayIn as sayCommon, tokenName } from '../sentences.ts';
import { GameMode } from './game.ts';
import { choices, pointName, remark, sayIn, sentences } from './parts.ts';

const OPPONENTS: Opponent[] = ['human', 'beatable', 'perfect'];
/** Long enough to see one's own move land before the reply. */
const THINKING_MS = 450;

export class RaceMode extends GameMode {
  private opponent: Opponent = 'beatable';
  private timer?: ReturnType<typeof setTimeout>;

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  heading(): string {
    const { game, host } = this;
    const { mover, winners } = game;
    const [say, common] = [sayIn(host.language), sayCommon(host.language)];
    if (mover !== undefined) return say(winners.length > 0 ? 'lastTurn' : 'turn', this.name(mover));
    const names = winners.map((player) => this.name(player)).join(common('comma'));
    return common(winners.length === 0 ? 'nobody' : winners.length === 1 ? 'wins' : 'tie', names);
  }

  panel(): TemplateResult {
    const { game, host } = this;
    const say = sayIn(host.language);
    const choose = (opponent: Opponent): void => {
      this.opponent = opponent;
      this.restart();
    };
    this.letComputerMove();
    const isOver = game.mover === undefined;
    const help = sentences(host, say('raceRule'), this.rule());
    return html`<div class="players">${game.players.map((player) => this.card(player))}</div>
      ${isOver ? game.players.map((player) => remark(this.lapses(player))) : remark(this.refusal() || help, game.refused && 'bad')}
      <div class="row">${this.undoAndRestart()}</div>
      <div class="more">${say('against')}
        ${choices(say('against'), OPPONENTS, this.opponent, (one) => say(`against.${one}`), choose)}</div>`;
  }

  summary(): string {
    const { game, host } = this;
    const { last, mover, players } = game;
    const say = sayIn(host.language);
    const moved = last !== undefined && say('moved', this.name(last), pointName(host, game.position(last)));
    const isOut = last !== undefined && game.isStranded(last);
    const after = mover === undefined ? players.map((player) => this.lapses(player)) : [];
    const heading = this.heading() + sayCommon(host.language)('stop').trim();
    return this.refusal() || sentences(host, moved, isOut && say('out'), heading, ...after);
  }

  /** A lone start is shared, since pieces do not block each other. */
  protected newGame(): Game {
    const { session } = this.host;
    const { starts } = session.puzzle;
    const game = new Game(session, starts.length > 1 ? starts : [...starts, ...starts]);
    game.opponent = this.opponent;
    return game;
  }

  protected override forget(): void {
    super.forget();
    this.stop();
  }

  private name(player: number): string {
    return tokenName(this.host.language, player, this.game.walks.length);
  }

  /** Called on every update, so that it also resumes after a slow answer or a move to another part of the page. */
  private letComputerMove(): void {
    const { mover } = this.game;
    const next = this.game.isComputer(mover) && this.game.review(mover as number)?.next;
    if (next) this.timer ??= setTimeout(() => this.move(next, true), THINKING_MS);
  }

  private card(player: number): TemplateResult {
    const { game } = this;
    const say = sayIn(this.host.language);
    const count = game.count(player);
    const left = game.review(player)?.left ?? 0;
    const who = game.opponent === 'human' ? '' : say(game.isComputer(player) ? 'computer' : 'you');
    const isMarked = game.mover === undefined ? game.winners.includes(player) : game.mover === player;
    return html`<div class=${isMarked ? 'marked' : ''}><p><i></i> ${this.name(player)} <small>${who}</small></p>
      <p class="figure"><b>${count}</b> ${say('inAll', count)}</p>${left < 0 ? say('out') : left > 0 && game.mover === undefined ? say('short', left) : ''}</div>`;
  }

  /** Where a player lost time, against the best that its start allowed. */
  private lapses(player: number): string {
    const { game, host } = this;
    const best = game.best(player);
    const say = sayIn(host.language);
    const walk = game.walk(player).map((point) => pointName(host, point));
    const lapses = [...(game.review(player)?.lost ?? [])].flatMap((lost, i) =>
      lost ? say(lost < 0 ? 'fatal' : 'lapse', i + 1, walk[i + 1], lost) : [],
    );
    if (best == null) return say('noChance', this.name(player));
    return sentences(
      host,
      say('needed', this.name(player), best),
      ...(lapses.length > 0 ? lapses : [say('noLapse')]),
    );
  }
}
