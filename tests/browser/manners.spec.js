// How boards behave in somebody's page: its theme, its scrolling, its memory, and its author's slips.
import { Board } from './board.js';
import { expect, PHONE, test } from './fixtures.js';

const GRID = 'S # . .\n. . . G\n. . . .';

test("a board follows the page's theme before the browser's, and its own before both", async ({
  page,
  blog,
}) => {
  const board = await blog('<section><tiaoma-board></tiaoma-board></section>');
  const root = board.element.locator('.root');
  const set = (selector, name, value) =>
    page
      .locator(selector)
      .evaluate(
        (node, [key, text]) => (text ? node.setAttribute(key, text) : node.removeAttribute(key)),
        [name, value],
      );
  for (const [theme, browser] of [
    ['dark', 'light'],
    ['light', 'dark'],
  ]) {
    await page.emulateMedia({ colorScheme: browser });
    for (const [selector, name, value] of [
      ['html', 'data-theme', theme],
      ['section', 'data-bs-theme', theme],
      ['body', 'data-md-color-scheme', theme === 'dark' ? 'slate' : 'default'],
      ['main', 'style', `color-scheme: ${theme}`],
      ['tiaoma-board', 'theme', theme],
    ]) {
      await expect(root).toHaveClass(`root ${browser}`);
      await set(selector, name, value);
      await expect(root).toHaveClass(`root ${theme}`);
      await set(selector, name, null);
    }
  }
  await set('html', 'style', 'color-scheme: light dark');
  await set('html', 'class', 'dark');
  await expect(root).toHaveClass('root dark');
  await set('html', 'class', null);
  await expect(root).toHaveClass('root light');
  await set('section', 'data-theme', 'dark');
  await expect(root).toHaveClass('root dark');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe beside the flag scrolls, and one on it or beside a selected one drags', async ({
    page,
    blog,
  }) => {
    const board = await blog('<tiaoma-board to="10,10"></tiaoma-board><p style="height: 3000px"></p>');
    const swipe = async (from, to) => board.swipe(await board.places(from, to));
    const state = async () => [(await board.puzzle()).goal, await page.evaluate(() => scrollY > 0)];
    await swipe([10, 10], [8, 10]);
    expect(await state()).toEqual([[8, 10], false]);
    await board.tap([8, 11]);
    await swipe([8, 11], [6, 11]);
    expect(await state()).toEqual([[6, 11], false]);
    await swipe([6, 12], [1, 12]);
    await expect.poll(state).toEqual([[6, 11], true]);
  });
});

test('of many boards only those near the view hold pixels, yet all are solved and printed', async ({
  page,
  blog,
}) => {
  await blog(
    `${'<tiaoma-board></tiaoma-board>'.repeat(36)}${'<tiaoma-board size="300"></tiaoma-board>'.repeat(4)}`,
  );
  const all = page.locator('tiaoma-board');
  const painted = () =>
    all.locator('canvas').evaluateAll((canvases) => canvases.flatMap(({ width }, i) => (width > 0 ? i : [])));
  const steps = await all.evaluateAll((boards) =>
    Promise.all(boards.map((one) => one.ready.then(() => one.result.results[0].steps))),
  );
  expect(steps).toEqual(Array(40).fill(8));
  await expect.poll(painted).toEqual([0, 1]);
  await all.last().scrollIntoViewIfNeeded();
  await expect.poll(painted).toEqual([38, 39]);
  expect(page.workers()).toHaveLength(1);

  await all.first().scrollIntoViewIfNeeded();
  await page.evaluate(() => {
    const hasHeat = ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector('canvas');
      const [red, , blue] = canvas
        .getContext('2d')
        .getImageData(canvas.width * 0.9, canvas.height * 0.9, 1, 1).data;
      return blue > red;
    };
    addEventListener('beforeprint', () => {
      const boards = [...document.querySelectorAll('tiaoma-board')];
      window.printed = [
        boards.filter(({ shadowRoot }) => shadowRoot.querySelector('canvas').width > 0).length,
        hasHeat(boards[39]),
      ];
    });
  });
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toEqual([40, true]);
  await expect.poll(painted).toEqual([0, 1]);
});

for (const [slip, markup, words, isShown] of [
  ['a hyphen in an attribute', '<tiaoma-board read-only></tiaoma-board>', 'no attribute “read-only”', false],
  ['a misspelt theme', '<tiaoma-board theme="drak"></tiaoma-board>', 'theme must be', false],
  [
    'a self-closed tag in a sentence',
    '<p>See <tiaoma-board diagram="S../..G" /> for this.</p>',
    'never to be closed',
    false,
  ],
  [
    "a walker's minified diagram",
    `<tiaoma-board piece="walker">${GRID.replaceAll('\n', ' ')}</tiaoma-board>`,
    'all on one line',
    true,
  ],
  [
    'a misspelt attribute',
    '<tiaoma-board higlight="1,1" id="a" data-x="1" class="b"></tiaoma-board>',
    'no attribute “higlight”',
    false,
  ],
  [
    'a tag parted from its diagram',
    `<p><tiaoma-board></p>\n<pre>${GRID}</pre>\n<p></tiaoma-board></p>`,
    'ended up after it',
    true,
  ],
  ['a self-closed tag', '<tiaoma-board size="5" /><p>The next paragraph.</p>', 'never to be closed', true],
  [
    'a self-closed tag with a link',
    '<tiaoma-board link="v1.19x19.horse-elephant.00odlQ.1ee1Wt" /><h2>Next</h2>',
    'never to be closed',
    false,
  ],
  [
    'a minified diagram',
    `<tiaoma-board>${GRID.replaceAll('\n', ' ')}</tiaoma-board>`,
    'all on one line',
    true,
  ],
  [
    'a minified diagram with a header',
    `<div class="tiaoma">piece: knight ${GRID.replaceAll('\n', ' ')}</div>`,
    'all on one line',
    true,
  ],
]) {
  test(`${slip} is named`, async ({ page, blog }) => {
    const warnings = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    const board = await blog(markup);
    await expect.poll(() => warnings).toEqual([expect.stringContaining(words)]);
    await expect(board.element.getByText(words)).toHaveCount(Number(isShown));
  });
}

test('good markup draws no warning', async ({ page, blog }) => {
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await blog(`<tiaoma-board hidden tabindex="0" title="a" aria-label="b"></tiaoma-board><pre class="tiaoma">${GRID}</pre>
    <tiaoma-board></tiaoma-board><p>Prose.</p><tiaoma-board piece="W">S . . G</tiaoma-board>
    <tiaoma-board link="v1.19x19.horse-elephant.00odlQ.1ee1Wt"><p>Needs scripts.</p></tiaoma-board> `);
  await new Board(page, page.locator('tiaoma-board').last()).settled();
  expect([warnings, await page.locator('[part=error]').count()]).toEqual([[], 0]);
});
