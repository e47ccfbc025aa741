// Sending a finished game, and watching it.
import { forgeGame } from '../engine/forge-game.js';
import { Board, chooseInRace } from './board.js';
import { engine, expect, expectAccessible, test } from './fixtures.js';
import { ending, enter, openHome, solve, stars, task } from './play-tab.js';
import { dialogOf, press, share, shown } from './share-dialog.js';

const PUZZLE = engine.fromDiagram('S....\n.....\n.....\n...G.');
const told = (page) => dialogOf(page).getByRole('status');

async function replayLink(page) {
  await page.getByLabel('as a replay').check();
  return (await shown(page)).split('\n').at(-1);
}

test('a puzzle’s replay waits to be asked for, and earns the watcher nothing', async ({
  page,
  host,
  browser,
}) => {
  await openHome(page, host);
  const route = await solve(await enter(page, 'Levels', 'Zigzag'));
  await ending(page, 'Share').click();
  const friend = await browser.newPage();
  await friend.goto(await replayLink(page));
  await expect(dialogOf(friend)).toContainText('Watch the replay?');
  await expect(friend.locator('.figure b')).toHaveText('0');
  await press(friend, 'Try it first');
  expect(await friend.evaluate(() => localStorage.getItem('tiaoma.progress'))).toBe(null);

  await friend.reload();
  await friend.getByRole('button', { name: 'Replay' }).click();
  await press(friend, 'Watch the replay');
  await expect(told(friend)).toHaveText('3 of 3: a leap to (1,1)');
  await expectAccessible(friend);
  const picture = () =>
    dialogOf(friend)
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  const last = await picture();
  await friend.keyboard.press('ArrowLeft');
  await expect(told(friend)).toHaveText(`2 of 3: a leap to (${route[2]})`);
  await expect.poll(picture).not.toBe(last);
  await friend.keyboard.press('Escape');
  await solve(new Board(friend));
  await expect(stars(friend)).toHaveText('★☆☆');
  await friend.close();
});

test('whoever solves it first keeps three stars, and is not asked again', async ({ page, site }) => {
  const { stones } = engine.bestBlock(PUZZLE, 2);
  const board = await site(PUZZLE, { mode: 'block', stones: 2, moves: `#${stones.join(' #')}` });
  await press(page, 'Try it first');
  for (const point of stones) await board.click(point);
  await page.getByRole('button', { name: 'Replay' }).click();
  await expect(told(page)).toContainText(`a stone on (${stones.at(-1)})`);
  await press(page, 'Close');
  await expect(stars(page)).toHaveText('★★★');
});

test('a race against the computer is sent on, and replayed', async ({ page, site, browser }) => {
  const board = await site(PUZZLE, { mode: 'race' });
  await chooseInRace(page, 'Perfect computer');
  await board.click([2, 3]);
  await expect(page.locator('.figure b')).toHaveText(['1', '1']);
  await board.click([4, 4]);
  await page.getByRole('button', { name: 'Replay' }).waitFor();
  await expect(task(page)).toHaveText('Tie: Black, White');
  await share(page);
  const friend = await browser.newPage();
  await friend.goto(await replayLink(page));
  await expect(task(friend)).toHaveText('Tie: Black, White');
  await friend.getByRole('button', { name: 'Replay' }).click();
  await expect(told(friend)).toHaveText('4 of 4: a leap to (4,4) by White');
  await friend.close();
});

test('Back closes a replay, and Forward finds the game and its replay as they were', async ({
  page,
  host,
}) => {
  await openHome(page, host);
  const moves = engine.solve(PUZZLE).results[0].route.slice(1).join(' ');
  await page.goto(`${host.site}?play#${engine.toLink(PUZZLE, { mode: 'play', moves })}`);
  await press(page, 'Watch the replay');
  await expect(told(page)).toContainText('a leap to');
  await page.goBack();
  await expect(page.locator('#play .today')).toBeVisible();
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.goForward();
  await expect(page.locator('.figure b')).toHaveText('0');
  await page.getByRole('button', { name: 'Replay' }).click();
  await expect(told(page)).toContainText('a leap to');
});

test('a replay with an illegal move is refused, and stays in the address', async ({ page, host }) => {
  const link = forgeGame(engine, PUZZLE, { mode: 'play', moves: '2,3 3,3' });
  await page.goto(`${host.site}#${link}`);
  await expect(page.getByText('Move 2, to (3,3), is illegal.').first()).toBeVisible();
  await expect(page.locator('dialog')).toHaveCount(0);
  expect(page.url()).toBe(`${host.site}#${link}`);
});
