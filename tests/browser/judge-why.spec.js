import { PALETTES } from '../../web/scene/palette.ts';
import { engine, expect, expectAccessible } from './fixtures.js';
import { HORSE, HORSE_OUTPUT, mistakeText, test } from './judge-tab.js';

const RED = PALETTES.light.goal;

test('names the first wrong case and guesses every mistake that fits, with its leap', async ({
  page,
  judge,
}) => {
  await judge.input.fill(HORSE);
  await judge.mine.fill('1\n1\n');
  await expect(judge.verdict).toContainText('Case 2 is the first wrong one.');
  await expect(judge.verdict.locator('dd')).toHaveText(['can not reach!', '1']);
  await expect(judge.verdict.locator('.mistake')).toHaveText(
    engine.diagnose(HORSE, '1\n1\n').mistakes.map(mistakeText),
  );
  await expect(judge.list.getByRole('option', { selected: true })).toContainText('first wrong');
  await expect(judge.verdict.locator('.mistake').first()).toBeHidden();
  await expect(judge.root.locator('.case .callout')).toHaveCount(0);
  await judge.showGuessedLeap();
  await expect(judge.root.locator('.case')).toContainText(
    'from (1,1) to (2,3), which the obstacle at (1,2) hobbles',
  );
  await judge.expectCase({ rows: 4 });
  expect(await judge.board.shows([1, 2], RED, 0.5)).toBe(true);
  await expectAccessible(page);

  await judge.list.getByRole('option').first().click();
  await judge.expectCase({ rows: 9 });
  await expect(judge.root.locator('.case .callout')).toHaveCount(0);
  await judge.press('Show the illegal leap', judge.verdict.locator('li').first());
  await judge.expectCase({ rows: 4 });

  await judge.mine.fill(HORSE_OUTPUT.replaceAll('\n', ' '));
  await expect(judge.verdict).toContainText('the line breaks differ');
  await judge.mine.fill(HORSE_OUTPUT);
  await expect(judge.verdict).toContainText('Your output is right.');
  expect(await judge.board.shows([1, 2], RED, 0.5)).toBe(false);
  await judge.press('Clear your output');
  await expect(judge.verdict).toHaveCount(0);
});

test('a leap off the board is crossed out at the rim', async ({ judge }) => {
  await judge.input.fill('1\n3 3\n2 2 1 1\n0\n');
  await judge.mine.fill('2');
  await judge.showGuessedLeap();
  await expect(judge.root.locator('.case')).toContainText(
    'The mistake allows a leap from (2,2) off the board.',
  );
  expect(await judge.board.shows([0.75, 2.625], RED, 0.4)).toBe(true);
});

test('a fine board zooms to the leap, and out again for the next case', async ({ judge }) => {
  await judge.input.fill('2\n90 90\n1 1 2 3\n0\n90 90\n70 20 71 22\n1\n70 21\n');
  await judge.mine.fill('1 1');
  await judge.showGuessedLeap();
  const whole = judge.board.element.locator('.zoom button').last();
  await expect(judge.root.locator('.case')).toContainText('(70,21) hobbles');
  await expect(whole).toHaveAttribute('aria-disabled', 'false');
  await judge.list.press('ArrowUp');
  await expect(whole).toHaveAttribute('aria-disabled', 'true');
});

test('a random error and a short output name no mistake, and words after the answers are extra', async ({
  judge,
}) => {
  await judge.input.fill(HORSE);
  const outputs = {
    '7 <i>x</i>': 'One output is too little to tell the cause.',
    1: 'your output ends too soon',
  };
  for (const [output, text] of Object.entries(outputs)) {
    await judge.mine.fill(output);
    await expect(judge.verdict).toContainText(text);
    await expect(judge.verdict.locator('.mistake')).toHaveCount(0);
  }
  await judge.mine.fill(`${HORSE_OUTPUT}<i>done</i>`);
  await expect(judge.verdict).toContainText('goes on:<i>done</i>');
  await expect(judge.verdict.locator('.mistake')).toHaveText([mistakeText('extra-output')]);
});

test('in a table, the flag stands on the first wrong entry', async ({ judge }) => {
  await judge.choose('luogu-p1443');
  await judge.input.fill('3 3 1 1');
  await judge.mine.fill('0 3 2\n3 0 1\n2 1 4\n');
  await expect(judge.verdict).toContainText('The first wrong entry is at (2,2).');
  await expect(judge.verdict.locator('.mistake')).toHaveText([mistakeText('wrong-word')]);
  await judge.expectCase({ starts: [[1, 1]], goal: [2, 2] });
});

test('the verdict follows the input too, and goes when the input has an error', async ({ judge }) => {
  await judge.mine.fill('8\n9');
  await expect(judge.root).toContainText('as soon as the input has an answer');
  await judge.input.fill('12 16\n18 10');
  await expect(judge.verdict).toContainText('is right');
  await judge.input.fill('12 16\n2 3');
  await expect(judge.verdict).toContainText('Case 2');
  await judge.input.fill('12 16\n2 x');
  await expect(judge.verdict).toHaveCount(0);
});
