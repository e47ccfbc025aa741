// The Search tab: three ways to learn the search, by watching, by hand, and on paper.
import { html, type TemplateResult } from 'lit-html';
import { choices } from '../../element/controls.ts';
import { MODE_NAMES, modeLabel } from '../../element/modes/index.ts';
import type { Session } from '../../state/session.ts';
import type { ModeName, PuzzleData } from '../../wasm/types.ts';
import { openShare } from '../share/open.ts';
import { switchMode } from '../shell/boards.ts';
import { lazy } from '../shell/lazy.ts';
import type { Page } from '../shell/page.ts';
import { tabOfMode } from '../shell/route.ts';
import { steadyPart } from '../shell/steady.ts';
import type { Tab } from '../shell/tab.ts';
import { openDialog } from '../ui/dialog/open.ts';
import { foldButtons } from '../ui/folds.ts';

const MODES = MODE_NAMES.filter((mode) => tabOfMode(mode) === 'search');

const worksheet = lazy(() => import('./worksheet/dialog.ts'));
const gif = lazy(() => import('../share/gif/panel.ts'));

const known = new WeakMap<PuzzleData, ModeName[]>();

/** Those that suit the board's question. They are kept, since a scrub asks in each frame. */
function modesFor({ core, puzzle }: Session): ModeName[] {
  const modes = known.get(puzzle) ?? MODES.filter((mode) => core.modeTakes(mode, puzzle));
  known.set(puzzle, modes);
  return modes;
}

function ways(page: Page, modes: ModeName[]): TemplateResult {
  const { session, say, language } = page;
  const { puzzle } = session;
  // Its puzzles are routes to one flag.
  const suitsPaper = puzzle.question === 'route' && puzzle.goals.length === 1;
  const name = (mode: ModeName): string => (mode === 'search' ? say('watch') : modeLabel(mode, language));
  const print = (): void => openDialog(page, worksheet, ({ WorksheetDialog }) => new WorksheetDialog(page));
  return html`${choices(say('searchWays'), modes, session.view.mode, name, (mode) => switchMode(page, mode))}
    ${suitsPaper ? html`<button type="button" aria-haspopup="dialog" @click=${print}>${say('worksheet')}</button>` : ''}`;
}

function more(page: Page): TemplateResult {
  return html`${steadyPart(page, [], () => foldButtons(page, ['more']))}${page.site.state.openFold === 'more' ? gif.part?.gifPanel(page) : ''}`;
}

export const searchTab: Tab = {
  follow({ site, board }) {
    if (site.state.openFold === 'more' && board.modeIf('search'))
      gif.use(site, undefined, () => site.set({ openFold: undefined }));
  },
  view(page) {
    const { question, goals } = page.session.puzzle;
    const modes = modesFor(page.session);
    // With nothing but watching, there is no choice to show.
    const offered =
      modes.length > 1 ? steadyPart(page, [question, goals.length], () => ways(page, modes)) : undefined;
    return {
      classes: offered ? ['with-ways'] : [],
      ways: offered,
      panel: page.board.mode.gifs && more(page),
    };
  },
  share: (page) => () => openShare(page),
};
