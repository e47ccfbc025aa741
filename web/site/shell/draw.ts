// Puts a tab's view into pages/index.html. Nothing here changes the state.
import { render } from 'lit-html';
import { assign } from '../../element/controls.ts';
import { aboutLanguage } from '../../i18n/catalog.ts';
import { textWidth } from '../../scene/shapes.ts';
import { footer, header, noticeBox, tabBar } from './header.ts';
import { type Page, siteTranslator } from './page.ts';
import { showsBoard, type TabName, tabOf } from './route.ts';
import { currentLanguage, currentTheme } from './settings.ts';
import type { Site } from './site.ts';
import { steadyPart } from './steady.ts';
import { BOARD_PARTS, type TabRows, type TabView } from './tab.ts';

/** In font sizes, beside the picture of the leaps on a phone. */
const TWO_LINES = 34;

export function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function boardClasses({ site, board, session }: Page): (string | boolean)[] {
  const { caption, path } = session.view;
  return [
    board.modeIf('explore') ? 'explore' : 'alone',
    !!site.state.openFold && 'with-more',
    caption && 'with-caption',
    textWidth(caption) > TWO_LINES && 'with-long-caption',
    path && 'with-path',
  ];
}

function drawShell(
  { site, language, theme }: Pick<Page, 'site' | 'language' | 'theme'>,
  caption: string,
): void {
  const title = [caption, siteTranslator(language)('title')].filter(Boolean).join(' · ');
  const element = document.querySelector('main > tiaoma-board') as HTMLElement;
  assign(document.documentElement, 'lang', aboutLanguage(language)('tag'));
  assign(document.documentElement, 'class', theme);
  assign(element, 'theme', theme);
  element.toggleAttribute('hidden', !!site.state.badLink);
  if (document.title !== title) document.title = title;
  assign(part('notice'), 'class', site.state.notice?.text.kind ?? '');
  render(noticeBox(site), part('notice'));
}

/** `screenOf` is the tab whose screen stands in the board's place. */
function drawMain(view: TabView, classes: (string | boolean)[], screenOf?: TabName): void {
  assign(part('main'), 'class', [...classes, ...(view.classes ?? [])].filter(Boolean).join(' '));
  for (const name of BOARD_PARTS) render(view[name], part(name));
  for (const screen of document.querySelectorAll<HTMLElement>('main > .screen'))
    screen.hidden = screen.id !== screenOf;
  if (screenOf) render(view.screen, part(screenOf));
}

export function drawPage(page: Page, rows: TabRows): void {
  const { site, session } = page;
  const name = tabOf(site.state.route, session.view.mode);
  const tab = rows[name].load.part;
  const view = tab?.view(page) ?? {};
  const hasBoard = showsBoard(site.state.route);
  drawShell(page, hasBoard ? session.view.caption : '');
  if (hasBoard) drawMain(view, boardClasses(page));
  else drawMain(view, ['without-board', name], name);
  const top = (): unknown => header(site, tabBar(page, rows), tab?.share?.(page));
  render(steadyPart(page, [tab], top), part('header'));
  render(
    steadyPart(page, [], () => footer(page)),
    part('footer'),
  );
  tab?.rendered?.(page);
}

/** Before there is a board, or under an error. */
export function drawWaiting(site: Site, panel: unknown): void {
  drawShell({ site, language: currentLanguage(), theme: currentTheme() }, '');
  render(header(site), part('header'));
  drawMain({ panel }, ['waiting']);
  render(undefined, part('footer'));
}
