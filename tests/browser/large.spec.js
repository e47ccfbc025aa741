// Boards that are solved in a worker.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PALETTES } from '../../web/scene/palette.ts';
import { Board } from './board.js';
import { engine, expect, test } from './fixtures.js';

const LARGE = { rows: 1000, cols: 1000, piece: 'horse', obstacles: [], starts: [[900, 950]], goal: [30, 40] };
const TAG = '<tiaoma-board size="500" piece="knight" from="500,500"></tiaoma-board>';
const TAG_STEPS = [engine.board({ rows: 500, cols: 500, piece: 'knight' }).steps([500, 500], [1, 1])];

/** Holds back what the page sends to workers while `window.held` is a list. */
function makeWorkersStall() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (window.held) window.held.push(() => postMessage.call(this, message));
    else postMessage.call(this, message);
  };
}

test('1000×1000 is solved in a worker, and the last of many moves wins', async ({ page, site }) => {
  const board = await site(LARGE);
  expect(page.workers()).toHaveLength(1);
  await board.drag(LARGE.goal, [500, 200], { steps: 25 });
  await board.settled();
  const solved = engine.solve(await board.puzzle());
  expect(await board.result()).toEqual(solved);
  await expect(page.locator('.count')).toHaveText(`${solved.results[0].steps}`);
  expect(await board.share(solved.results[0].route[100], PALETTES.light.routes[0], 6)).toBeGreaterThan(0);
  await expect.poll(() => engine.fromLink(page.url()).puzzle).toEqual(await board.puzzle());
});

test('routes are counted at once up to 100×100, and on request above', async ({ page, site }) => {
  const puzzle = { ...LARGE, rows: 100, cols: 100, starts: [[99, 90]] };
  await (await site(puzzle)).more();
  await expect(page.locator('#route h2')).toContainText('shortest');
  await site({ ...puzzle, rows: 300 });
  await page.getByRole('button', { name: 'Count the routes' }).click();
  const count = engine.board({ rows: 300, cols: 100 }).countRoutes([99, 90], LARGE.goal);
  await expect(page.locator('#route h2 [title]')).toHaveAttribute('title', `${count}`);
});

test('an old answer is never shown as current, and slow work can be cancelled and continued', async ({
  page,
  site,
}) => {
  await page.addInitScript(makeWorkersStall);
  const board = await (await site(LARGE)).more();
  const { route } = (await board.result()).results[0];
  await page.evaluate(() => Object.assign(window, { held: [] }) && 0);
  await page.getByRole('textbox', { name: 'Goal' }).fill('899,948');
  await page.keyboard.press('Enter');
  await expect(page.locator('.count')).toHaveText('…');
  expect(await board.result()).toBeNull();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const onOldRoute = (await board.camera()).place(route[200]);
  const green = (canvas, [x, y]) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[1];
  expect(await board.canvas.evaluate(green, onOldRoute)).toBeGreaterThan(200);

  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => delete window.held);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.locator('.count')).toHaveText('1');
});

test('a worker that dies is replaced', async ({ page, site }) => {
  const board = await (await site(LARGE)).more();
  await expect(page.locator('.progress')).toHaveCount(0);
  await page.workers()[0].evaluate(() => Object.assign(self, { onmessage: () => null.trap }) && 0);
  await page.getByRole('textbox', { name: 'Goal' }).fill('899,948');
  await page.keyboard.press('Enter');
  await expect.poll(() => board.steps()).toEqual([1]);
});

test('the element works where workers are forbidden', async ({ page, blog }) => {
  const board = await blog(TAG, { 'content-security-policy': "worker-src 'none'" });
  expect(await board.steps()).toEqual(TAG_STEPS);
  const faults = page.allowFaults();
  expect(faults.length).toBeGreaterThan(0);
  expect(faults.filter((fault) => !/worker/i.test(fault))).toEqual([]);
  expect(page.workers()).toHaveLength(0);
});

test('all the boards of a page share one worker', async ({ page, blog }) => {
  await blog(TAG.repeat(3));
  for (const element of await page.locator('tiaoma-board').all())
    expect(await (await new Board(page, element).settled()).steps()).toEqual(TAG_STEPS);
  expect(page.workers()).toHaveLength(1);
});

test('the script is its own worker on another origin, and the single file from disk', async ({
  page,
  host,
}) => {
  const elsewhere = host.site.replace('127.0.0.1', 'localhost');
  await page.goto(host.add(`<script src="${elsewhere}tiaoma-board.js"></script>${TAG}`));
  expect(await (await new Board(page).settled()).steps()).toEqual(TAG_STEPS);
  expect(page.workers()).toHaveLength(1);
  await page.goto(`${pathToFileURL(resolve('dist/tiaoma.html'))}#${engine.toLink(LARGE)}`);
  expect(await (await new Board(page).settled()).result()).toEqual(engine.solve(LARGE));
  expect(page.workers()).toHaveLength(1);
});
