import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES } from './manual.js';

const withoutBlocks = (page) => readFileSync(page, 'utf8').replace(/^(`{3,}).*?^\1$/gms, '');

/** As GitHub names them, but for the number that it adds to a repeated heading. */
function anchorsIn(page) {
  return [...withoutBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const LINKING = [...PAGES, 'CHANGELOG.md', 'docs/examples/grid-search.md'];

test.each(LINKING)('every link in %s leads to a file, and to just one heading', (page) => {
  const prose = withoutBlocks(page).replace(/`[^`]*`/g, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    if (!existsSync(path)) return true;
    return anchor !== '' && anchorsIn(path).filter((name) => name === anchor).length !== 1;
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(['README.md', 'README.zh-CN.md'])('%s links to every page of the manual', (readme) => {
  const text = readFileSync(readme, 'utf8');
  expect(PAGES.filter((page) => page.startsWith('docs/') && !text.includes(`](${page})`))).toEqual([]);
});

test('every page that the source names exists', () => {
  const folders = ['core', 'scripts', 'tests', 'wasm', 'web'];
  const named = execFileSync('git', ['grep', '-oE', 'docs/[a-z/-]+\\.md', '--', ...folders], {
    encoding: 'utf8',
  });
  const uses = named.trim().split('\n');
  expect(uses.filter((use) => !existsSync(use.split(':')[1]))).toEqual([]);
});
