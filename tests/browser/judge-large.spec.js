// Large inputs, and the places where the judge has to run.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { engine, expect, expectAccessible } from './fixtures.js';
import { Desk, HORSE, HORSE_OUTPUT, knightMoves, test } from './judge-desk.js';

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
    desk,
  }) => {
    await desk.openFile('many.in', knightMoves(count, 8));
    const option = (number) => desk.list.locator(`[aria-posinset="${number}"]`);
    await desk.board.settled();
    await desk.list.hover();
    await page.mouse.wheel(0, 9_000_000);
    await expect(option(count)).toBeInViewport({ ratio: 0.9 });
    expect(await desk.list.getByRole('option').count()).toBeLessThan(40);
    await page.getByLabel('Go to case').fill('5004');
    await expect(option(5004)).toBeInViewport({ ratio: 0.9 });
    await desk.expectCase({ goal: [4, 8] });
    await desk.list.press('ArrowDown');
    await desk.expectCase({ goal: [5, 8] });
    await expect(desk.list).toHaveAttribute('aria-activedescendant', 'judge-case-5005');
    await desk.list.press('End');
    await expect(option(count)).toBeInViewport({ ratio: 0.9 });
    await desk.list.press('Home');
    await expect(option(1)).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);
  });
}

test('a huge paste is shown a part at a time, and its error can still be found', async ({ page, desk }) => {
  const text = knightMoves(120_000, 8);
  await desk.input.focus();
  await desk.paste(text);
  await expect(desk.root).toContainText('120000 cases answered');
  expect((await desk.input.inputValue()).length).toBeLessThanOrEqual(10_000);
  expect((await desk.download('Download')).bytes.toString()).toBe(engine.judge(text).output);
  await desk.input.focus();
  await desk.paste(`${text.slice(0, -2)}oops\n`.replaceAll('\n', '\r\n'));
  await desk.press(/^Line 360001, column 3/);
  expect(await desk.selection()).toBe('oops');
  await expect(desk.root).toContainText('A reload will not keep it.');
  await page.reload();
  await expect(desk.input).toHaveValue('');
});

test('a file past the limit is refused by name, and the judge works afterwards', async ({
  page,
  desk,
}, info) => {
  writeFileSync(info.outputPath('huge.in'), Buffer.alloc(65 << 20, '1 1\n'));
  await page.locator('#judge-input-file').setInputFiles(info.outputPath('huge.in'));
  await expect(desk.root).toContainText('limit of 64 MiB');
  await desk.press('Sample');
  await expect(desk.output).toHaveValue(HORSE_OUTPUT);
});

for (const where of ['in a worker', 'in the page']) {
  test(`slow work ${where} shows progress, and can be cancelled, started again and replaced`, async ({
    page,
    host,
  }) => {
    if (where === 'in the page') await forbidWorkers(page);
    const desk = await new Desk(page).open(`${host.site}?judge`);
    await desk.openFile('slow.in', slowInput());
    await expect(page.getByRole('progressbar', { name: /\d+ of 1500 cases/ })).toBeVisible();
    await desk.press('Cancel');
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBe(0);
    await desk.press('Start again');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await desk.press('Sample');
    await expect(desk.output).toHaveValue(HORSE_OUTPUT);
    await desk.expectCase({ piece: 'horse' });
  });
}

for (const workers of [1, 0]) {
  test(`tiaoma.html judges from disk, ${workers ? 'as its own worker' : 'with no worker'}`, async ({
    page,
  }) => {
    if (!workers) await forbidWorkers(page);
    const desk = await new Desk(page).open(`${pathToFileURL(resolve('dist/tiaoma.html'))}?judge`);
    await desk.input.fill(HORSE);
    await desk.mine.fill('1 1');
    await expect(desk.verdict).toContainText('no-leg');
    expect(page.workers()).toHaveLength(workers);
    expect((await desk.download('Download test pack')).name).toBe('horse-tests.zip');
    await page.reload();
    await expect(desk.output).toHaveValue(HORSE_OUTPUT);
  });
}

test('an input that waits for the solver to arrive shows progress', async ({ page, context, host }) => {
  const asked = new Promise((resolve) => context.route('**/full*.wasm', resolve));
  await page.goto(`${host.site}?judge`);
  const desk = new Desk(page);
  await desk.input.fill(HORSE);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expectAccessible(page);
  await (await asked).continue();
  await expect(desk.output).toHaveValue(HORSE_OUTPUT);
});

test('a solver that did not arrive can be asked for again', async ({ page, context, host }) => {
  await context.route('**/full*.wasm', (route) => route.abort());
  await page.goto(`${host.site}?judge`);
  const desk = new Desk(page);
  await desk.input.fill(HORSE);
  await expect(desk.root).toContainText('could not start');
  await context.unrouteAll();
  await desk.press('Try again');
  await expect(desk.output).toHaveValue(HORSE_OUTPUT);
});
