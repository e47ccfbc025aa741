import type { TemplateResult } from 'lit-html';
import { choices } from '../../element/controls.ts';
import { type PuzzleText, puzzleFrom, samePuzzle } from '../../state/edits.ts';
import type { Session } from '../../state/session.ts';
import type { PuzzleData, View } from '../../wasm/types.ts';
import type { Page } from '../shell/page.ts';
import { steadyPart } from '../shell/steady.ts';
import { countingFor, showsDistances } from './counting.ts';

type Example = PuzzleText & { view?: View };

const EXAMPLES = {
  race: { size: '19x19', piece: 'horse-elephant', from: '12,16 18,10', to: '1,1' },
  open: { size: '9x10', from: '1,1', to: '2,3' },
  walled: { size: '9x10', from: '1,1', to: '2,3', obstacles: '1,2 1,3 1,4 2,2 2,4 3,2 3,3 3,4' },
  oneWay: { size: '2x3', from: '2,3', to: '1,1', obstacles: '1,2' },
  detour: {
    size: '10x9',
    from: '10,2',
    to: '2,5',
    obstacles: '2,6 3,2 3,4 3,8 4,6 4,7 5,5 6,5 6,7 6,9 7,3 7,5 7,6 7,7 8,1 8,6 8,7 10,3 10,5',
  },
  chess: { size: '8x8', piece: 'knight', from: 'a1', to: 'h8', view: { coords: 'chess' } },
  maze: {
    size: '7x9',
    piece: 'W',
    from: '1,1',
    to: '7,9',
    obstacles:
      '1,4 2,1 2,2 2,4 2,6 2,7 2,8 3,4 3,8 4,2 4,3 4,4 4,5 4,6 4,8 5,8 6,2 6,3 6,4 6,6 6,7 6,8 7,4 7,8',
  },
} satisfies Record<string, Example>;

export type Name = keyof typeof EXAMPLES;

export const NAMES = Object.keys(EXAMPLES) as Name[];
/** These are one press away, and the rest under "More". */
const STARTS = ['race', 'detour', 'chess', 'maze'] as const;
/** A cache. */
const puzzles: Partial<Record<Name, PuzzleData>> = {};

function puzzleOf({ core }: Session, name: Name): PuzzleData {
  puzzles[name] ??= puzzleFrom(core, EXAMPLES[name]);
  return puzzles[name];
}

export function currentExample(session: Session): Name | undefined {
  return NAMES.find((name) => samePuzzle(puzzleOf(session, name), session.puzzle));
}

/** The reader's choice of distances stays. */
export function openExample(session: Session, name: Name): void {
  const { view }: Example = EXAMPLES[name];
  const { numbers, heat } = session.view;
  const puzzle = puzzleOf(session, name);
  const counting = showsDistances({ numbers, heat }) && countingFor(puzzle);
  if (name !== currentExample(session))
    session.open({ puzzle, view: { numbers, heat, ...counting, ...view } });
  scrollTo(0, 0);
}

export function problemsPanel(page: Page): unknown {
  const { session, say } = page;
  const example = currentExample(session);
  const current = STARTS.find((name) => name === example);
  const buttons = (): TemplateResult =>
    choices(
      say('problems'),
      STARTS,
      current,
      (name) => say(`problem.${name}`),
      (name) => openExample(session, name),
    );
  return steadyPart(page, [current], buttons);
}
