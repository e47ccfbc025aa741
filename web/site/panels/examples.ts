import { html, type TemplateResult } from 'lit-html';
import { choices } from '../../element/controls.ts';
import { samePuzzle } from '../../state/edits.ts';
import type { Session } from '../../state/session.ts';
import type { PuzzleData, View } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';
import { select } from '../fields.ts';

interface Example {
  diagram: string;
  view?: View;
}

function emptyGrid(rows: number, cols: number): string {
  return `${'.'.repeat(cols)}\n`.repeat(rows);
}

const EXAMPLES = {
  race: { diagram: `piece: horse-elephant\nfrom: 12,16 18,10\nto: 1,1\n${emptyGrid(19, 19)}` },
  open: { diagram: `from: 1,1\nto: 2,3\n${emptyGrid(9, 10)}` },
  walled: {
    diagram: `
      S###......
      .#G#......
      .###......
      ${emptyGrid(6, 10)}`,
  },
  oneWay: {
    diagram: `
      G#.
      ..S`,
  },
  detour: {
    diagram: `
      .........
      ....G#...
      .#.#...#.
      .....##..
      ....#....
      ....#.#.#
      ..#.###..
      #....##..
      .........
      .S#.#....`,
  },
  chess: {
    diagram: `piece: knight\nfrom: 8,1\nto: 1,8\n${emptyGrid(8, 8)}`,
    view: { coords: 'chess' },
  },
} satisfies Record<string, Example>;

type Name = keyof typeof EXAMPLES;

const NAMES = Object.keys(EXAMPLES) as Name[];
const FOUNDING = ['race', 'detour'] as const;
const puzzles: Partial<Record<Name, PuzzleData>> = {};

function puzzleOf({ core }: Session, name: Name): PuzzleData {
  puzzles[name] ??= core.fromDiagram(EXAMPLES[name].diagram).puzzle;
  return puzzles[name];
}

function currentExample(session: Session): Name | undefined {
  return NAMES.find((name) => samePuzzle(puzzleOf(session, name), session.puzzle));
}

/** The reader's choice of distances stays. */
function openExample(session: Session, name: Name): void {
  const { view }: Example = EXAMPLES[name];
  const { numbers, heat } = session.view;
  if (name !== currentExample(session))
    session.open({ puzzle: puzzleOf(session, name), view: { numbers, heat, ...view } });
  scrollTo(0, 0);
}

/** The two problems that Tiaoma starts from. */
export function problemsPanel({ session, say }: PanelContext): TemplateResult {
  const current = FOUNDING.find((name) => name === currentExample(session));
  return choices(
    say('problems'),
    FOUNDING,
    current,
    (name) => say(`problem.${name}`),
    (name) => openExample(session, name),
  );
}

export function examplesPanel({ session, say }: PanelContext): TemplateResult {
  const current = currentExample(session);
  const options = NAMES.map((name): [Name, string] => [name, say(`example.${name}`)]);
  return html`<section>
    <h2><label for="example">${say('examples')}</label></h2>
    ${select('example', current ?? '', [['' as Name, say('chooseExample'), true], ...options], (name) => openExample(session, name))}
    ${current && html`<p class="hint">${say(`example.${current}.about`)}</p>`}
  </section>`;
}
