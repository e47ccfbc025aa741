import { expect, PHONE, RACE, test } from './fixtures.js';

test.use(PHONE);
const scrolled = (page) => page.evaluate(() => scrollY);
const shifted = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

test('the answer and the whole board fit the first screen', async ({ page, site }) => {
  const board = await site();
  await expect(board.canvas).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.card').last()).toBeInViewport({ ratio: 1 });
});

test('a touch near a piece drags it, and the page stays still', async ({ page, site }) => {
  const board = await site();
  const [from, to] = await board.places([12, 16], [3, 12]);
  await board.swipe([shifted(from, -18, 10), to]);
  expect((await board.puzzle()).starts[0]).toEqual([3, 12]);
  expect(await scrolled(page)).toBe(0);
});

test('what the finger hides is shown above it', async ({ site }) => {
  const board = await site();
  const [from, to] = await board.places([12, 16], [14, 5]);
  const above = [14 - 78 / (await board.camera()).cell, 5];
  const lift = await board.touch([from, to]);
  expect(await board.shows(above, '#221f1b', 1.2)).toBe(true);
  await lift();
  expect(await board.shows(above, '#221f1b', 1.2)).toBe(false);
});

test('a swipe on an empty point scrolls the page', async ({ page, site }) => {
  const board = await site();
  await board.swipe(await board.places([16, 4], [4, 4]));
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  expect(await board.puzzle()).toEqual(RACE);
});

test('two taps move a piece, even to the next point', async ({ site }) => {
  const board = await site();
  await board.tap([13, 16]);
  await board.tap([12, 15]);
  expect((await board.puzzle()).starts[0]).toEqual([12, 15]);
});

test('with the obstacle tool one finger paints, and two zoom and pan without painting', async ({
  page,
  site,
}) => {
  const board = await site(RACE, { heat: 'off', numbers: 'off', routes: 'off' });
  await page.getByRole('button', { name: 'Obstacle', exact: true }).tap();
  await board.swipe(await board.places([9, 4], [6, 4]));
  const painted = [
    [6, 4],
    [7, 4],
    [8, 4],
    [9, 4],
  ];
  expect((await board.puzzle()).obstacles).toEqual(painted);

  const [middle] = await board.places([10, 10]);
  await board.swipe(
    [shifted(middle, -20, 0), shifted(middle, -60, 0)],
    [shifted(middle, 20, 0), shifted(middle, 60, 0)],
  );
  await expect(page.getByRole('button', { name: 'Zoom out' })).toBeEnabled();
  // Three times as large, so a shift of six old cells moves the middle by two points.
  const far = 6 * (await board.camera()).cell;
  await board.swipe(...[-30, 30].map((dx) => [shifted(middle, dx, 0), shifted(middle, dx, -far)]));
  expect((await board.puzzle()).obstacles).toEqual(painted);
  await page.touchscreen.tap(middle.x, middle.y);
  expect((await board.puzzle()).obstacles).toEqual([...painted, [12, 10]]);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
});

test('zoomed in, one finger pans the board, and scrolls where the board cannot move', async ({
  page,
  site,
}) => {
  const board = await site({ rows: 3, cols: 100, starts: [[1, 1]], goal: [3, 100] });
  for (let i = 0; i < 3; i++) await page.getByRole('button', { name: 'Zoom in' }).tap();
  const [middle] = await board.places([2, 50]);
  const before = await board.picture();
  await board.swipe([middle, shifted(middle, -120, 0)]);
  expect(await board.picture()).not.toBe(before);
  expect(await scrolled(page)).toBe(0);
  await board.swipe([middle, shifted(middle, 0, -150)]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(30);
});
