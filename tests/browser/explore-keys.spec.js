import { expect, RACE, test } from './fixtures.js';

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function tabToBoard(page, board) {
  const isFocused = () => board.canvas.evaluate((canvas) => canvas.matches(':focus'));
  for (let tabs = 0; tabs < 20 && !(await isFocused()); tabs++) await keys(page, 'Tab');
  await expect(board.canvas).toBeFocused();
}

test('the cursor is drawn, and announces what is on a point and how far it is', async ({ page, site }) => {
  const board = await site({ ...RACE, obstacles: [[12, 14]] });
  await expect(board.status()).toBeEmpty();
  const before = await board.picture();
  await tabToBoard(page, board);
  expect(await board.picture()).not.toBe(before);
  await expect(board.status()).toHaveText('12,16: Black. 8 moves to the goal');
  await keys(page, 'ArrowLeft');
  await expect(board.status()).toHaveText('12,15: Empty. 7 moves to the goal');
  await keys(page, 'ArrowLeft');
  await expect(board.status()).toHaveText('12,14: Obstacle');
  await keys(page, 'Home', 'PageUp', 'ArrowUp');
  await expect(board.status()).toHaveText('1,1: Goal. 0 moves to the goal');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('keys move pieces and the goal, set obstacles and undo, and results are announced', async ({
  page,
  site,
}) => {
  const board = await site();
  await tabToBoard(page, board);
  await keys(page, 'Enter');
  await expect(board.status()).toContainText('Black picked up');
  await keys(page, 'End', 'PageDown', 'Space');
  await expect(board.status()).toContainText('Black: 9 moves. White: 9 moves. Tie: Black, White');
  await keys(page, 'Shift+ArrowUp', 'x', 'ArrowLeft', 'g', 'ArrowLeft', '2', 's');
  expect(await board.puzzle()).toMatchObject({
    starts: [
      [19, 19],
      [9, 17],
    ],
    goal: [9, 18],
    obstacles: [[9, 19]],
  });
  await keys(page, ...Array(4).fill('Control+z'));
  expect(await board.puzzle()).toEqual(RACE);
  await keys(page, 'Control+Shift+z', 'Tab');
  expect((await board.puzzle()).starts[0]).toEqual([19, 19]);
  await expect(page.locator('.card').first()).toBeFocused();
});

test('keys zoom, and the view follows the cursor', async ({ page, site }) => {
  const board = await site({ rows: 100, cols: 100, starts: [[1, 1]], goal: [100, 100] }, { routes: 'off' });
  await tabToBoard(page, board);
  await keys(page, '+', '+', '+', '+', 'End', 'PageDown');
  // The flag's white disc now fills the corner that a dozen points had.
  expect(await board.share([96.5, 96.5], '#ffffff', 6)).toBeGreaterThan(0.3);
  await keys(page, '0');
  await expect(page.getByRole('button', { name: 'Zoom out' })).toBeDisabled();
});
