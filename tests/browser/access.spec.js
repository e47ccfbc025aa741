import { PALETTES } from '../../web/scene/palette.ts';
import { expect, expectAccessible, PHONE, RACE, test } from './fixtures.js';

const EIGHT = {
  ...RACE,
  starts: Array.from({ length: 8 }, (_, i) => [19, 2 * i + 1]),
  obstacles: [
    [18, 1],
    [19, 2],
    [18, 2],
  ],
};
const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const [locale, colorScheme, device, share] of [
  ['en-US', 'light', {}, 'Share'],
  ['zh-CN', 'dark', {}, '分享'],
  ['zh-TW', 'light', PHONE, '分享'],
  ['fr-FR', 'dark', PHONE, 'Share'],
]) {
  test.describe(`${locale}, ${colorScheme}, ${device.isMobile ? 'phone' : 'desktop'}`, () => {
    test.use({ locale, colorScheme, ...device });

    test('follows the browser, fits the screen, and axe finds nothing', async ({ page, site }) => {
      const board = await site(EIGHT, { heat: 'off' });
      expect(await board.shows([5.5, 15.5], PALETTES[colorScheme].board, 0.2)).toBe(true);
      await page.locator('#rows').fill('x');
      await page.keyboard.press('Enter');
      await expectAccessible(page);
      await page.locator('.card').last().click();
      await expectAccessible(page);
      expect(await overflow(page)).toBe(0);
      await page.getByRole('button', { name: share, exact: true }).click();
      await expect(page.locator('dialog')).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test('language and theme can be switched, and are remembered', async ({ page, site }) => {
  const board = await site(RACE, { heat: 'off' });
  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await page.getByRole('button', { name: '中文' }).click();
  await expect(page.getByRole('button', { name: '擦除' })).toBeVisible();
  await page.reload();
  await expect(page.locator('.card').first()).toContainText('黑棋');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  expect(await board.shows([5.5, 15.5], PALETTES.dark.board, 0.2)).toBe(true);
  // The stored form is a promise to later releases.
  expect(await page.evaluate(() => JSON.parse(localStorage['tiaoma.settings']))).toEqual({
    theme: 'dark',
    language: 'zh',
  });
});

for (const [name, script] of [
  ['damaged', () => localStorage.setItem('tiaoma.settings', '{"theme":7,"language":{')],
  ['forbidden', () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') })],
]) {
  test(`works with ${name} storage`, async ({ page, site }) => {
    await page.addInitScript(script);
    await site();
    await page.getByRole('button', { name: '中文' }).click();
    await expect(page.locator('.card').first()).toContainText('获胜');
  });
}

for (const [name, prepare] of [
  ['is not delivered', (page) => page.route('**/*.wasm', (route) => route.abort())],
  ['is an error page', (page) => page.route('**/*.wasm', (route) => route.fulfill({ body: 'Not found' }))],
  ['is turned off', (page) => page.addInitScript(() => delete window.WebAssembly)],
]) {
  test(`says so when the wasm ${name}`, async ({ page, site }) => {
    await prepare(page);
    const board = await site();
    await expect(board.element.getByRole('alert')).toContainText('The solver could not start');
    expect(await board.result()).toBeNull();
  });
}

test('routes differ by more than colour', async ({ site }) => {
  const board = await site(
    {
      rows: 3,
      cols: 21,
      piece: '(0,10)',
      starts: [
        [1, 1],
        [1, 11],
        [1, 21],
      ],
      goal: [1, 11],
    },
    { heat: 'off', numbers: 'off' },
  );
  const gaps = async (from, colour) => {
    const shares = [];
    for (let i = 0; i < 12; i++) shares.push(await board.share([1, from + i * 0.07], colour, 0.05));
    return shares.filter((share) => share < 0.2).length;
  };
  expect(await gaps(4, PALETTES.light.stones[0])).toBe(0);
  expect(await gaps(15, PALETTES.light.routes[2])).toBeGreaterThan(0);
});

for (const [name, options] of [
  ['200% zoom', { viewport: { width: 660, height: 400 }, deviceScaleFactor: 2 }],
  ['a phone in landscape', { ...PHONE, viewport: { width: 740, height: 360 } }],
  ['forced colours', { forcedColors: 'active' }],
]) {
  test.describe(name, () => {
    test.use(options);

    test('every tab fits the width, and Explore shows the whole board and its answer', async ({
      page,
      site,
    }) => {
      const board = await site();
      await expect(board.canvas).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.card').last()).toBeInViewport({ ratio: 1 });
      for (const tab of await page.locator('nav button').all()) {
        await tab.click();
        await expect(tab).toHaveAttribute('aria-current', 'page');
        expect(await overflow(page)).toBe(0);
      }
    });
  });
}
