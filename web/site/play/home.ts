// The Play tab's two lists: the ways to play, and the levels.
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { button, ICONS, icon } from '../../element/controls.ts';
import { starRating } from '../../element/game/score.ts';
import { modeLabel } from '../../element/modes/index.ts';
import { ownBoard } from '../shell/boards.ts';
import type { Page } from '../shell/page.ts';
import { puzzleThumbnail } from '../ui/thumbnail.ts';
import { dateText, firstUnsolved, playTranslator, progress, streakText } from './context.ts';
import { dailyPuzzle, planFor, today } from './daily.ts';
import { CHAPTERS, type Chapter, LEVELS, type Level, levelPuzzle } from './levels.ts';
import {
  openBlock,
  openDay,
  openGame,
  openLevel,
  openMaker,
  openRace,
  openRandom,
  playOwnBoard,
} from './navigation.ts';
import { progressFile } from './progress-file.ts';
import { listTop, tile } from './tiles.ts';

const PICTURES = {
  levels: 'M3 20h6v-6h6V8h6V3',
  random: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  block: ICONS.obstacle,
  race: 'M5 21V4h14l-3 4.5 3 4.5H5',
  make: ICONS.mark,
  resume: ICONS.play,
  own: 'M4 4h16v16H4zM4 12h16M12 4v16',
};
const THUMBNAIL_SIDE = 120;

function texts(title: string, about: unknown): TemplateResult {
  return html`<span class="texts"><b>${title}</b> <small>${about}</small></span>`;
}

function dayCard(page: Page): TemplateResult {
  const { language } = page;
  const say = playTranslator(language);
  const day = today();
  const { stars } = progress.day(day) ?? {};
  const about = html`${say('dayAbout', dateText(language, day), planFor(day).steps)}<br />
    ${stars ? starRating(language, stars) : ''} ${streakText(language) || say('noStreak')}`;
  const inside = html`${guard([day], () => puzzleThumbnail(page, { puzzle: dailyPuzzle(page.session.core, day) }, THUMBNAIL_SIDE))}${texts(say('today'), about)}${icon(ICONS.next)}`;
  return button(inside, () => openDay(page, today()), true, 'way today');
}

export function waysList(page: Page): TemplateResult {
  const { site, language } = page;
  const say = playTranslator(language);
  const left = site.state.gameToResume;
  const way = (
    name: Exclude<keyof typeof PICTURES, 'own'>,
    about: string,
    open: () => void,
  ): TemplateResult =>
    button(html`${icon(PICTURES[name])}${texts(say(name), about)}${icon(ICONS.next)}`, open, true, 'way');
  const stars = LEVELS.map(({ id }) => progress.stars(id)).filter(Boolean);
  const total = stars.reduce((sum, one) => sum + one, 0);
  const levels = say(total > 0 ? 'levels.solved' : 'levels.about', LEVELS.length, stars.length, total);
  return html`<h2 class="unseen">${say('ways')}</h2>
    ${left && way('resume', left.view.caption || modeLabel(left.view.mode, language), () => openGame(page, left))}
    ${dayCard(page)}
    ${way('levels', levels, () => site.go({ name: 'levels' }))}
    ${way('random', say('random.about'), () => openRandom(page))}
    ${way('block', say('block.about'), () => openBlock(page))}
    ${way('race', say('race.about'), () => openRace(page))}
    ${way('make', say('make.about'), () => openMaker(page))}
    ${ownBoardRow(page)}
    ${progressFile(page)}`;
}

/** Missing unless the reader has a board that some game can be played on. */
function ownBoardRow(page: Page): TemplateResult | undefined {
  const say = playTranslator(page.language);
  const own = ownBoard(page);
  const modes = (['play', 'race'] as const).filter(
    (mode) => own && page.session.core.modeTakes(mode, own.puzzle),
  );
  if (modes.length === 0) return undefined;
  return html`<div class="way own" role="group" aria-label=${say('own')}>${icon(PICTURES.own)}<b class="texts">${say('own')}</b>
    ${modes.map((mode) => button(say(`own.${mode}`), () => playOwnBoard(page, mode)))}</div>`;
}

export function levelsList(page: Page): TemplateResult {
  const { session, language } = page;
  const say = playTranslator(language);
  const next = firstUnsolved();
  const row = (level: Level): TemplateResult => {
    const stars = progress.stars(level.id);
    const inside = tile(page, {
      key: level.id,
      read: () => ({ puzzle: levelPuzzle(session.core, level) }),
      number: LEVELS.indexOf(level) + 1,
      name: say(`level.${level.id}`),
      about: stars ? starRating(language, stars) : '',
    });
    return button(inside, () => openLevel(page, level), true, level === next ? 'primary' : '');
  };
  const chapter = (name: Chapter): TemplateResult =>
    html`<h3>${say(`chapter.${name}`)}</h3><div class="tiles">${CHAPTERS[name].map(row)}</div>`;
  return html`${listTop(page, say('levels'))}
    ${(Object.keys(CHAPTERS) as Chapter[]).map(chapter)}`;
}
