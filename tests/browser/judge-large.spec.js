// Large inputs, and the places where the judge has to run.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { engine, expect, expectAccessible } from './fixtures.js';
import { HORSE, HORSE_OUTPUT, JudgeTab, knightMoves, mistakeText, test } from './judge-tab.js';

/** Many seconds of work: a search must visit half of each board to learn that a wall cuts it in two. */
function slowInput() {
  const side = 1000;
  const band = [499, 500].flatMap((row) => Array.from({ length: side }, (_, col) => `${row} ${col + 1}`));
  const one = `${side} ${side}\n1 1 ${side} ${side}\n${band.length}\n${band.join('\n')}\n`;
  return `1500\n${one.repeat(1500)}`;
}

const forbidWorkers = (page) =>
  page.addInitScript(() => {
    window.Worker = class {
      constructor() {
        throw new DOMException('Forbidden', 'SecurityError');
      }
    };
  });

for (const count of [10_000, 1_000_000]) {
  test(`a list of ${count} cases draws a few rows, and reaches any by wheel, key or number`, async ({
    page,
    judge,
  }) => {
    await judge.openFile('many.in', knightMoves(count, 8));
    const option = (number) => judge.list.locator(`[aria-posinset="${number}"]`);
    await judge.board.settled();
    await judge.list.hover();
    await page.mouse.wheel(0, 9_000_000);
    await expect(option(count)).toBeInViewport({ ratio: 0.9 });
    expect(await judge.list.getByRole('option').count()).toBeLessThan(40);
    await page.getByLabel('Go to case').fill('5004');
    await expect(option(5004)).toBeInViewport({ ratio: 0.9 });
    await judge.expectCase({ goal: [4, 8] });
    await judge.list.press('ArrowDown');
    await judge.expectCase({ goal: [5, 8] });
    await expect(judge.list).toHaveAttribute('aria-activedescendant', 'judge-case-5005');
    await judge.list.press('End');
    await expect(option(count)).toBeInViewport({ ratio: 0.9 });
    await judge.list.press('Home');
    await expect(option(1)).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);
  });
}

test('a huge paste is shown a part at a time, and its error can still be found', async ({ judge }) => {
  const text = knightMoves(120_000, 8);
  await judge.input.focus();
  await judge.paste(text);
  await expect(judge.root).toContainText('120000 cases answered');
  expect((await judge.input.inputValue()).length).toBeLessThanOrEqual(10_000);
  expect((await judge.download('Download')).bytes.toString()).toBe(engine.judge(text).output);
  await judge.input.focus();
  await judge.paste(`${text.slice(0, -2)}oops\n`.replaceAll('\n', '\r\n'));
  await judge.press(/^Line 360001, column 3/);
  expect(await judge.selection()).toBe('oops');
});

test('a file past the limit is refused by name, and the judge works afterwards', async ({
  page,
  judge,
}, info) => {
  writeFileSync(info.outputPath('huge.in'), Buffer.alloc(65 << 20, '1 1\n'));
  await page.locator('#judge-input-file').setInputFiles(info.outputPath('huge.in'));
  await expect(judge.root).toContainText('limit of 64 MiB');
  await judge.press('Sample');
  await expect(judge.output).toHaveValue(HORSE_OUTPUT);
});

for (const where of ['in a worker', 'in the page']) {
  test(`slow work ${where} shows progress, and can be cancelled, started again and replaced`, async ({
    page,
    host,
  }) => {
    if (where === 'in the page') await forbidWorkers(page);
    const judge = await new JudgeTab(page).open(`${host.site}?judge`);
    await judge.openFile('slow.in', slowInput());
    await expect(page.getByRole('progressbar', { name: /\d+ of 1500 cases/ })).toBeVisible();
    await judge.press('Cancel');
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBe(0);
    await judge.press('Start again');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await judge.press('Sample');
    await expect(judge.output).toHaveValue(HORSE_OUTPUT);
    await judge.expectCase({ piece: 'horse' });
  });
}

for (const workers of [1, 0]) {
  test(`tiaoma.html judges from disk, ${workers ? 'as its own worker' : 'with no worker'}`, async ({
    page,
  }) => {
    if (!workers) await forbidWorkers(page);
    const judge = await new JudgeTab(page).open(`${pathToFileURL(resolve('dist/tiaoma.html'))}?judge`);
    await judge.input.fill(HORSE);
    await judge.mine.fill('1 1');
    await expect(judge.verdict).toContainText(mistakeText('no-leg'));
    expect(page.workers()).toHaveLength(workers);
    expect((await judge.download('Download test pack')).name).toBe('The hobbled horse tests.zip');
    await page.reload();
    await expect(judge.output).toHaveValue(HORSE_OUTPUT);
  });
}

test('an input that waits for the solver to arrive shows progress', async ({ page, context, host }) => {
  const asked = new Promise((resolve) => context.route('**/full*.wasm', resolve));
  await page.goto(`${host.site}?judge`);
  const judge = new JudgeTab(page);
  await judge.input.fill(HORSE);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expectAccessible(page);
  await (await asked).continue();
  await expect(judge.output).toHaveValue(HORSE_OUTPUT);
});

test('a solver that did not arrive can be asked for again', async ({ page, context, host }) => {
  await context.route('**/full*.wasm', (route) => route.abort());
  await page.goto(`${host.site}?judge`);
  const judge = new JudgeTab(page);
  await judge.input.fill(HORSE);
  await expect(judge.root).toContainText('could not start');
  await context.unrouteAll();
  await judge.press('Try again');
  await expect(judge.output).toHaveValue(HORSE_OUTPUT);
});
