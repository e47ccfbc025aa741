// The set that is being made: adding the maker's puzzle to it, and the screen that orders and sends it.
import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { button, ICONS, iconButton } from '../../element/controls.ts';
import { taskOf } from '../../wasm/points.ts';
import type { View } from '../../wasm/types.ts';
import type { Page } from '../shell/page.ts';
import { attempt, fieldError, labelled, textField } from '../ui/fields.ts';
import { editInMaker, openMaker } from './navigation.ts';
import { sendSet } from './sets/send.ts';
import { type PuzzleSet, readSet, type SetPuzzle, setTranslator, shelf } from './sets/set.ts';
import type { Draft } from './sets/shelf.ts';
import { kindText, listTop, setTile } from './tiles.ts';

const UP = 'M5 15l7-7 7 7';

/** Throws the core's error for a set that it would refuse, and then changes nothing. */
function changeDraft({ site, session }: Page, change: (draft: Draft) => Partial<Draft>): undefined {
  shelf.update(({ draft: old }) => {
    const draft = { ...old, ...change(old) };
    if (draft.links.length > 0) session.core.writeSet(draft.title, draft.links);
    return { draft };
  });
  site.changed();
}

/** For the maker. `view` is that of the game which its puzzle makes, and is missing while that has no solution. */
export function gatherButtons(page: Page, view: View | undefined): TemplateResult {
  const { site, session, language } = page;
  const say = setTranslator(language);
  const { links } = shelf.state.draft;
  const { queries, puzzle, start } = session;
  const task = { ...taskOf(puzzle), starts: [start] };
  const link = view && queries.ask('gathered', 'link', puzzle.board, task, view).value;
  const isIn = !!link && links.includes(link);
  const add = (): unknown =>
    attempt(page, 'gather', () => changeDraft(page, (old) => ({ links: [...old.links, link as string] })));
  return html`<div class="fill">${button(say(isIn ? 'added' : 'add'), add, !!link && !isIn)}
    ${links.length > 0 ? button(say('yours', links.length), () => site.go({ name: 'draft' })) : ''}</div>${fieldError(page, 'gather')}`;
}

/** What is taken out can be brought back from the notice. A title that was typed meanwhile stays. */
function takeOut(page: Page, change: (draft: Draft) => Partial<Draft>): void {
  const before = shelf.state.draft;
  const undo = (): void => {
    changeDraft(page, ({ title }) => ({ ...before, title: title || before.title }));
    page.site.notify();
  };
  changeDraft(page, change);
  page.site.notify(
    (language) =>
      html`${setTranslator(language)('removed')} ${button(setTranslator(language)('undo'), undo)}`,
  );
}

function row(page: Page, one: SetPuzzle): TemplateResult {
  const say = setTranslator(page.language);
  const { index, view } = one;
  const others = ({ links }: Draft): string[] => links.filter((_, i) => i !== index);
  const moveUp = (): void =>
    changeDraft(page, (old) => ({
      links: [...others(old).slice(0, index - 1), one.link, ...others(old).slice(index - 1)],
    }));
  const about = view.caption ? html`<small>${kindText(page, one)}</small>` : '';
  return html`<div class="drafted">${button(setTile(page, one, about), () => editInMaker(page, one))}
    ${iconButton(UP, say('up', index + 1), moveUp, index > 0)}
    ${iconButton(ICONS.close, say('remove', index + 1), () => takeOut(page, (old) => ({ links: others(old) })))}</div>`;
}

export function draftSet({ session: { core } }: Page): PuzzleSet | undefined {
  const { title, links } = shelf.state.draft;
  try {
    return readSet(core, core.writeSet(title, links)).set;
  } catch {
    // It is empty, or its stored links are damaged.
    return undefined;
  }
}

/** It reads the set when it is pressed, since the title may have been typed since the screen was drawn. */
function sendDraft(page: Page): void {
  sendSet(page, draftSet(page) as PuzzleSet);
}

/** What the Share button does there. */
export function shareOfDraft(page: Page): (() => void) | undefined {
  return draftSet(page) && (() => sendDraft(page));
}

export function draftScreen(page: Page): TemplateResult {
  const say = setTranslator(page.language);
  const set = draftSet(page);
  const toMaker = (): void => page.site.returnTo({ name: 'maker' }, () => openMaker(page));
  const title = textField(page, {
    id: 'set-title',
    value: shelf.state.draft.title,
    commit: (text) => changeDraft(page, () => ({ title: text.trim() })),
  });
  // Another puzzle in a row gets new buttons, so that a double tap does not remove it too.
  const rows = set?.puzzles.map((one) => keyed(one.link, row(page, one)));
  const send = (): void => sendDraft(page);
  const open = (): void => page.site.go({ name: 'set', link: (draftSet(page) as PuzzleSet).link });
  return html`${listTop(page, say('draft'), say('toMaker'), toMaker)}
    ${labelled('set-title', say('title'), title)}${fieldError(page, 'set-title')}
    <div class="fill">${button(say('another'), toMaker)}${button(say('try'), open, !!set)}${button(say('send'), send, !!set, 'primary')}</div>
    <div class="tiles wide">${rows}</div>
    <p class="hint">${say(set ? 'draft.about' : 'draft.empty')}</p>
    ${shelf.state.draft.links.length > 0 ? html`<div class="fill">${button(say('clear'), () => takeOut(page, () => ({ title: '', links: [] })))}</div>` : ''}`;
}
