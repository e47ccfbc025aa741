// The Play tab: its lists, the maker, and what stands around a game.
import { html } from 'lit-html';
import { button, ICONS, iconButton } from '../../element/controls.ts';
import type { GameFrame } from '../../element/mode.ts';
import { isGame } from '../../state/mode-traits.ts';
import type { SharedGame } from '../share/context.ts';
import { openShare } from '../share/open.ts';
import { part } from '../shell/draw.ts';
import type { Page } from '../shell/page.ts';
import { isMaking, showsBoard } from '../shell/route.ts';
import type { Tab, TabView } from '../shell/tab.ts';
import { isOutOfDate, playTranslator, sourceOf, titleOf } from './context.ts';
import { today } from './daily.ts';
import { ending } from './ending.ts';
import { levelsList, waysList } from './home.ts';
import { type MakerParts, makerParts } from './maker.ts';
import { draftRules, leaveGame, listOf, noteGame, openDay, returnToMaker } from './navigation.ts';
import { countedMoves, countedScore, friendsScore, ResultKeeper, sharedResult } from './result.ts';
import { receiveReplay, replayButton } from './sent-moves.ts';
import { draftScreen, shareOfDraft } from './set-draft.ts';
import { setScreen, shareOfSet } from './set-screen.ts';
import { askBeforeAnswer } from './spoiler.ts';
import { StoneControls } from './stones/controls.ts';
import { sharedRace } from './stones/friend.ts';

/** Explore's view, with the maker's parts in place of its own. */
export type EditorView = (page: Page, parts: MakerParts) => TabView;

function sharedGame(page: Page): SharedGame {
  if (isMaking(page.site.state.route)) return { isChallenge: true, challenge: draftRules(page) };
  const race = page.board.modeIf('race');
  if (race) return { moves: race.finishedMoves, ...sharedRace(page.session, race.game) };
  return {
    moves: countedMoves(page),
    ...sharedResult(page, countedScore(page)),
    beforeAnswer: (show) => askBeforeAnswer(page, show),
  };
}

function shareGame(page: Page): void {
  openShare(page, sharedGame(page));
}

export class PlayTab implements Tab {
  readonly leave = leaveGame;
  private readonly results = new ResultKeeper();
  private readonly stones = new StoneControls();

  constructor(private readonly editorView: EditorView) {}

  follow(page: Page): void {
    if (!isGame(page.session.traits)) return;
    if (!isMaking(page.site.state.route)) this.results.keep(page);
    receiveReplay(page);
    noteGame(page);
  }

  view(page: Page): TabView {
    const { route } = page.site.state;
    if (route.name === 'ways') return { screen: waysList(page) };
    if (route.name === 'levels') return { screen: levelsList(page) };
    if (route.name === 'set') return { screen: setScreen(page, route.link) };
    if (route.name === 'draft') return { screen: draftScreen(page) };
    if (!isMaking(route) || !page.board.modeIf('explore')) return {};
    return {
      ...this.editorView(
        page,
        makerParts(page, () => shareGame(page)),
      ),
      classes: ['making'],
    };
  }

  share(page: Page): (() => void) | undefined {
    const { route } = page.site.state;
    if (route.name === 'set') return shareOfSet(page, route.link);
    if (route.name === 'draft') return shareOfDraft(page);
    return showsBoard(route) ? () => shareGame(page) : undefined;
  }

  frame(page: Page): GameFrame | undefined {
    const { site, session, language } = page;
    if (!isGame(session.traits)) return undefined;
    const say = playTranslator(language);
    const source = sourceOf(session);
    const { level, day, pastDay, inSet } = source;
    const isTrial = isMaking(site.state.route);
    const back = isTrial
      ? iconButton(ICONS.back, say('edit'), () => returnToMaker(page))
      : iconButton(ICONS.back, say(inSet ? 'toSet' : level ? 'toLevels' : 'toWays'), () =>
          site.returnTo(listOf(page)),
        );
    const isFixed = !!(level || day || pastDay || inSet) || isTrial;
    const controls = isFixed ? undefined : this.stones.controls(page);
    const title =
      controls?.title ?? (friendsScore(page) || (session.view.caption ? '' : titleOf(language, source)));
    const end = ending(page, () => shareGame(page));
    // An ending has this button itself.
    const todayButton =
      isOutOfDate(source) && !end ? button(say('today'), () => openDay(page, today()), true, 'today') : '';
    return {
      heading: (task) =>
        html`${back}<span>${title && html`<small>${title}</small> `}${page.board.mode.asPuzzle?.hasGivenUp ? say('gaveUp') : task}</span>${replayButton(page)}${todayButton}`,
      isFixed,
      controls,
      fixesDots: !!inSet || level?.dots === 'off',
      note: level ? say(`level.${level.id}.note`) : inSet?.view.caption,
      ending: end,
    };
  }

  /** In the list of levels, this also scrolls to the first that is unsolved. */
  focus(): void {
    const root = part('play');
    (root.querySelector<HTMLElement>('.primary') ?? root.querySelector('button'))?.focus();
  }
}
