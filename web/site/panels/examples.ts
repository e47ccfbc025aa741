import { html, type TemplateResult } from 'lit-html';
import { samePuzzle } from '../../state/edits.ts';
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
    view: { numbers: 'off', heat: 'off' },
  },
  chess: {
    diagram: `piece: knight\nfrom: 8,1\nto: 1,8\n${emptyGrid(8, 8)}`,
    view: { coords: 'chess', heat: 'off' },
  },
} satisfies Record<string, Example>;

type Name = keyof typeof EXAMPLES;

const NAMES = Object.keys(EXAMPLES) as Name[];
const puzzles: Partial<Record<Name, PuzzleData>> = {};

export function examplesPanel({ session, say }: PanelContext): TemplateResult {
  const puzzleOf = (name: Name): PuzzleData => {
    puzzles[name] ??= session.core.fromDiagram(EXAMPLES[name].diagram).puzzle;
    return puzzles[name];
  };
  const open = (name: Name): void => {
    const example = EXAMPLES[name];
    session.open({ puzzle: puzzleOf(name), view: 'view' in example ? example.view : {} });
  };
  const current = NAMES.find((name) => samePuzzle(puzzleOf(name), session.puzzle));
  const options = NAMES.map((name): [Name, string] => [name, say(`example.${name}`)]);
  return html`<section>
    <h2><label for="example">${say('examples')}</label></h2>
    ${select('example', current ?? '', [['' as Name, say('chooseExample'), true], ...options], open)}
    ${current && html`<p class="hint">${say(`example.${current}.about`)}</p>`}
  </section>`;
}
