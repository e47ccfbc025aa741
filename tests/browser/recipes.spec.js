// Builds a real site from each recipe in docs/embedding.md.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { lookUp } from '../../scripts/serve.mjs';
import { findMkDocs } from '../../scripts/toolchain/mkdocs.mjs';
import { blocksIn } from '../engine/manual.js';
import { Board } from './board.js';
import { test as base, expect, PHONE } from './fixtures.js';

const LESSON = readFileSync('tests/recipes/lesson.md', 'utf8');
const MANUAL = readFileSync('docs/embedding.md', 'utf8');
const [BLOCK, FIGURE] = blocksIn('docs/embedding.md', 'tiaoma').map((text) => `\`\`\`tiaoma\n${text}\`\`\``);
const PAGES = {
  'index.md': `# Start\n\n${BLOCK}\n\n[Onward](next.md)\n`,
  'next.md': `# Next\n\n${FIGURE}\n`,
};

/** The files of a recipe, each named by the comment that it opens with. */
function recipe(heading) {
  const section = MANUAL.split(`\n### ${heading}\n`)[1].split(/\n###? /)[0];
  const blocks = [...section.matchAll(/^```\w+\n(?:#|\/\/) (.*?)\n(.*?)^```/gms)];
  const script = /Copy the script to `(.*?)`/.exec(section)[1];
  return { script, files: Object.fromEntries(blocks.map(([, path, text]) => [path, text])) };
}

const test = base.extend({
  /** Returns the address of a site that `build` has made in the folder `site`. */
  generate: async ({ page }, use, { testId }) => {
    // Inside tests/recipes, where VitePress finds its packages.
    const folder = resolve('tests/recipes/built', testId);
    const server = createServer(async ({ url }, response) => {
      const { status, type, body } = await lookUp(join(folder, 'site'), url);
      response.writeHead(status, { 'content-type': type }).end(body);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const address = `http://127.0.0.1:${server.address().port}/`;
    // Themes ask other hosts for fonts and a highlighter.
    const standIn = { contentType: 'text/javascript', body: 'self.hljs = { highlightAll() {} }' };
    await page.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.fulfill(standIn),
    );
    await use((heading, pages, program, ...args) => {
      const { script, files } = recipe(heading);
      for (const [path, text] of Object.entries({ ...files, ...pages })) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text.replace('https://example.org/', address));
      }
      cpSync('dist/tiaoma-board.js', join(folder, script));
      execFileSync(program, args, { cwd: folder, stdio: 'pipe' });
      return address;
    });
    server.close();
    server.closeAllConnections();
    rmSync(folder, { recursive: true });
  },
});

const inDocs = (pages) =>
  Object.fromEntries(Object.entries(pages).map(([name, text]) => [`docs/${name}`, text]));
const captions = (page) => page.locator('tiaoma-board [part=caption]');
const root = (page) => page.locator('tiaoma-board .root').first();

async function expectBothPages(page) {
  await expect(captions(page)).toHaveText(['Can you do it in two?']);
  expect(await (await new Board(page).settled()).puzzle()).toMatchObject({
    rows: 3,
    cols: 4,
    obstacles: [[1, 2]],
  });
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
  await page.getByRole('link', { name: 'Onward' }).click();
  await expect(captions(page)).toHaveText(['One obstacle stops two leaps']);
  await expect(page.locator('pre:visible')).toHaveCount(0);
}

test.describe('with conda', () => {
  test.skip(!findMkDocs(), 'MkDocs comes from conda');

  test('plain MkDocs', async ({ page, generate }) => {
    await page.goto(generate('MkDocs', inDocs(PAGES), findMkDocs(), 'build', '--strict'));
    await expectBothPages(page);
  });

  test('Material, with instant navigation and its dark switch', async ({ page, generate }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(generate('Material for MkDocs', inDocs(PAGES), findMkDocs(), 'build', '--strict'), {
      waitUntil: 'networkidle',
    });
    await expectBothPages(page);
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
    await expect(root(page)).toHaveClass(/light/);
    await page.getByTitle('Dark').click();
    await expect(root(page)).toHaveClass(/dark/);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('a lesson in Material has ten figures, also in an admonition, in tabs and in print', async ({
      page,
      generate,
    }) => {
      await page.goto(generate('Material for MkDocs', inDocs({ 'index.md': LESSON }), findMkDocs(), 'build'));
      const widths = () =>
        page.locator('tiaoma-board canvas').evaluateAll((all) => all.map(({ width }) => width));
      await expect.poll(async () => (await widths()).filter(Boolean).length).toBe(9);
      await expect(page.locator('.admonition [part=caption]')).toHaveText('一个障碍，蹩住两跳');
      await expect(page.locator('tiaoma-board [part=error]')).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
      expect((await widths()).filter(Boolean)).toHaveLength(10);
      await page.evaluate(() => dispatchEvent(new Event('afterprint')));
      await page.getByText('第 2 层').click();
      await expect(page.getByText('再跳一步', { exact: true })).toBeVisible();
    });
  });
});

test('VitePress, with its router and its dark switch', async ({ page, generate }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.addInitScript(() => localStorage.setItem('vitepress-theme-appearance', 'light'));
  const errors = [];
  page.on('console', (message) => /hydration/i.test(message.text()) && errors.push(message.text()));
  const vitepress = resolve('tests/recipes/node_modules/.bin/vitepress');
  await page.goto(generate('VitePress', PAGES, vitepress, 'build', '--outDir', 'site'), {
    waitUntil: 'networkidle',
  });
  await expectBothPages(page);
  expect([errors, await page.evaluate(() => window.isSameDocument)]).toEqual([[], true]);
  await expect(root(page)).toHaveClass(/light/);
  await page.getByRole('switch').first().click();
  await expect(root(page)).toHaveClass(/dark/);
});
