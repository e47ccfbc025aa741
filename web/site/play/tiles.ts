// What Play's lists are made of: a heading with the way back, and puzzles as small pictures.
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ICONS, iconButton } from '../../element/controls.ts';
import { puzzleKind } from '../../state/questions.ts';
import type { Opening } from '../../state/session.ts';
import type { Page } from '../shell/page.ts';
import { puzzleThumbnail } from '../ui/thumbnail.ts';
import { playTranslator } from './context.ts';
import type { SetPuzzle } from './sets/set.ts';

/** The most CSS pixels that a tile's picture is shown at. */
const TILE_SIDE = 72;

interface Tile {
  /** `read` is called, and the picture painted, only when this changes. */
  key: string;
  read(): Opening;
  number: number;
  name: string;
  about: unknown;
}

/** The inside of a button. */
export function tile(page: Page, { key, read, number, name, about }: Tile): TemplateResult {
  return html`${guard([key], () => puzzleThumbnail(page, read(), TILE_SIDE))}
    <span class="texts"><span><b class="number">${number}</b> ${name}</span> ${about}</span>`;
}

export function setTile(page: Page, one: SetPuzzle, about: unknown): TemplateResult {
  const name = one.view.caption || kindText(page, one);
  return tile(page, { key: one.link, read: () => one, number: one.index + 1, name, about });
}

export function kindText({ language }: Page, { puzzle, view }: SetPuzzle): string {
  return playTranslator(language)(`kind.${puzzleKind(puzzle, view)}`);
}

export function listTop(
  page: Page,
  title: string,
  label = playTranslator(page.language)('toWays'),
  back = (): void => page.site.returnTo({ name: 'ways' }),
): TemplateResult {
  return html`<div class="list-top">${iconButton(ICONS.back, label, back)}<h2>${title}</h2></div>`;
}
