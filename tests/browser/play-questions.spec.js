// Collecting flags and tours as games, and playing without dots.
import { Board } from './board.js';
import { engine, expect, expectAccessible, test } from './fixtures.js';
import { enter, openHome, SMALL_PHONE, solve, stars, task, way } from './play-tab.js';

test.use({ ...SMALL_PHONE, contextOptions: { reducedMotion: 'reduce' } });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const remark = (page) => page.locator('.remark');
const FLAGS = engine.fromDiagram('question: collect\npiece: knight\nS...\n..G.\n....\nG..G');
const TOUR = engine.fromDiagram('question: tour\npiece: knight\nS...\n....\n....');

test('the list of levels shows each board, and the last level of chess has no dots', async ({
  page,
  host,
}) => {
  await openHome(page, host);
  await way(page, /^Levels/).click();
  await expect(page.locator('.tiles button canvas')).toHaveCount(46);
  await enter(page, /^36 /);
  expect(engine.fromLink(page.url()).view.dots).toBe('off');
  await expect(page.getByLabel('Without dots')).toHaveCount(0);
});

test('flags: a hint goes on from a detour, with the flags that are left', async ({ site, page }) => {
  const board = await site(FLAGS, { mode: 'play' });
  const { steps } = engine.solve(FLAGS).results[0];
  await expect(task(page)).toContainText(`Collect 3 flags in ${steps} moves.`);
  for (const point of [
    [2, 3],
    [1, 1],
  ])
    await board.tap(point);
  await page.reload();
  const left = engine.solve({
    ...FLAGS,
    goal: undefined,
    goals: [
      [4, 1],
      [4, 4],
    ],
  }).results[0].steps;
  for (let move = 0; move < left; move++) {
    await board.settled();
    await board.canvas.press('h');
    await expect(remark(page)).toContainText('Hint: leap to');
    await board.tap((await remark(page).textContent()).match(/\d+/g).map(Number));
  }
  await expect(task(page)).toContainText('You have every flag!');
  await expect(stars(page)).toHaveText('★☆☆');
});

test('a tour: visited points are closed, a lost tour says why, and Undo is free', async ({ site, page }) => {
  const board = await site(TOUR, { mode: 'play' });
  await board.tap([3, 2]);
  await board.tap([1, 1]);
  await expect(remark(page)).toHaveText('A tour lands on each point only once.');
  for (const point of [
    [2, 4],
    [1, 2],
  ])
    await board.tap(point);
  await expect(remark(page)).toHaveText(/^The tour can no longer be finished\. .+\. Undo is free\.$/);
  await expectAccessible(page);
  await press(page, 'Restart');
  await solve(board, 0, 'tap');
  await expect(task(page)).toContainText('You finished the tour!');
  await expect(stars(page)).toHaveText('★★★');
});

test('a tour’s hint teaches the rule of fewest exits, also in an embed', async ({ blog, page }) => {
  await blog(
    '<tiaoma-board mode="play" question="tour" piece="knight" size="6x6" from="1,1"></tiaoma-board>',
  );
  await press(page, 'Hint');
  await expect(remark(page)).toContainText('Take the fewest');
});

test('a random puzzle keeps the piece and the lack of dots, in each kind', async ({ site, page }) => {
  await site(engine.fromDiagram('piece: knight\nS....\n.....\n....G'), { mode: 'play' });
  await page.getByLabel('Without dots').check();
  await expect(remark(page)).toContainText('Tap where the piece should land.');
  await press(page, 'All games');
  await enter(page, /^Random puzzle/);
  for (const [kind, question] of [
    ['All flags', 'collect'],
    ['Tour', 'tour'],
    ['One flag', undefined],
  ]) {
    await press(page, kind);
    const puzzle = await (await new Board(page).settled()).puzzle();
    expect([puzzle.piece, puzzle.question ?? 'route']).toEqual(['knight', question ?? 'route']);
    expect(engine.fromLink(page.url()).view.dots).toBe('off');
  }
});

test('the maker does not say “No solution” of a tour whose search gave up', async ({ page, host }) => {
  const tour = { rows: 12, cols: 12, piece: 'zebra', question: 'tour', starts: [[1, 1]] };
  await page.goto(`${host.site}?make#${engine.toLink(tour)}`);
  await expect(page.locator('.verdict b')).toHaveText('None found');
});

test('the maker says once why there is no tour', async ({ page, host }) => {
  const tour = { rows: 5, cols: 5, piece: 'knight', question: 'tour', starts: [[1, 2]] };
  await page.goto(`${host.site}?make#${engine.toLink(tour)}`);
  await expect(page.locator('#hint')).toContainText('colour');
  await expect(page.locator('.verdict')).toHaveText('No solution');
});

test('the maker’s reason is in view, and leaves the title and the way back in view too', async ({
  page,
  host,
}) => {
  const tour = { rows: 5, cols: 5, piece: 'knight', question: 'tour', starts: [[1, 2]] };
  await page.goto(`${host.site}?make#${engine.toLink(tour)}`);
  await expect(page.locator('#hint')).toContainText('colour');
  const [title, reason, tabs] = await Promise.all(
    ['#caption', '#hint', 'nav'].map((part) => page.locator(part).boundingBox()),
  );
  expect(reason.y).toBeGreaterThan(title.y + title.height);
  expect(reason.y + reason.height).toBeLessThanOrEqual(tabs.y);
});

test('the maker does not say “No solution” of stones whose search gave up', async ({ page, host }) => {
  const walk = { rows: 2, cols: 100, piece: 'W', starts: [[1, 1]], goal: [1, 100] };
  await page.goto(`${host.site}?make#${engine.toLink(walk)}`);
  await press(page, 'Blocking');
  await page.locator('.rule-options').getByText('3', { exact: true }).click();
  await expect(page.locator('.verdict small')).toContainText('would take too long');
  await expect(page.locator('.verdict b')).toHaveText('None found');
});
