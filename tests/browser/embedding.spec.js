// What goes wrong with boards in other people's pages.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PALETTES } from '../../web/scene/palette.ts';
import { Board } from './board.js';
import { engine, expect, PHONE, RACE, STRICT_POLICY, test } from './fixtures.js';

const BOARD = '<tiaoma-board></tiaoma-board>';
const TALL = '<div style="height: 3000px"></div>';
const hasRoute = (board) => board.shows([11, 14], PALETTES.light.stones[0]);

test('the wheel scrolls the page, and with Ctrl it zooms the board', async ({ page, blog }) => {
  const board = await blog(BOARD + TALL);
  await board.hover([10, 10]);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect(page.getByRole('button', { name: 'Zoom out' })).toBeEnabled();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a drag on a piece does not scroll, unless the board is read-only', async ({ page, blog }) => {
    const board = await blog(BOARD + TALL);
    await board.swipe(await board.places([18, 10], [8, 10]));
    expect([(await board.puzzle()).starts[1], await page.evaluate(() => scrollY)]).toEqual([[8, 10], 0]);
    await board.element.evaluate((element) => element.toggleAttribute('readonly'));
    await board.swipe(await board.places([12, 16], [2, 16]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

for (const deviceScaleFactor of [1, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('the canvas has a pixel for each of the screen, and lines have no blur', async ({ blog }) => {
      const board = await blog('<tiaoma-board layers="none"></tiaoma-board>');
      const { width } = await board.canvas.boundingBox();
      expect(await board.canvas.evaluate((canvas) => canvas.width)).toBe(
        Math.round(width * deviceScaleFactor),
      );
      const { line, board: wood } = PALETTES.light;
      const [ink, bare] = [await board.share([6.5, 7], line, 0.5), await board.share([6.5, 7], wood, 0.5)];
      expect(ink).toBeGreaterThan(0);
      expect(ink + bare).toBeCloseTo(1, 6);
    });
  });
}

test('it works when shown, moved or inserted later, and in a flex row', async ({ page, blog }) => {
  const board = await blog(
    `<details><summary>Show</summary>${BOARD}</details><div style="display: flex"></div>`,
  );
  await page.getByText('Show', { exact: true }).click();
  expect(await hasRoute(board)).toBe(true);
  await board.drag([18, 10], [17, 3]);
  await board.element.evaluate((element) => document.querySelector('main > div').append(element));
  expect(await hasRoute(board)).toBe(true);
  expect((await board.puzzle()).starts[1]).toEqual([17, 3]);
  // As instant navigation does.
  await page.evaluate((markup) => Object.assign(document.body, { innerHTML: markup }), BOARD);
  expect(await hasRoute(board)).toBe(true);
});

test('twenty boards work from disk with one script tag, sharing one engine and nothing else', async ({
  page,
}, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  copyFileSync('dist/tiaoma-board.js', info.outputPath('tiaoma-board.js'));
  const puzzles = Array.from({ length: 20 }, (_, i) => ({ ...RACE, rows: 19 + i, starts: [[19 + i, 4]] }));
  const boards = puzzles.map(
    ({ rows }) => `<tiaoma-board size="${rows}x19" from="${rows},4"></tiaoma-board>`,
  );
  writeFileSync(
    info.outputPath('page.html'),
    `<!doctype html><script src="tiaoma-board.js"></script>${boards.join('')}`,
  );
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.engines = 0;
    WebAssembly.instantiate = (...args) => ++window.engines && instantiate(...args);
  });
  await page.goto(pathToFileURL(info.outputPath('page.html')).href);
  await new Board(page).drag([1, 1], [5, 5]);
  puzzles[0].goal = [5, 5];
  const results = await page.locator('tiaoma-board').evaluateAll((all) => all.map(({ result }) => result));
  expect(results).toEqual(puzzles.map(engine.solve));
  expect(await page.evaluate(() => window.engines)).toBe(1);
});

test('a removed board frees everything', async ({ page, blog }) => {
  await blog(BOARD);
  await page.evaluate(async () => {
    window.gone = [];
    for (const size of ['9x9', '30x30', '400x400']) {
      const board = document.createElement('tiaoma-board');
      board.setAttribute('size', size);
      document.body.append(board);
      await board.ready;
      await new Promise(requestAnimationFrame);
      board.remove();
      window.gone.push(new WeakRef(board));
    }
  });
  const left = async () => {
    // The browser holds the progress box's cancelled animation until it next draws a frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.requestGC();
    return page.evaluate(() => window.gone.filter((board) => board.deref()).length);
  };
  await expect.poll(left).toBe(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a theme's CSS cannot erase it", async ({ page, blog }) => {
  const board = await blog(
    `<style>body * { color: red !important; background: red !important }</style>${BOARD}`,
  );
  expect(await hasRoute(board)).toBe(true);
  await expect(page.locator('.answer b')).toHaveCSS('color', 'rgb(34, 31, 27)');
  await expect(page.locator('.root')).toHaveCSS('background-color', 'rgb(250, 247, 240)');
});

test('it runs under a strict content security policy, worker included', async ({ page, blog }) => {
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => reportError(new Error(event.violatedDirective))),
  );
  const board = await blog(`${BOARD}<tiaoma-board size="400" controls></tiaoma-board>`, {
    'content-security-policy': STRICT_POLICY,
  });
  expect(await hasRoute(board)).toBe(true);
  await expect(page.locator('.answer').last()).toContainText('Black wins');
  expect(page.workers()).toHaveLength(1);
});

test('it reads right on a GBK page, whose host names no encoding for the script', async ({ page, host }) => {
  const gbkStop = Buffer.from([0xa1, 0xa3]);
  const parts = [
    `<html lang="zh-CN"><script src="${host.site}tiaoma-board.js"></script><tiaoma-board>S`,
    gbkStop,
    '.\n..G</tiaoma-board>',
  ];
  await page.goto(
    host.add(Buffer.concat(parts.map((part) => Buffer.from(part))), {
      'content-type': 'text/html; charset=gbk',
    }),
  );
  expect(await page.evaluate(() => document.characterSet)).toBe('GBK');
  await expect(page.locator('.answer')).toHaveText('1 步');
});

test('a narrow frame, grid or flex row shrinks the board to fit', async ({ page, blog, host }) => {
  const hosts = ['grid', 'flex'].map(
    (display) => `<div style="display: ${display}; width: 300px"><div>${BOARD}</div></div>`,
  );
  await blog(`${hosts.join('')}<iframe width="300" height="500" src="${host.site}embed.html"></iframe>`);
  const canvases = [
    page.locator('canvas').first(),
    page.locator('canvas').last(),
    page.frameLocator('iframe').locator('canvas'),
  ];
  for (const canvas of canvases) await expect.poll(async () => (await canvas.boundingBox()).width).toBe(288);
});

test("an editor's paragraphs are a diagram's rows", async ({ blog }) => {
  const board = await blog('<tiaoma-board><p>S . .</p><p>. . G</p></tiaoma-board>');
  expect(await board.puzzle()).toMatchObject({ rows: 2, cols: 3, goal: [2, 3] });
});
