import { html, type TemplateResult } from 'lit-html';
import type { PuzzleData } from '../../engine/raw.ts';
import { samePuzzle } from '../../state/edits.ts';
import { EXAMPLES } from '../examples.ts';
import { select } from '../fields.ts';
import type { Page } from '../page.ts';

type Name = keyof typeof EXAMPLES;

const NAMES = Object.keys(EXAMPLES) as Name[];
const puzzles: Partial<Record<Name, PuzzleData>> = {};

export function examplesPanel({ session, say }: Page): TemplateResult {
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
