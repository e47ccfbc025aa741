// The check that keeps the source within the oldest browsers.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cssFaults } from '../../scripts/compat/css.mjs';
import { typeScriptFaults } from '../../scripts/compat/typescript.mjs';
import { scratchFolder } from '../engine/judge-support.js';

const namesIn = (faults) => faults.map((fault) => fault.replace(/^.*\.ts:\d+: | is not in .*/g, ''));

function scriptFaults(lines) {
  const folder = scratchFolder();
  const [config, file] = [join(folder, 'tsconfig.json'), join(folder, 'sample.ts')];
  writeFileSync(config, JSON.stringify({ compilerOptions: { lib: ['esnext', 'dom'], types: [] } }));
  writeFileSync(file, lines.join('\n'));
  return typeScriptFaults(config, [file]);
}

test('newer members, globals, constructors, options and selectors are found', () => {
  const cases = [
    ['at', '[1].at(-1);'],
    ['findLast', 'new Uint8Array(1).findLast(Boolean);'],
    ['hasOwn', "Object.hasOwn({}, 'a');"],
    ['structuredClone', 'structuredClone(1);'],
    ['reportError', 'window.reportError(1);'],
    ['DecompressionStream', "new DecompressionStream('gzip');"],
    ['new CSSStyleSheet', 'new CSSStyleSheet();'],
    ['adoptedStyleSheets', 'document.body.shadowRoot?.adoptedStyleSheets;'],
    ['roundRect', "document.createElement('canvas').getContext('2d')?.roundRect(0, 0, 1, 1);"],
    ['timeout', 'AbortSignal.timeout(1);'],
    ['Segmenter', 'new Intl.Segmenter();'],
    ['the option signal', "document.addEventListener('x', close, { signal: new AbortController().signal });"],
    ['the option signal', "addEventListener('x', close, { signal: new AbortController().signal });"],
    ['the option type', "new Worker('x', { type: 'module' });"],
    [':focus-visible', "document.body.matches(':focus-visible');"],
  ];
  expect(namesIn(scriptFaults(cases.map(([, code]) => code)))).toEqual(cases.map(([name]) => name));
});

test('our own names, types and excused statements pass, and a fault has its line and browsers', () => {
  const faults = scriptFaults([
    'const own = { at: (_: DecompressionStream | null) => 1 };',
    "own.at(null); 'a'.replaceAll('a', 'b'); document.body.replaceChildren();",
    '// compat: asked for first',
    "if ('share' in navigator) navigator.share();",
    '[1].at(0);',
  ]);
  expect(faults).toEqual([
    expect.stringMatching(/sample.ts:5: at is not in chrome 86, safari 15, safari_ios 15$/),
  ]);
});

test.each([
  ['a { translate: 1px }', ['translate']],
  ['a { height: 1svh; --width: 1cqw }', ['svh', 'cqw']],
  ['a { display: flex; align-content: end } b { align-content: start }', ['align-content: end']],
  ['a { overflow: clip }', ['overflow: clip']],
  ['a { color: color-mix(in srgb, red, var(--b)) }', ['color-mix()']],
  ['a:has(b), :is(c, d) { top: 0 }', [':has', ':is']],
  ['a:hover, a:focus-visible { top: 0 }', [':focus-visible']],
  ['@container (min-width: 1px) { a { top: 0 } }', ['@container']],
  ['a { height: 1vh; height: 1svh; accent-color: red; user-select: none }', []],
  ['@supports (translate: 0) { a { translate: 0 } } a:focus-visible { outline: 0 }', []],
  ['@media (width < 5px) { a { inset: 0; & b { top: 0 } } }', []],
])('%s', (css, names) => {
  expect(namesIn(cssFaults(css))).toEqual(names);
});
