// Homework in one link: from the coach's maker to a pupil's browser, and back.
import { Board } from './board.js';
import { engine, expect, expectAccessible, STRICT_POLICY, test } from './fixtures.js';
import { ending, enter, SMALL_PHONE, solve, stars, way } from './play-tab.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const TITLE = '<b>Monday</b> 作业';
const START = engine.fromDiagram('piece: horse\nS....\n..G..\n.....\n.....\n.....');
/** Released, so it must open for good. */
const RELEASED =
  's1.NusgSPWUVE.by-OVjbiekCS5A--v2.2x3.horse.Kf.m-play.mo-KcmRAe--v3.3x3.knight.9MyDA.m-play.1v0Bxx';

/** One puzzle of each kind, and the link that the dialog gives. */
async function makeSet(page, host) {
  host.headers = { 'content-security-policy': `${STRICT_POLICY}; img-src 'self' data:` };
  await page.goto(`${host.site}?make#${engine.toLink(START)}`);
  const board = await new Board(page).settled();
  for (const kind of ['One flag', 'Blocking', 'All flags', 'Tour']) {
    await press(page, kind);
    if (kind === 'All flags') for (const key of ['ArrowRight', 'f']) await board.canvas.press(key);
    await page.getByRole('button', { name: 'Add to a set', disabled: false }).click();
    await expect(page.getByRole('button', { name: 'In your set' })).toBeVisible();
  }
  await press(page, 'Your set (4)');
  await page.getByLabel('Title of the set').fill(TITLE);
  await press(page, 'Send the set');
  return page.locator('#share-link').inputValue();
}

test('a set goes to another browser, and its results come back with stars and replays', async ({
  page,
  ownHost: host,
  browser,
}) => {
  const address = await makeSet(page, host);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page);

  const context = await browser.newContext({ ...SMALL_PHONE, reducedMotion: 'reduce', locale: 'en-US' });
  const pupil = await context.newPage();
  await pupil.goto(address);
  await expect(pupil.locator('#play h2')).toHaveText(TITLE);
  await expectAccessible(pupil);
  const board = await enter(pupil, /^1 One flag/);
  await press(pupil, 'Hint');
  await solve(board);
  await expect(stars(pupil)).toHaveText('★★☆');
  await ending(pupil, 'Next').click();
  await pupil.reload();
  await board.settled();
  await board.click(engine.bestBlock(await board.puzzle(), 1).stones[0]);
  await ending(pupil, 'Next').click();
  await solve(await board.settled());
  await expect(stars(pupil)).toHaveText('★★★');
  await pupil.goBack();
  await expect(pupil.locator('.set-summary')).toContainText('3 of 4 solved · 8 of 12 stars');
  // In another tab, as on a later day.
  const later = await context.newPage();
  await later.goto(address);
  await press(later, 'Send my results');
  await later.getByLabel('Your name').fill('Pupil <1>');
  const results = await later.locator('#share-link').inputValue();
  await context.close();
  expect(new URL(results).search).toBe('');

  await page.goto(results);
  await expect(page.locator('.set-summary')).toContainText('Results of Pupil <1>');
  await expect(page.locator('.tiles button')).toHaveText([/★★☆.*1 hint/s, /★★★/, /★★★/, /Not solved/]);
  await expectAccessible(page);
  await way(page, /^3 All flags/).click();
  await expect(page.getByRole('dialog', { name: 'Replay' })).toContainText(/\d of \d+: a leap to/);
  expect(await page.evaluate(() => localStorage.getItem('tiaoma.progress'))).toBeNull();
});

test('a set is kept over a reload, can be reordered, and what is taken out can be brought back', async ({
  page,
  ownHost: host,
}) => {
  await makeSet(page, host);
  await page.reload();
  await expect(page.getByLabel('Title of the set')).toHaveValue(TITLE);
  await press(page, 'Move puzzle 4 up');
  await page.getByRole('button', { name: 'Remove puzzle 1' }).dblclick();
  const names = page.locator('.drafted .texts');
  await expect(names).toHaveText([/Blocking/, /Tour/, /All flags/]);
  await press(page, 'Start a new set');
  await expect(names).toHaveCount(0);
  await press(page, 'Undo');
  await way(page, /^1 Blocking/).click();
  await expect(page.getByRole('button', { name: 'In your set' })).toBeVisible();
});

test('Undo brings a puzzle back, and leaves a title that was typed since', async ({
  page,
  ownHost: host,
}) => {
  await makeSet(page, host);
  await press(page, 'Close');
  await press(page, 'Remove puzzle 1');
  await page.getByLabel('Title of the set').fill('Tuesday');
  await page.keyboard.press('Enter');
  await press(page, 'Undo');
  await expect(page.locator('.drafted')).toHaveCount(4);
  await expect(page.getByLabel('Title of the set')).toHaveValue('Tuesday');
});

test('a set prints with its key, and embeds in a page', async ({ page, ownHost: host }) => {
  await makeSet(page, host);
  await press(page, 'Embed');
  const markup = await page.locator('#share-tag').inputValue();
  await press(page, 'Print…');
  await expect(page.locator('#worksheet .page .top b')).toHaveText([TITLE, `Answers: ${TITLE}`]);
  await expect(page.locator('#worksheet .puzzle')).toHaveCount(8);

  await page.goto(host.add(markup));
  await expect(page.getByRole('heading')).toHaveText(TITLE);
  await expect(page.locator('.task')).toHaveText([/Reach the flag/, /\S/, /Collect 2 flags/, /every point/]);
  await page.getByRole('link').click();
  await expect(page.locator('.tiles button')).toHaveCount(4);
});

test('Back leads from the set that is being made to the maker’s puzzle, and Forward to the set again', async ({
  page,
  ownHost: host,
}) => {
  await makeSet(page, host);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'In your set' })).toBeVisible();
  expect((await new Board(page).puzzle()).question).toBe('tour');
  await page.goForward();
  await expect(page.getByLabel('Title of the set')).toHaveValue(TITLE);
  await expect(page.locator('.drafted')).toHaveCount(4);
  await press(page, 'Share');
  await expect(page.getByRole('dialog', { name: 'Send the set' })).toBeVisible();
});

test('a set’s results are there after a reload, and after Back from the set', async ({ page, host }) => {
  await page.goto(`${host.site}#${RELEASED}`);
  const results = [/One flag.*★★★/s, /Tour.*Not solved/s];
  await expect(page.locator('.tiles button')).toHaveText(results);
  await page.reload();
  await expect(page.locator('.tiles button')).toHaveText(results);
  await page.locator('.set-summary button').click();
  await expect(page.locator('.tiles .stars')).toHaveCount(0);
  await page.goBack();
  await expect(page.locator('.tiles button')).toHaveText(results);
});

test('a released link opens, and one that is cut short says so and stays in the address', async ({
  page,
  host,
}) => {
  await page.goto(`${host.site}#${RELEASED}`);
  await expect(page.locator('.tiles button')).toHaveText([/One flag.*★★★/s, /Tour.*Not solved/s]);
  await page.goto(`${host.site}#${RELEASED.slice(0, -9)}`);
  await expect(page.locator('#play').getByRole('alert')).toContainText('cut short or altered');
  expect(page.url()).toContain(RELEASED.slice(0, -9));
});
