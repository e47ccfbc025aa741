import { fewestMoves } from '../engine/naive.js';
import { makeWasmTrappable } from '../engine/trap.js';
import { openTab } from './board.js';
import { engine, expect, RACE, test } from './fixtures.js';

const onScreen = (page) =>
  page
    .locator('.card .figure')
    .allTextContents()
    .then((all) => all.map((text) => (/\d/.test(text) ? Number.parseInt(text, 10) : null)));

test('after a trap the page carries on, with the puzzle and its history', async ({ page, site }) => {
  await page.addInitScript(makeWasmTrappable);
  const board = await site();
  await board.drag([1, 1], [5, 5]);
  await page.evaluate(() => Object.assign(window, { trap: true, old: window.memory }) && 0);
  await board.drag([12, 16], [7, 7]);
  await expect(page.locator('.count')).toHaveText(['1', '7']);
  expect(await page.evaluate(() => window.memory === window.old)).toBe(false);
  await expect.poll(() => engine.fromLink(page.url()).puzzle.starts[0]).toEqual([7, 7]);
  for (let i = 0; i < 2; i++) await page.getByRole('button', { name: 'Undo' }).click();
  expect(await board.result()).toEqual(engine.solve(RACE));
});

test('1,000 boards added and removed leave memory flat', async ({ page, blog }) => {
  await page.addInitScript(makeWasmTrappable);
  await blog('<tiaoma-board size="3"></tiaoma-board>');
  const devtools = await page.context().newCDPSession(page);
  const churn = async (boards) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i += 20) {
        const modes = ['explore', 'search', 'play', 'race'];
        const box = document.body.appendChild(document.createElement('div'));
        box.innerHTML = Array.from(
          { length: 20 },
          (_, k) => `<tiaoma-board size="${4 + (k % 5)}" mode="${modes[k % 4]}"></tiaoma-board>`,
        ).join('');
        await Promise.all([...box.children].map((board) => board.ready));
        await new Promise(requestAnimationFrame);
        box.remove();
      }
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    }, boards);
    for (let i = 0; i < 3; i++) await page.requestGC();
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return {
      nodes,
      jsEventListeners,
      usedSize,
      wasm: await page.evaluate(() => window.memory.buffer.byteLength),
    };
  };
  const [before, after] = [await churn(200), await churn(1000)];
  expect(after.wasm).toBe(before.wasm);
  // One leaked node, listener or kilobyte for each board would break these.
  expect(after.nodes - before.nodes).toBeLessThan(1000);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(1000);
  expect(after.usedSize - before.usedSize).toBeLessThan(1_000_000);
});

test('through a long run of random edits, the screen agrees with the naive solver', async ({
  page,
  site,
}) => {
  test.slow();
  const board = await (await site({ ...RACE, goal: [1, 2] })).more();
  let state = 7;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const pick = (items) => items[below(items.length)];
  const anywhere = ({ rows, cols }) => [1 + below(rows), 1 + below(cols)];
  const press = (name) => page.getByRole('button', { name, exact: true }).first().dispatchEvent('click');
  const dragWith = async (tool, from, to) => {
    await press(tool);
    await board.canvas.scrollIntoViewIfNeeded();
    await board.drag(from, to, { steps: 2 });
  };
  const actions = [
    (puzzle) => dragWith('Move', pick([...puzzle.starts, puzzle.goal]), anywhere(puzzle)),
    (puzzle) => dragWith(pick(['Obstacle', 'Obstacle', 'Erase']), anywhere(puzzle), anywhere(puzzle)),
    () => press(pick(['Undo', 'Undo', 'Redo'])),
    () => press(pick(['Add a start', 'Swap start and goal', 'Clear', 'Heat map'])),
    (puzzle) => puzzle.starts.length > 1 && press('Remove White'),
    () =>
      page
        .locator('#piece')
        .selectOption(pick(['horse', 'knight', 'horse-elephant', 'janggi-elephant', 'camel'])),
    () =>
      page
        .locator(pick(['#rows', '#cols']))
        .fill(`${1 + below(24)}`)
        .then(() => page.keyboard.press('Enter')),
    async (puzzle) => {
      const tab = pick([['Watch'], ['Play', 'Solve it'], ['Play', 'Race on it']]);
      await openTab(page, ...tab);
      await board.canvas.press('Enter');
      if (below(4) === 0) await page.reload();
      await board.settled();
      await press('Explore');
      await expect(page.locator('dialog, #more')).toBeVisible();
      if (await page.locator('dialog').count()) await press('Show the answer');
      if (!(await page.locator('#goal').count())) await board.more();
      expect(await board.puzzle()).toEqual(puzzle);
    },
  ];
  const answers = new Set();
  for (let step = 0, puzzle = await board.puzzle(); step < 200; step++) {
    await pick(actions)(puzzle);
    puzzle = await board.puzzle();
    const shown = await onScreen(page);
    expect([step, shown]).toEqual([step, fewestMoves(puzzle)]);
    answers.add(`${shown}`);
  }
  expect(answers.size).toBeGreaterThan(20);
});
