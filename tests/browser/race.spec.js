import { chooseInRace } from './board.js';
import { engine, expect, expectAccessible, RACE, test } from './fixtures.js';

const MODE = { mode: 'race' };
const [BLACK, WHITE] = engine.solve(RACE).results.map(({ route }) => route.slice(1));
const LEVEL = {
  rows: 7,
  cols: 7,
  piece: 'horse',
  starts: [
    [3, 5],
    [5, 3],
  ],
  goal: [1, 1],
};

const press = (page, name) => page.getByRole('button', { name }).click();
const task = (page) => page.locator('.task');
const counts = (page) => page.locator('.players b');

/** Plays Black's moves, waiting for the computer before each. */
async function playBlack(page, board, points) {
  for (const point of points) {
    await expect(task(page)).toContainText('Black to move');
    await board.click(point);
  }
}

test('two people race, and White still has a turn after Black arrives', async ({ page, site }) => {
  const board = await site(RACE, MODE);
  await chooseInRace(page, 'A friend');
  expect(await page.locator('main').ariaSnapshot()).not.toMatch(/\b[89] moves|Black wins/);
  await expectAccessible(page);
  for (const [i, point] of BLACK.entries()) {
    await playBlack(page, board, [point]);
    await expect(task(page)).toContainText(i < 7 ? 'White to move' : 'White has one last turn');
    await board.click(WHITE[i]);
  }
  await expect(task(page)).toHaveText('Black wins');
  await expect(counts(page)).toHaveText(['8', '8']);
  await expect(page.locator('.remark')).toHaveText([
    /Black could arrive in 8.*No move/,
    /White could arrive in 9.*No move/,
  ]);
  await expectAccessible(page);
});

test("the keyboard's cursor starts each turn on the piece to move, after an undo too", async ({
  page,
  site,
}) => {
  const board = await site(LEVEL, MODE);
  await chooseInRace(page, 'A friend');
  const leap = async (...ways) => {
    for (const key of [...ways.map((way) => `Arrow${way}`), 'Enter']) await board.canvas.press(key);
  };
  await leap('Up', 'Left', 'Left');
  await leap('Up', 'Up', 'Left');
  await board.canvas.press('u');
  await expect(counts(page)).toHaveText(['1', '0']);
  await leap('Up', 'Up', 'Left');
  await leap('Up', 'Left', 'Left');
  await leap('Up', 'Up', 'Left');
  await expect(task(page)).toHaveText('Tie: Black, White');
});

test('equal counts tie against the perfect computer, and lose to it after a detour', async ({
  page,
  site,
}) => {
  const board = await site(LEVEL, MODE);
  await chooseInRace(page, 'Perfect computer');
  await playBlack(page, board, [
    [2, 3],
    [1, 1],
  ]);
  await expect(task(page)).toHaveText('Tie: Black, White');

  await press(page, 'Undo');
  await expect(counts(page)).toHaveText(['1', '1']);
  await playBlack(page, board, [[4, 4]]);
  await expect(task(page)).toHaveText('You lose');
  await expect(page.locator('.remark').first()).toContainText('Move 2, to (4,4), lost 2.');
});

test('a perfect game beats the easy computer, even from a shared start', async ({ page, site }) => {
  const board = await site({ ...LEVEL, starts: [[3, 5]] }, MODE);
  await playBlack(page, board, [
    [2, 3],
    [1, 1],
  ]);
  await expect(task(page)).toHaveText('You win!');
  await expect(page.locator('.remark').last()).toContainText(/Move 2, to \(\d,\d\), lost 2\./);
});

test('a piece that is cut off drops out', async ({ page, site }) => {
  const board = await site(
    {
      rows: 2,
      cols: 7,
      obstacles: [[1, 2]],
      starts: [
        [2, 3],
        [2, 3],
      ],
      goal: [2, 7],
    },
    MODE,
  );
  await chooseInRace(page, 'Perfect computer');
  await playBlack(page, board, [[1, 1]]);
  await expect(task(page)).toHaveText('You lose');
  await expect(counts(page)).toHaveText(['1', '2']);
  await expect(page.locator('.remark').first()).toContainText('Move 1, to (1,1), lost the way.');
});

test("a link is against a friend only if it says so, whatever a search's step in it", async ({
  page,
  site,
}) => {
  const computer = page.locator('tiaoma-board').getByText('computer', { exact: true });
  await site(RACE, { mode: 'race', step: 1 });
  await expect(computer).toBeVisible();
  await site(RACE, { mode: 'race', against: 'friend' });
  await expect(page.locator('.task')).toContainText('Black');
  await expect(computer).toBeHidden();
});
