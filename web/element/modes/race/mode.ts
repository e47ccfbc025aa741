import files from 'messages:./messages';
import { html, type TemplateResult } from 'lit-html';
import { catalog, joinSentences } from '../../../i18n/catalog.ts';
import { pointName } from '../../../scene/figure-text.ts';
import { puzzleMarks } from '../../../scene/picture.ts';
import { choices, remark } from '../../controls.ts';
import { GameMode } from '../../game/mode.ts';
import { Game, OPPONENTS, type Opponent } from '../../game/state.ts';
import type { ModeDefinition, ModeHost } from '../../mode.ts';
import { boardTranslator, tokenName, winnerText } from '../../sentences.ts';
import type en from './messages/en.json';
import css from './style.css?text';

const translator = catalog<typeof en>(files);
/** Long enough to see one's own move land before the reply. */
const THINKING_MS = 450;

class RaceMode extends GameMode {
  private timer?: ReturnType<typeof setTimeout>;

  /** The computer also resumes here, after a slow answer or a move to another part of the page. */
  override update(): void {
    super.update();
    const { mover } = this.game;
    const next = this.game.isComputer(mover) && this.game.review(mover as number)?.next;
    if (next) this.timer ??= setTimeout(() => this.move(next, true), THINKING_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  heading(): string {
    const { game, host } = this;
    const { mover, winners } = game;
    if (mover === undefined) return winnerText(host.language, winners, game.walks.length);
    return translator(host.language)(winners.length > 0 ? 'lastTurn' : 'turn', this.name(mover));
  }

  panel(): TemplateResult {
    const { game, host } = this;
    const say = translator(host.language);
    const choose = (opponent: Opponent): void => {
      game.playAgainst(opponent);
      this.forget();
      host.session.changed();
    };
    const isOver = game.mover === undefined;
    return html`<div class="players">${game.players.map((player) => this.card(player))}</div>
      <div class="row">${this.undoAndRestart()}</div>
      ${isOver ? game.players.map((player) => remark(this.lapses(player))) : remark(this.refusal() || say('raceRule'), game.refused && 'bad')}
      <div class="more">${say('against')}
        ${choices(say('against'), OPPONENTS, game.opponent, (one) => say(`against.${one}`), choose)}</div>
      <p class="caption">${this.rule()}</p>`;
  }

  summary(): string {
    const { game, host } = this;
    const { last, mover, players } = game;
    const say = translator(host.language);
    const moved =
      last !== undefined && say('moved', this.name(last), pointName(host.session, game.position(last)));
    const isOut = last !== undefined && game.isStranded(last);
    const after = mover === undefined ? players.map((player) => this.lapses(player)) : [];
    const heading = this.heading() + boardTranslator(host.language)('stop').trim();
    return this.refusal() || joinSentences(host.language, moved, isOut && say('out'), heading, ...after);
  }

  /** A lone start is shared, since pieces do not block each other. */
  protected newGame(): Game {
    const { session } = this.host;
    const { starts } = session.puzzle;
    return new Game(
      session,
      starts.length > 1 ? starts : [...starts, ...starts],
      this.game?.opponent ?? 'beatable',
    );
  }

  protected override forget(): void {
    super.forget();
    this.stop();
  }

  private name(player: number): string {
    return tokenName(this.host.language, player, this.game.walks.length);
  }

  private card(player: number): TemplateResult {
    const { game } = this;
    const say = translator(this.host.language);
    const count = game.count(player);
    const left = game.review(player)?.left ?? 0;
    const who = game.opponent === 'human' ? '' : say(game.isComputer(player) ? 'computer' : 'you');
    const isMarked = game.mover === undefined ? game.winners.includes(player) : game.mover === player;
    const fate = left < 0 ? say('out') : left > 0 && game.mover === undefined ? say('short', left) : '';
    return html`<div class=${isMarked ? 'marked' : ''}><p><i></i> ${this.name(player)}<small>${fate || who}</small></p>
      <p class="figure"><b>${count}</b> ${boardTranslator(this.host.language)('inAll', count)}</p></div>`;
  }

  /** Where a player lost time, against the best that its start allowed. */
  private lapses(player: number): string {
    const { game, host } = this;
    const best = game.best(player);
    const say = translator(host.language);
    const walk = game.walk(player).map((point) => pointName(host.session, point));
    const lapses = [...(game.review(player)?.lost ?? [])].flatMap((lost, i) =>
      lost ? say(lost < 0 ? 'fatal' : 'lapse', i + 1, walk[i + 1], lost) : [],
    );
    if (best == null) return say('noChance', this.name(player));
    return joinSentences(
      host.language,
      say('needed', this.name(player), best),
      ...(lapses.length > 0 ? lapses : [say('noLapse')]),
    );
  }
}

export default {
  create: (host: ModeHost) => new RaceMode(host),
  picture: puzzleMarks,
  panelHeight: 400,
  css,
} satisfies ModeDefinition;
