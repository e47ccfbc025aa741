// The Play tab: where its home leads, what stands round a game, and the way to the other tabs.
import { html, render, type TemplateResult } from 'lit-html';
import { button, ICONS, iconButton } from '../../element/controls.ts';
import { gameKey } from '../../element/game/saved.ts';
import { starRating, starsText } from '../../element/game/score.ts';
import type { GameFrame } from '../../element/mode.ts';
import { modeLabel } from '../../element/modes/index.ts';
import { newPuzzle } from '../../element/modes/play/mode.ts';
import { adoptStyles } from '../../element/styles.ts';
import { DEFAULT_PUZZLE, DEFAULT_VIEW, NO_FIGURE } from '../../state/defaults.ts';
import { puzzleFrom } from '../../state/edits.ts';
import type { Opening, Session } from '../../state/session.ts';
import type { ModeName, PuzzleData, View } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';
import { hasOwnBoard, openTab } from '../header.ts';
import type { SharedGame } from '../share/context.ts';
import { openNewBlock, raceStones, stoneControls } from '../stones/controls.ts';
import { dealBlock, dealRace, dealtRaces, RACE_STONES } from '../stones/deals.ts';
import { firstUnsolved, playTranslator, progress, sourceOf, streakText, titleOf } from './context.ts';
import { type Day, dailyPuzzle } from './daily.ts';
import frameCss from './frame.css?text';
import { type HomeActions, type List, levelsList, waysList } from './home.ts';
import { LEVELS, type Level, levelPuzzle, levelView } from './levels.ts';
import { GAMES, type PlayTabLoader } from './loader.ts';
import { FIRST_DRAFT, type MakerParts, makerParts } from './maker.ts';
import css from './play.css?text';
import { PROGRESS_KEY } from './progress.ts';
import { countedScore, keepResult, resultInWords } from './result.ts';
import { finishedMoves, receiveReplay, replayButton } from './sent-moves.ts';
import { askBeforeAnswer, helpOf, hidesAnswer } from './spoiler.ts';

function isGame({ view }: Session): boolean {
  return GAMES.includes(view.mode);
}

/** Undo passes over it. The reader's choice of layers stays, for when they explore this board. */
function putOn(session: Session, { puzzle, view }: Opening): void {
  const { numbers, heat } = session.view;
  session.endGesture(true);
  session.show(NO_FIGURE);
  session.replace(puzzle);
  session.show({ ...DEFAULT_VIEW, numbers, heat, ...view });
}

export class PlayTab {
  private list: List = 'ways';
  /** The board that the other tabs had before a game took its place. */
  private before?: Opening & { isOwn: boolean };
  /** The latest game, unless the lists lead to it. */
  private left?: Opening;
  /** While a puzzle is being made or tried. */
  isMaking = false;
  private midnight?: ReturnType<typeof setTimeout>;

  constructor(private readonly loader: PlayTabLoader) {
    adoptStyles(document, css);
    addEventListener('storage', ({ key }) => key === PROGRESS_KEY && this.catchUp());
    // A phone stops the timers of a page that is out of sight.
    document.addEventListener('visibilitychange', () => this.catchUp());
    addEventListener('hashchange', () => Object.assign(this, { isMaking: false }));
  }

  drawHome(page: PanelContext): void {
    this.isMaking = false;
    render((this.list === 'levels' ? levelsList : waysList)(page, this.actions(page)), this.loader.root);
    clearTimeout(this.midnight);
    this.midnight = setTimeout(() => this.catchUp(), new Date().setHours(24, 0, 1) - Date.now());
  }

  /** The tab's own button always leads to the first list. */
  reset(): void {
    this.list = 'ways';
  }

  /** Behind a list or the judge, a game is put away with no question, since nobody is looking at it. */
  leave(page: PanelContext, isBoardShown: boolean, go: () => void): void {
    const { session } = page;
    const goOn = (): void => {
      this.isMaking = false;
      go();
    };
    const avoid = (): void => {
      this.putAway(session);
      goOn();
    };
    if (isBoardShown && !dealtRaces.has(session.puzzle)) askBeforeAnswer(page, goOn, avoid);
    else avoid();
  }

  /** The element asks for this during each update. */
  frame(page: PanelContext): GameFrame | undefined {
    const { session, language } = page;
    if (!isGame(session)) return undefined;
    const say = playTranslator(language);
    const source = sourceOf(session);
    const { level, day } = source;
    keepResult(page);
    receiveReplay(page);
    this.left = level || day ? undefined : { puzzle: session.puzzle, view: session.view };
    // After a reload, or from a link, the game's board is all that the reader has.
    if (!this.before && this.left && !hidesAnswer(page))
      this.before = {
        ...this.left,
        view: { ...session.view, mode: 'explore', stones: 0, moves: '' },
        isOwn: hasOwnBoard(session),
      };
    adoptStyles(document.querySelector('tiaoma-board')?.shadowRoot as ShadowRoot, frameCss);
    const title = session.view.caption ? '' : titleOf(language, source);
    const back = this.isMaking
      ? iconButton(ICONS.back, say('edit'), () => this.make(session))
      : iconButton(ICONS.back, say(level ? 'toLevels' : 'toWays'), () =>
          this.showList(level ? 'levels' : 'ways'),
        );
    const isFixed = !!(level || day) || this.isMaking;
    return {
      heading: (task) =>
        html`${back}<span>${title && html`<small>${title}</small> `}${task}</span>${replayButton(page)}`,
      isFixed,
      controls: isFixed ? undefined : stoneControls(page),
      note: level && say(`level.${level.id}.note`),
      ending: this.ending(page),
    };
  }

  maker(page: PanelContext): MakerParts | undefined {
    const tryIt = (): void => this.playShown(page, 'play');
    return this.isMaking ? makerParts(page, tryIt, () => this.loader.site.share(page)) : undefined;
  }

  sharedGame(page: PanelContext): SharedGame | undefined {
    if (this.isMaking) return { isChallenge: true };
    const moves = finishedMoves(page);
    if (page.session.view.mode === 'race') return { moves };
    if (!isGame(page.session)) return undefined;
    return {
      moves,
      ...resultInWords(page, countedScore(page)),
      beforeAnswer: (show) => askBeforeAnswer(page, show),
    };
  }

  private catchUp(): void {
    progress.add();
    this.loader.site.page()?.session.changed();
  }

  private ending(page: PanelContext): TemplateResult | undefined {
    const { session, language, board } = page;
    const say = playTranslator(language);
    const [score, counted] = [board.mode.score?.(), countedScore(page)];
    if (!score || !counted) return undefined;
    const share = button(
      page.say('share'),
      () => this.loader.site.share(page),
      true,
      this.isMaking ? 'primary' : '',
    );
    if (this.isMaking)
      return html`<div class="ending"><small>${say('tried')}</small>${button(say('edit'), () => this.make(session))}${share}</div>`;
    const aside =
      counted.stars !== score.stars
        ? say('firstGo', starsText(counted.stars))
        : sourceOf(session).day && streakText(language);
    return html`<div class="ending">${starRating(language, score.stars)}<small>${aside}</small>
      ${share}${button(say('next'), () => this.next(page), true, 'primary')}</div>`;
  }

  private next(page: PanelContext): void {
    const { level, day } = sourceOf(page.session);
    const following = level ? LEVELS[LEVELS.indexOf(level) + 1] : day && firstUnsolved();
    if (following) this.openLevel(page, following);
    else if (level || day) this.showList(level ? 'levels' : 'ways');
    else {
      if (page.session.view.mode === 'block') openNewBlock(page.session);
      else page.board.modeIf('play')?.deal();
      page.board.focus();
    }
  }

  private actions(page: PanelContext): HomeActions {
    const { session, language } = page;
    const { left } = this;
    const title = left?.view?.caption || modeLabel(left?.view?.mode ?? 'play', language);
    const hasOwn = isGame(session) ? this.before?.isOwn : hasOwnBoard(session);
    const playOwnBoard = (mode: ModeName): void => {
      this.putAway(session);
      this.playShown(page, mode);
    };
    return {
      showList: (list) => this.showList(list),
      openDay: (day) => this.openDay(page, day),
      openLevel: (level) => this.openLevel(page, level),
      openRandom: () =>
        this.open(page, newPuzzle(session.core, { rows: 8, cols: 8, piece: 'horse' }, 'medium')),
      openBlock: () => this.open(page, dealBlock(session.core, 1), { mode: 'block', stones: 1 }),
      openRace: () => this.open(page, dealRace(session.core), { mode: 'race', stones: RACE_STONES }),
      make: () => {
        this.putAway(session);
        if (!hasOwn) session.replace(puzzleFrom(session.core, FIRST_DRAFT));
        this.make(session);
      },
      resume: left && { title, open: () => this.open(page, left.puzzle, left.view) },
      playOwnBoard: hasOwn ? playOwnBoard : undefined,
    };
  }

  private showList(list: List): void {
    const { loader } = this;
    this.list = list;
    loader.showHome(true);
    loader.site.refresh();
    scrollTo(0, 0);
    // The button that had the keyboard is gone. A list of levels also scrolls to the next one.
    (loader.root.querySelector<HTMLElement>('.primary') ?? loader.root.querySelector('button'))?.focus();
  }

  private showBoard(): void {
    this.loader.showHome(false);
    scrollTo(0, 0);
    this.loader.site.page()?.board.focus();
  }

  private rememberBoard(session: Session): void {
    if (!isGame(session))
      this.before = { puzzle: session.puzzle, view: session.view, isOwn: hasOwnBoard(session) };
  }

  /** Brings back the board from before the game. */
  private putAway(session: Session): void {
    if (isGame(session)) putOn(session, this.before ?? { puzzle: DEFAULT_PUZZLE });
  }

  /** Undo in Explore leads back to the reader's own board, and not through the games since. */
  private open({ session }: PanelContext, puzzle: PuzzleData, view: View = { mode: 'play' }): void {
    this.rememberBoard(session);
    if (!isGame(session) && this.before?.isOwn) session.open({ puzzle, view: session.view });
    putOn(session, { puzzle, view });
    this.showBoard();
  }

  private openDay(page: PanelContext, day: Day): void {
    this.open(page, dailyPuzzle(page.session.core, day));
  }

  /** A level that has its stars starts afresh, so that they can be bettered. */
  private openLevel(page: PanelContext, level: Level): void {
    const { session } = page;
    this.open(page, levelPuzzle(session.core, level), levelView(level));
    if (progress.stars(level.id)) session.games.delete(gameKey(session, session.puzzle));
  }

  /** Plays the board of another tab, where its answer was in view. */
  private playShown({ session }: PanelContext, mode: ModeName): void {
    const { showsAnswer } = session;
    this.rememberBoard(session);
    openTab(session, mode);
    if (mode === 'race') session.show({ stones: raceStones(session) });
    if (mode === 'play' && showsAnswer) helpOf(session).set({ sawAnswer: true });
    this.showBoard();
  }

  private make(session: Session): void {
    session.mark({ to: 'flag' });
    session.show({ mode: 'explore', reveal: 'off' });
    this.showBoard();
    this.isMaking = true;
    this.left = undefined;
  }
}
