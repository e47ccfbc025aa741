import { readFileSync } from 'node:fs';
import { Board } from './board.js';
import { engine, expect, expectAccessible, PHONE, test } from './fixtures.js';

/** The moves that the text states or relies on, board by board. */
const ANSWERS = [[0], [3], [0], [0], [0], [3], [8, 9], [8, 9], [0], [5], [5], [5], [1], [7]];

for (const [locale, colorScheme, title] of [
  ['en-US', 'light', 'How few moves?'],
  ['zh-CN', 'dark', '最少要几步？'],
]) {
  test.describe(`in ${locale}, ${colorScheme}`, () => {
    test.use({ ...PHONE, locale, colorScheme });

    test('the tutorial has live figures and the tested programs', async ({ page, host }) => {
      await page.goto(`${host.site}tutorial/`);
      await expect(page.locator('h1')).toHaveText(title);
      await expect(page.locator('html')).toHaveClass(colorScheme);
      const boards = (await page.locator('tiaoma-board').all()).map((one) => new Board(page, one));
      expect(await Promise.all(boards.map(async (one) => (await one.settled()).steps()))).toEqual(ANSWERS);

      await boards[1].canvas.scrollIntoViewIfNeeded();
      await boards[1].tap([1, 2]);
      await expect(boards[1].element.locator('.figure b')).toHaveText('1');

      for (const summary of await page.locator('summary').all()) await summary.click();
      const programs = ['race', 'horse'].map((name) =>
        readFileSync(`docs/examples/${name}.cpp`, 'utf8').trimEnd(),
      );
      const shown = await page.locator('main > details code').allTextContents();
      const withoutComments = (text) => text.replace(/\/\/ .+/g, '');
      expect(shown.map(withoutComments)).toEqual(programs.map(withoutComments));
      const comments = shown.join('\n').match(/\/\/ .+/g);
      const areEnglish = new Set(comments.map((comment) => /[a-z]{3}/.test(comment)));
      expect([...areEnglish]).toEqual([locale === 'en-US']);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAccessible(page);
    });

    test('the gallery has each figure beside the source that makes it', async ({ page, host }) => {
      await page.goto(`${host.site}gallery/`);
      await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${locale.slice(0, 2)}`));
      await expect(page.locator('tiaoma-board canvas')).toHaveCount(9);
      const sources = await page.locator('figure > pre').allTextContents();
      const puzzles = await page
        .locator('tiaoma-board')
        .evaluateAll((all) => all.map(({ puzzle }) => puzzle));
      expect(puzzles).toEqual(sources.map((source) => engine.fromDiagram(source)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAccessible(page);
    });
  });
}

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });
  const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

  test('a choice of language sticks, in the tutorial and on the board', async ({ page, host }) => {
    await page.goto(`${host.site}tutorial/#layers`);
    await expect(page).toHaveURL(`${host.site}tutorial/zh.html#layers`);
    for (const [name, tag] of [
      ['English', 'en'],
      ['中文', 'zh-Hans'],
    ]) {
      await page.getByRole('link', { name }).click();
      await expectLanguage(page, tag);
      await page.locator('header .primary').click();
      await new Board(page).settled();
      await expectLanguage(page, tag);
      await page.goto(`${host.site}tutorial/`);
      await new Board(page).settled();
      await expectLanguage(page, tag);
    }
  });

  test('English can be chosen where nothing can be stored', async ({ page, host }) => {
    await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: undefined }));
    await page.goto(`${host.site}tutorial/zh.html`);
    await page.getByRole('link', { name: 'English' }).click();
    await expect(page.locator('h1')).toHaveText('How few moves?');
  });
});

test('zh.html is Chinese in any browser, and a visit is not a choice', async ({ page, host }) => {
  await page.goto(`${host.site}tutorial/zh.html`);
  await expect(page.locator('h1')).toHaveText('最少要几步？');
  await page.goto(`${host.site}tutorial/`);
  await expect(page.locator('h1')).toHaveText('How few moves?');
});
