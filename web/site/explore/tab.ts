// The Explore tab: the question, the answer and the panels under it.
import { html } from 'lit-html';
import type { ExploreMode } from '../../element/modes/explore/mode.ts';
import { openShare } from '../share/open.ts';
import { lazy } from '../shell/lazy.ts';
import { type Page, pageOf } from '../shell/page.ts';
import { isMaking } from '../shell/route.ts';
import type { Fold } from '../shell/state.ts';
import { steadyPart } from '../shell/steady.ts';
import type { Tab, TabView } from '../shell/tab.ts';
import { foldButtons } from '../ui/folds.ts';
import { answerPanel, notePanel, shortfall } from './answer.ts';
import { hasZoomInBar, pieceAndSizePanel } from './board.ts';
import { problemsPanel } from './examples.ts';
import { questionPanel } from './question.ts';

const FOLDS = {
  more: lazy(() => import('./more/panels.ts')),
  check: lazy(() => import('./marks/route-check.ts')),
};
const marking = lazy(() => import('./marks/panel.ts'));

/** "Check a route" waits under "More" until it is in use. */
function foldsOnOffer({ site, session }: Page): Fold[] {
  return site.state.openFold === 'check' || session.view.path ? ['more', 'check'] : ['more'];
}

/** What a fold holds is drawn only while it is open, which spares a drag the work. */
function foldPanel(page: Page, mode: ExploreMode): unknown {
  const { openFold } = page.site.state;
  if (openFold === 'more') return FOLDS.more.part?.morePanels(page, mode);
  return openFold && FOLDS.check.part?.routeCheckPanel(page, mode);
}

function controls(page: Page): unknown {
  const { piece, rows, cols } = page.session.puzzle.board;
  const folds = foldsOnOffer(page);
  return steadyPart(
    page,
    [piece, rows, cols, folds.length],
    () => html`${pieceAndSizePanel(page)}${foldButtons(page, folds)}`,
  );
}

/** The parts that are given take the place of Explore's own. */
export function exploreView(
  plainPage: Page,
  instead: Partial<Record<'question' | 'answer' | 'about' | 'tools', unknown>> = {},
): TabView {
  const { site, board, session, language, theme } = plainPage;
  const page = pageOf(site, board, session.wording(language), theme);
  const mode = board.modeIf('explore');
  if (!mode) return {};
  const marks = mode.state.tool === 'mark' ? marking.part : undefined;
  const about = marks?.figurePanel(page) ?? instead.about;
  return {
    classes: [!instead.question && !!shortfall(page) && 'with-reason'],
    question: questionPanel(page, instead.question),
    answer: marks?.markBar(page, mode) ?? instead.answer ?? answerPanel(page, mode),
    note: notePanel(page, mode, marks?.markHint(page, mode)),
    tools: html`${instead.tools ?? mode.tools()}${hasZoomInBar(page) ? page.board.zoomButtons() : ''}`,
    panel: html`${about ?? problemsPanel(page)}${controls(page)}${foldPanel(page, mode)}`,
  };
}

/** Fetches the code for the open fold and for the Mark tool. */
function follow(page: Page): void {
  const { site, board } = page;
  const { openFold } = site.state;
  const mode = board.modeIf('explore');
  if (!mode) return;
  if (openFold) FOLDS[openFold].use(site, undefined, () => site.set({ openFold: undefined }));
  // Only a game of collecting has several flags.
  if (isMaking(site.state.route) && mode.state.tool === 'flag' && page.session.puzzle.question !== 'collect')
    mode.state.setTool();
  if (mode.state.tool === 'mark')
    marking.use(
      site,
      ({ equip }) => equip(page, mode),
      () => mode.state.setTool(),
    );
}

export const exploreTab: Tab = { follow, view: exploreView, share: (page) => () => openShare(page) };
