// A set of puzzles as its link gives it, and which of them is on the board.
import files from 'messages:./messages';
import { catalog } from '../../../i18n/catalog.ts';
import { samePuzzle } from '../../../state/edits.ts';
import type { Session } from '../../../state/session.ts';
import type { SetData, SetEntry } from '../../../wasm/bindings.ts';
import type { Core } from '../../../wasm/core.ts';
import { isRestarting, problemOf } from '../../../wasm/problems.ts';
import type { Problem, PuzzleData, View } from '../../../wasm/types.ts';
import type en from './messages/en.json';
import { Shelf } from './shelf.ts';

export const setTranslator = catalog<typeof en>(files);

export const shelf = new Shelf(() => localStorage);

export interface SetPuzzle extends SetEntry {
  puzzle: PuzzleData;
  view: View;
  index: number;
  /** Its name in the stored progress. */
  id: string;
  set: PuzzleSet;
}

export interface PuzzleSet extends Omit<SetData, 'entries'> {
  puzzles: SetPuzzle[];
}

/** Gives a puzzle's link, with the player's moves if they have solved it. */
export type PlayedLink = (one: SetPuzzle) => string;

/** A link ends in a check value of all that it holds, so its end can stand for it. */
const ID_LENGTH = 6;

/** A cache, since scoring a blocking puzzle takes time. */
const read = new Map<string, { set?: PuzzleSet; problem?: Problem }>();

function parseSet(core: Core, link: string): PuzzleSet {
  const { entries, ...rest } = core.readSet(link);
  const set: PuzzleSet = { ...rest, puzzles: [] };
  const id = set.link.slice(-ID_LENGTH);
  set.puzzles = entries.map((entry, index) => ({
    ...entry,
    ...core.fromLink(entry.link),
    index,
    id: `${id}.${index + 1}`,
    set,
  }));
  return set;
}

export function readSet(core: Core, link: string): { set?: PuzzleSet; problem?: Problem } {
  try {
    if (!read.has(link)) read.set(link, { set: parseSet(core, link) });
  } catch (error) {
    if (isRestarting(error)) throw error;
    read.set(link, { problem: problemOf(error) });
  }
  return read.get(link) ?? {};
}

/** It is in the game's address, so a reload or Back finds the way to the set again. */
export function captionOf({ set, index }: SetPuzzle): string {
  return `${set.title} ${index + 1}/${set.puzzles.length}`.trim();
}

export function setPuzzleIn({ core, puzzle, view }: Session): SetPuzzle | undefined {
  if (!/\d\/\d+$/.test(view.caption)) return undefined;
  const isShown = (one: SetPuzzle): boolean =>
    captionOf(one) === view.caption &&
    samePuzzle(one.puzzle, puzzle) &&
    one.view.mode === view.mode &&
    (one.view.stones ?? 0) === view.stones &&
    (one.view.dots ?? 'on') === view.dots;
  return shelf.state.opened.flatMap((link) => readSet(core, link).set?.puzzles ?? []).find(isShown);
}
