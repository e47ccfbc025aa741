import { readFileSync } from 'node:fs';
import { Board } from './board.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';

/** The moves that the text states or relies on, board by board. */
const ANSWERS = [[3], [4], [3], [8, 9], [8, 9], [5], [5], [5], [1], [7]];

for (const [locale, colorScheme, tab, title] of [
  ['en-US', 'light', 'Learn', 'How few moves?'],
  ['zh-CN', 'dark', '教程', '最少要几步？'],
]) {
  test.describe(`in ${locale}, ${colorScheme}`, () => {
    test.use({ ...PHONE, locale, colorScheme });

    test('the tutorial has live figures and the tested programs', async ({ page, site }) => {
      await site();
      await page.getByRole('link', { name: tab }).click();
      await expect(page.locator('h1')).toHaveText(title);
      await expect(page.locator('html')).toHaveClass(colorScheme);
      const boards = (await page.locator('tiaoma-board').all()).map((one) => new Board(page, one));
      expect(await Promise.all(boards.map(async (one) => (await one.settled()).steps()))).toEqual(ANSWERS);

      await boards[0].canvas.scrollIntoViewIfNeeded();
      await boards[0].tap([1, 2]);
      await expect(boards[0].element.locator('.figure b')).toHaveText('1');

      for (const summary of await page.locator('summary').all()) await summary.click();
      const programs = ['race', 'horse'].map((name) =>
        readFileSync(`docs/examples/${name}.cpp`, 'utf8').trimEnd(),
      );
      expect(await page.locator('main > details code').allTextContents()).toEqual(programs);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAccessible(page);
    });
  });
}
