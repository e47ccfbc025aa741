// What the reader has made or typed survives, and a message does not outlive its cause.
import { PALETTES } from '../../web/scene/palette.ts';
import { chooseInRace, openTab } from './board.js';
import { engine, expect, PHONE, RACE, test } from './fixtures.js';

const { stones } = PALETTES.light;
const OWN = engine.fromDiagram('G......\n.......\n....1..\n.......\n..2....\n.......\n......#');
const press = (page, name) => page.getByRole('button', { name }).click();
const counts = (page) => page.locator('.figure b');

test('a game survives a reload, its opponent too, and can still be undone', async ({ page, site }) => {
  const board = await site(OWN, { mode: 'race' });
  await chooseInRace(page, 'A friend');
  for (const point of [
    [2, 3],
    [3, 2],
    [4, 4],
  ])
    await board.click(point);
  await page.reload();
  await expect(counts(page)).toHaveText(['2', '1']);
  await expect(page.getByRole('button', { name: 'Send' })).toBeVisible();
  await press(page, 'Undo');
  await expect(counts(page)).toHaveText(['1', '1']);
  await press(page, 'Restart');
  await page.reload();
  await expect(counts(page)).toHaveText(['0', '0']);
});

test('the puzzle and its game are there after the tutorial', async ({ page, site }) => {
  const board = await site(OWN, { mode: 'play' });
  await board.click([2, 3]);
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'Open the board' }).first().click();
  await expect(page.locator('.score b')).toHaveText('1');
  expect(await board.puzzle()).toEqual(OWN);
});

for (const [name, games] of [
  [
    'an illegal move',
    (key) => [
      [
        key,
        {
          moves: [
            [0, [2, 3]],
            [0, [7, 1]],
            [0, [1, 1]],
          ],
        },
      ],
    ],
  ],
  [
    'a move that is no point',
    (key) => [
      [
        key,
        {
          moves: [
            [0, [2, 3]],
            [5, null],
          ],
        },
      ],
    ],
  ],
]) {
  test(`a stored game with ${name} is taken up as far as it is sound`, async ({ page, site }) => {
    const board = await site(OWN, { mode: 'play' });
    await board.click([2, 3]);
    const visit = await page.evaluate(() => JSON.parse(sessionStorage['tiaoma.visit']));
    // The stored form is a promise to later releases.
    expect(visit).toEqual({
      version: 1,
      link: engine.toLink(OWN, { mode: 'play' }),
      games: [
        [engine.toLink({ ...OWN, starts: [[3, 5]] }, { mode: 'play' }).slice(-12), { moves: [[0, [2, 3]]] }],
      ],
    });
    const spoilt = JSON.stringify({ ...visit, games: games(visit.games[0][0]) });
    await page.addInitScript((text) => sessionStorage.setItem('tiaoma.visit', text), spoilt);
    await page.reload();
    await expect(counts(page)).toHaveText('1');
  });
}

test('no choice of opponent, difficulty or piece discards a game', async ({ page, site }) => {
  const board = await site(OWN);
  await openTab(page, 'Play', 'Solve it');
  await board.click([2, 3]);
  await expect(counts(page)).toHaveText('1');
  await openTab(page, 'Play', 'Race on it');
  await board.click([2, 3]);
  await expect(board.status()).toContainText(/^White .* Black to move/);
  const position = await board.status().textContent();
  for (const opponent of ['Easy computer', 'A friend']) await chooseInRace(page, opponent);
  await openTab(page, 'Explore');
  await page.locator('.card').last().click();
  await openTab(page, 'Play', 'Race on it');
  await expect(board.status()).toHaveText(position);
  await openTab(page, 'Play', 'Solve it');
  await expect(counts(page)).toHaveText('1');
  for (const button of ['Hard', 'Previous puzzle']) await press(page, button);
  await expect(counts(page)).toHaveText('1');
});

for (const [device, options] of [
  ['a desktop', {}],
  ['a phone', PHONE],
]) {
  test.describe(`on ${device}`, () => {
    test.use(options);
    const touch = (locator) => (options.hasTouch ? locator.tap() : locator.click());

    test('a size typed without Enter is applied by a press on the board, which does what it was aimed at', async ({
      page,
      site,
    }) => {
      const board = await site();
      await touch(page.getByRole('button', { name: 'Obstacle', exact: true }));
      await page.getByLabel('Rows').fill('40');
      await page.evaluate(() => scrollTo(0, 0));
      if (options.hasTouch) await board.tap([10, 10]);
      else await board.drag([10, 10], [10.1, 10.1]);
      await expect.poll(() => board.puzzle()).toMatchObject({ rows: 40, obstacles: [[10, 10]] });
    });

    test('it is applied before a button, whose press is not lost', async ({ page, site }) => {
      const board = await site();
      await page.getByLabel('Rows').fill('3');
      await touch(page.getByRole('switch'));
      await expect(page.getByRole('switch')).toBeChecked();
      expect((await board.puzzle()).rows).toBe(3);
    });
  });
}

test('undo after an example brings back labels and layers, and redo takes them away', async ({
  page,
  site,
}) => {
  const view = { mode: 'explore', coords: '0', look: 'squares', heat: 'off' };
  await (await site(OWN, view)).more();
  const inAddress = () => engine.fromLink(page.url());
  await page.getByLabel('Examples').selectOption('chess');
  await press(page, 'Undo');
  await expect.poll(inAddress).toEqual({ puzzle: OWN, view });
  await press(page, 'Redo');
  await expect
    .poll(() => inAddress().view)
    .toEqual({ mode: 'explore', coords: 'chess', distances: 'start', heat: 'off' });
});

test('a damaged link leaves the undo history', async ({ page, site, host }) => {
  const board = await site(OWN);
  await board.drag([1, 1], [1, 7]);
  await page.goto(`${host.site}#v1.cut`);
  await expect(board.canvas).toBeHidden();
  await press(page, 'Back to my board');
  await press(page, 'Undo');
  expect(await board.puzzle()).toEqual(OWN);
});

test('random obstacles are added to those that are there', async ({ page, site }) => {
  const walls = Array.from({ length: 19 }, (_, i) => [5, i + 1]);
  const board = await (await site({ ...RACE, obstacles: walls })).more();
  await press(page, 'Add at random');
  const { obstacles } = await board.puzzle();
  expect(obstacles).toEqual(expect.arrayContaining(walls));
  expect(obstacles.length).toBeGreaterThan(walls.length);
});

test('a refusal, a piece in hand and a notice each go with their puzzle', async ({ page, site }) => {
  const board = await site(OWN);
  await board.click([3, 5]);
  await board.click([7, 7]);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '?');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.locator('#hint')).toHaveText('A piece cannot stand on an obstacle.');
  await expect(page.locator('#notice')).toContainText('Could not open');
  await press(page, 'The race');
  await expect(page.locator('#hint')).toHaveText(/^Drag a piece/);
  await expect(page.locator('#notice')).toBeEmpty();
});

test('in a game, one trail does not hide another', async ({ page, site }) => {
  // A leaping stone would cover the other trail as it sets off.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const board = await site({ ...OWN, starts: [[3, 5]] }, { mode: 'race' });
  await chooseInRace(page, 'A friend');
  for (const point of [
    [5, 4],
    [5, 4],
    [7, 3],
    [7, 5],
  ])
    await board.click(point);
  expect([await board.shows([5, 4.3], stones[0], 0.3), await board.shows([5, 3.7], stones[1], 0.3)]).toEqual([
    true,
    true,
  ]);
});

test('in a game, "+" zooms on the piece and not on its empty start', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const board = await site(
    { rows: 40, cols: 40, piece: '(30,30)', starts: [[2, 2]], goal: [1, 1] },
    { mode: 'play' },
  );
  await board.click([32, 32]);
  for (let i = 0; i < 2; i++) await press(page, 'Zoom in');
  expect(await board.shows([32, 32], stones[1], 1.5)).toBe(true);
});
