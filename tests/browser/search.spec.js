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
/** On each of these, its search meets every kind of step that it has. */
const SHOWCASES = {
  dfs: engine.fromDiagram('..#..G\n..#...\n......\n#.....\n#.....\n..#S..'),
  'two-ended': engine.fromDiagram('......\n....G.\n...#.#\n...#.S\n...##.\n......'),
  astar: engine.fromDiagram('...#..\n#...S.\n..#...\n...##.\n......\n..G...'),
};
const LINES = {
  'Off the board': 'off the board',
  Hobbled: 'hobbled',
  Obstacle: 'is an obstacle',
  'Seen already': /seen|≤/,
  Queued: 'push(v)',
  Deeper: 'visit(v)',
  'Dead end': 'for each leap',
  Shorter: 'g[v] = g[u] + 1',
  Met: 'the other side',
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
      const [queue, counts, values] = [
        text('.queue li'),
        text('.waiting .caption').join(),
        text('.values span'),
      ];
      shown.push({ step, headline, sentence, line, queue, counts, values });
      if (next.ariaDisabled === 'true') return shown;
      next.click();
      await new Promise(queueMicrotask);
    }
  });
}

/** A list that is too long for the panel shows its two ends. */
function expectList(shown, whole) {
  const gap = shown.indexOf('…');
  expect(shown).toEqual(
    gap < 0 ? whole : [...whole.slice(0, gap), '…', ...whole.slice(gap + 1 - shown.length)],
  );
}

function expectState({ headline, sentence, line, queue, counts, values }, state, step) {
  const { at, moves, to, verdict, leg } = state;
  const [waiting, expanded, second = 0] = counts.match(/\d+/g).map(Number);
  expectList(queue, state.queue);
  expect([waiting + second, expanded]).toEqual([state.queue.length, state.expanded]);
  expect(headline).toContain(`(${at}) ${moves} move`);
  expect(line).toMatch(LINES[verdict] ?? (step === 0 ? /\((start|goal)\)/ : /pop\(|visit\(u\)|each u/));
  if (!verdict) return;
  expect(sentence).toMatch(new RegExp(`^${verdict}: .*\\(${to}\\)`));
  expect(values).toEqual(expect.arrayContaining([`u = (${at})`, `${to === at ? 'u' : 'v'} = (${to})`]));
  if (leg) expect(sentence).toContain(`obstacle at (${leg})`);
}

for (const [algorithm, name, puzzle, kindsOfStep] of [
  ['bfs', 'the start', ONE, 6],
  ['bfs', 'the goal', TWO],
  ...Object.entries(SHOWCASES).map(([one, puzzle]) => [one, 'the start', puzzle, 7]),
  ['dfs', 'a start that it leaves the wrong way', ONE],
  ...['bfs', ...Object.keys(SHOWCASES)].map((one) => [one, 'a walled start', WALLED]),
]) {
  test(`every step of ${algorithm} from ${name} matches a naive one`, async ({ site }) => {
    const shown = await walkThrough(await site(puzzle, { ...SEARCH, algorithm }));
    const { states, routes, expanded } = naiveSearch(puzzle, algorithm);
    for (const [step, state] of states.entries()) {
      expect(shown[step].step).toBe(step);
      expectState(shown[step], state, step);
    }
    if (kindsOfStep) expect(new Set(states.map(({ verdict }) => verdict)).size).toBe(kindsOfStep);
    const [stop, ...walk] = shown.slice(states.length);
    const parents = routes.flatMap((route) =>
      route.slice(1).map((to, i) => `The parent of (${route[i]}) is (${to}).`),
    );
    expect(stop.sentence).toContain(puzzle === WALLED ? 'is empty' : 'Found');
    expect(walk.map(({ sentence }) => sentence.slice(0, sentence.indexOf('.') + 1))).toEqual(parents);
    expect(shown.at(-1).sentence).toMatch(new RegExp(` ${expanded.length} points? expanded`));
  });
}

test('depth-first search says how much longer its route is', async ({ page, site }) => {
  await site(ONE, { ...SEARCH, algorithm: 'dfs', step: 9999 });
  const [found, best] = ['dfs', 'bfs'].map((name) => naiveSearch(ONE, name).routes[0].length - 1);
  expect(found).toBeGreaterThan(best);
  await expect(page.locator('.remark')).toContainText(`That is ${found - best} more than the best, ${best}.`);
});

test('the far side of a search from both ends says at which end the leg is', async ({ site }) => {
  const puzzle = engine.fromDiagram('S....\n.....\n.#...\n..#..\n..G#.');
  const shown = await walkThrough(await site(puzzle, { ...SEARCH, algorithm: 'two-ended' }));
  expect(shown.map(({ sentence }) => sentence).join('\n')).toMatch(
    /\(4,3\) is not the leg, as the piece starts from \(3,4\)/,
  );
  const hobbled = engine.fromDiagram('S....\n.....\n.....\n.#...\n..G..');
  const again = await walkThrough(await site(hobbled, { ...SEARCH, algorithm: 'two-ended' }));
  expect(again.map(({ sentence }) => sentence).join('\n')).toMatch(
    /\(4,2\) stops the leap from \(4,1\)\. .* that end/,
  );
});

test('the search and its code come from attributes and diagrams, and go into the address', async ({
  page,
  site,
  blog,
}) => {
  const diagram = engine.toDiagram(ONE, { ...SEARCH, algorithm: 'astar', code: 'python' });
  const board = await blog(`<pre class="tiaoma">${diagram}</pre>`);
  await expect(page.getByLabel('Algorithm')).toHaveValue('astar');
  await expect(page.locator('.code')).toContainText('heappop');
  await board.element.evaluate((element) => element.setAttribute('algorithm', 'dfs'));
  await expect(page.locator('.code')).toContainText('def dfs');
  await board.element.evaluate((element) => element.setAttribute('code', 'none'));
  await expect(page.locator('.code')).toHaveCount(0);
  await board.element.evaluate((element) => element.setAttribute('algorithm', 'greedy'));
  await expect(page.getByRole('alert')).toContainText('one of: bfs dfs two-ended astar');

  await site(ONE, SEARCH);
  await page.getByLabel('Algorithm').selectOption('two-ended');
  await press(page, 'C++');
  await expect
    .poll(() => engine.fromLink(page.url()).view)
    .toMatchObject({ algorithm: 'two-ended', code: 'cpp' });
});

test('real code lights its line, shows its values, and is copied whole', async ({ page, site, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { states } = naiveSearch(ONE);
  const step = states.findIndex(({ leg }, n) => leg && n > 9);
  const { at, to, moves } = states[step];
  await site(ONE, { ...SEARCH, step, code: 'cpp', coords: '0' });
  const lit = page.locator('.code [aria-current=true]');
  await expect(lit).toHaveText('if (wall[x + lx[i]][y + ly[i]]) continue;');
  const [box, line] = [await page.locator('.code').boundingBox(), await lit.boundingBox()];
  expect([line.y >= box.y, line.y + line.height <= box.y + box.height]).toEqual([true, true]);
  const [x, y, nx, ny] = [...at, ...to].map((n) => n - 1);
  await expect(page.locator('.values')).toHaveText(
    `x = ${x} y = ${y} dist[x][y] = ${moves} i = ${(step - 2) % 9} nx = ${nx} ny = ${ny}`,
  );
  await expectAccessible(page);
  await press(page, 'Copy');
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/sx = 1, sy = 1[\s\S]*int main/);
});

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
