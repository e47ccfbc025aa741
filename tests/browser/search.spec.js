import { PALETTES } from '../../web/scene/palette.ts';
import { engine, expect, expectAccessible, RACE, randomMask, test } from './fixtures.js';
import { naiveSearch } from './naive-search.js';

const { routes, goal } = PALETTES.light;
const SEARCH = { mode: 'search' };
const ONE = engine.fromDiagram('.....\n.S#..\n#....\n.#...\n..#G.');
const TWO = {
  ...ONE,
  starts: [
    [2, 2],
    [1, 4],
  ],
};
const WALLED = engine.fromDiagram('S..#.\n..##.\n...#G');
const LINES = {
  'Off the board': 'off the board',
  Hobbled: 'hobbled',
  Obstacle: 'is an obstacle',
  'Seen already': 'was seen',
  Queued: 'push(v)',
};

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const stepOf = async (page) => Number(await page.getByRole('slider').inputValue());

/** Presses “Step on” to the end, and returns what the panel showed at each stop. */
function walkThrough(board) {
  return board.element.evaluate(async ({ shadowRoot }) => {
    const text = (selector) =>
      [...shadowRoot.querySelectorAll(selector)].map((one) => one.textContent.trim());
    const next = shadowRoot.querySelector('[aria-label="Step on"]');
    const shown = [];
    for (;;) {
      const [[headline], [sentence], [line]] = ['.figure', '.remark', '.code [aria-current=true]'].map(text);
      const step = Number(shadowRoot.querySelector('input').value);
      shown.push({ step, headline, sentence, line, queue: text('.queue li'), counts: text('.caption')[1] });
      if (next.ariaDisabled === 'true') return shown;
      next.click();
      await new Promise(queueMicrotask);
    }
  });
}

for (const [name, puzzle] of Object.entries({
  'the start': ONE,
  'the goal': TWO,
  'a walled start': WALLED,
})) {
  test(`every step of a search from ${name} matches a naive one`, async ({ site }) => {
    const shown = await walkThrough(await site(puzzle, SEARCH));
    const { states, routes } = naiveSearch(puzzle);
    states.forEach(({ at, moves, queue, seen, to, verdict, leg }, step) => {
      const { headline, sentence, line, counts } = shown[step];
      expect(shown[step]).toMatchObject({ step, queue });
      expect(headline).toContain(`(${at}) ${moves} move`);
      expect(counts).toMatch(new RegExp(`queue: ${queue.length}\\s+Visited: ${seen - queue.length}$`));
      expect(line).toContain(LINES[verdict] ?? (step === 0 ? 'push(' : 'pop()'));
      if (!verdict) return;
      expect(sentence).toMatch(new RegExp(`^${verdict}: .*\\(${to}\\)`));
      if (leg) expect(sentence).toContain(`obstacle at (${leg})`);
    });
    if (puzzle === ONE) expect(new Set(states.map(({ verdict }) => verdict)).size).toBe(6);
    const [stop, ...walk] = shown.slice(states.length);
    const parents = routes.flatMap((route) =>
      route.slice(1).map((to, i) => `The parent of (${route[i]}) is (${to}).`),
    );
    expect(stop.sentence).toContain(puzzle === WALLED ? 'The queue is empty' : 'Found');
    expect(walk).toHaveLength(parents.length);
    for (const [i, sentence] of parents.entries()) expect(walk[i].sentence).toContain(sentence);
  });
}

test('strides stop after whole points and layers, forwards and back', async ({ page, site }) => {
  const board = await site(ONE, SEARCH);
  const { states } = naiveSearch(ONE);
  const last = states.length - 1;
  const endsOf = (keyOf) =>
    [...states.keys()].filter((n) => n === 0 || n === last || keyOf(states[n]) !== keyOf(states[n + 1]));
  for (const [stride, keyOf] of [
    ['By point', ({ at }) => at],
    ['By layer', ({ moves }) => moves],
  ]) {
    await press(page, stride);
    const stops = (await walkThrough(board)).map(({ step }) => step);
    expect(stops.filter((step) => step <= last)).toEqual(endsOf(keyOf));
    for (const step of stops.reverse().slice(1)) {
      await press(page, 'Step back');
      expect(await stepOf(page)).toBe(step);
    }
  }
});

test('a link or an attribute opens at a step, which the board shows', async ({ page, site, blog }) => {
  const { states } = naiveSearch(ONE);
  const step = states.findIndex(({ leg }, n) => leg && n > 9);
  const board = await site(ONE, { ...SEARCH, step });
  expect(await board.shows(states[step].leg, goal, 0.3)).toBe(true);
  expect(await board.shows(states[step].at, routes[1], 0.4)).toBe(true);
  await expectAccessible(page);
  await blog(`<tiaoma-board link="${engine.toLink(ONE)}" mode="search" step="999999"></tiaoma-board>`);
  await expect(page.locator('.figure')).toHaveText(`${engine.solve(ONE).results[0].steps} moves`);
});

test('the board is the same at a step, whether it was stepped to or opened at', async ({ page, site }) => {
  const board = await site(ONE, SEARCH);
  const empty = await board.picture();
  await page.getByRole('slider').fill('40');
  const stepped = await board.picture();
  await press(page, 'To the beginning');
  expect(await board.picture()).toBe(empty);
  await page.goto('about:blank');
  expect(await (await site(ONE, { ...SEARCH, step: 40 })).picture()).toBe(stepped);
  expect(stepped).not.toBe(empty);
});

test('the race is one search from the goal, which serves both pieces', async ({ page, site }) => {
  await site(RACE, SEARCH);
  await expect(page.locator('.figure')).toContainText('(1,1)');
  await press(page, 'To the end');
  await expect(page.locator('.remark')).toContainText('Black: 8 moves, White: 9 moves');
});

test('playing and scrubbing write the address only when they stop', async ({ page, site }) => {
  await site(RACE, SEARCH);
  const saved = () => engine.fromLink(page.url()).view.step ?? 0;
  await page.getByLabel('Speed').selectOption('4');
  await page.locator('tiaoma-board').getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(30);
  expect(saved()).toBe(0);
  await press(page, 'Pause');
  const paused = await stepOf(page);
  await expect.poll(saved).toBe(paused);

  const { x, y, width } = await page.getByRole('slider').boundingBox();
  await page.mouse.move(x + width * 0.3, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + 12, { steps: 5 });
  expect(await stepOf(page)).toBeGreaterThan(2000);
  expect(saved()).toBe(paused);
  await page.mouse.up();
  await expect.poll(saved).toBe(await stepOf(page));
});

test('keys step, a tap goes to the step that finds a point, and a new puzzle starts over', async ({
  page,
  site,
}) => {
  const board = await site(ONE, SEARCH);
  await board.canvas.focus();
  for (const key of 'nnnb') await page.keyboard.press(key);
  await expect(board.status()).toContainText('Off the board: (0,1)');
  await board.click([4, 3]);
  expect(await stepOf(page)).toBe(naiveSearch(ONE).states.findIndex(({ to }) => `${to}` === '4,3'));
  await page.keyboard.press('p');
  await page.evaluate((link) => location.replace(`#${link}`), engine.toLink(RACE, SEARCH));
  await expect(page.locator('.figure')).toContainText('(1,1)');
  await expect(page.getByRole('button', { name: 'Pause' })).toHaveCount(0);
  expect(await stepOf(page)).toBe(0);
});

test('a large board steps by layer', async ({ page, site }) => {
  const puzzle = {
    rows: 400,
    cols: 400,
    obstacles: randomMask(400, 400, 0.002),
    starts: [[200, 200]],
    goal: [400, 400],
  };
  await site(puzzle, SEARCH);
  for (let layer = 0; layer < 6; layer++) await press(page, 'Step on');
  const { length } = engine
    .board(puzzle)
    .distancesFrom([200, 200])
    .filter((moves) => moves === 6);
  await expect(page.locator('.remark')).toContainText(`at 6 moves: ${length} in all`);
  await press(page, 'To the end');
  await expect(page.locator('.figure')).toHaveText(`${engine.solve(puzzle).results[0].steps} moves`);
});
