import { PALETTES } from '../../web/scene/palette.ts';
import { engine, expect, expectAccessible } from './fixtures.js';
import { HORSE, HORSE_OUTPUT, test } from './judge-desk.js';

const RED = PALETTES.light.goal;

test('names the first wrong case and every mistake that fits, and draws the illegal leap', async ({
  page,
  desk,
}) => {
  await desk.input.fill(HORSE);
  await desk.mine.fill('1\n1\n');
  await expect(desk.verdict).toContainText('Case 2 is the first wrong one.');
  await expect(desk.verdict.locator('dd')).toHaveText(['can not reach!', '1']);
  await expect(desk.verdict.locator('.mistake')).toHaveText(engine.diagnose(HORSE, '1\n1\n').mistakes);
  await expect(desk.list.getByRole('option', { selected: true })).toContainText('first wrong');
  await expect(desk.root.locator('.case')).toContainText(
    'from (1,1) to (2,3), which the obstacle at (1,2) hobbles',
  );
  await desk.expectCase({ rows: 4 });
  expect(await desk.board.shows([1, 2], RED, 0.5)).toBe(true);
  await expectAccessible(page);

  await desk.list.getByRole('option').first().click();
  await desk.expectCase({ rows: 9 });
  await expect(desk.root.locator('.case .callout')).toHaveCount(0);
  await desk.press('Show the illegal leap', desk.verdict.locator('li').first());
  await desk.expectCase({ rows: 4 });

  await desk.mine.fill(HORSE_OUTPUT.replaceAll('\n', ' '));
  await expect(desk.verdict).toContainText('the line breaks differ');
  await desk.mine.fill(HORSE_OUTPUT);
  await expect(desk.verdict).toContainText('Your output is right.');
  expect(await desk.board.shows([1, 2], RED, 0.5)).toBe(false);
  await desk.press('Clear your output');
  await expect(desk.verdict).toHaveCount(0);
});

test('a leap off the board is crossed out at the rim', async ({ desk }) => {
  await desk.input.fill('1\n3 3\n2 2 1 1\n0\n');
  await desk.mine.fill('2');
  await expect(desk.root.locator('.case')).toContainText(
    'bounds-wide The mistake allows a leap from (2,2) off the board.',
  );
  expect(await desk.board.shows([0.75, 2.625], RED, 0.4)).toBe(true);
});

test('a fine board zooms to the leap, and out again for the next case', async ({ desk }) => {
  await desk.input.fill('2\n90 90\n1 1 2 3\n0\n90 90\n70 20 71 22\n1\n70 21\n');
  await desk.mine.fill('1 1');
  const whole = desk.board.element.locator('.zoom button').last();
  await expect(desk.root.locator('.case')).toContainText('(70,21) hobbles');
  await expect(whole).toHaveAttribute('aria-disabled', 'false');
  await desk.list.press('ArrowUp');
  await expect(whole).toHaveAttribute('aria-disabled', 'true');
});

test('a random error, a short output and a long one name no mistake', async ({ desk }) => {
  await desk.input.fill(HORSE);
  const outputs = {
    '7 <i>x</i>': 'No known mistake',
    1: 'your output ends too soon',
    [`${HORSE_OUTPUT}<i>done</i>`]: 'goes on:<i>done</i>',
  };
  for (const [output, text] of Object.entries(outputs)) {
    await desk.mine.fill(output);
    await expect(desk.verdict).toContainText(text);
    await expect(desk.verdict.locator('.mistake')).toHaveCount(0);
  }
});

test('in a table, the flag stands on the first wrong entry', async ({ desk }) => {
  await desk.format.selectOption('knight-table');
  await desk.input.fill('3 3 1 1');
  await desk.mine.fill('0 3 2\n3 0 1\n2 1 4\n');
  await expect(desk.verdict).toContainText('The first wrong entry is at (2,2).');
  await expect(desk.verdict.locator('.mistake')).toHaveText(['wrong-word']);
  await desk.expectCase({ starts: [[1, 1]], goal: [2, 2] });
});

test('the verdict follows the input too, and goes when the input has an error', async ({ desk }) => {
  await desk.mine.fill('8\n9');
  await expect(desk.root).toContainText('as soon as the input has an answer');
  await desk.input.fill('12 16\n18 10');
  await expect(desk.verdict).toContainText('is right');
  await desk.input.fill('12 16\n2 3');
  await expect(desk.verdict).toContainText('Case 2');
  await desk.input.fill('12 16\n2 x');
  await expect(desk.verdict).toHaveCount(0);
});
