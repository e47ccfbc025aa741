// The site's wasm on a poor connection.
import { readFileSync } from 'node:fs';
import { Board } from './board.js';
import { expect, expectAccessible, test } from './fixtures.js';

/** Lets `answer` deal with the first request for the wasm, given its bytes. Later ones are served as usual. */
function spoilOnce(host, answer) {
  host.intercept = ({ url }, response) => {
    if (!url.endsWith('.wasm')) return false;
    host.intercept = undefined;
    answer(response, readFileSync(`dist/site/${/assets.*/.exec(url)}`));
    return true;
  };
}

const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const FAILURES = {
  'an HTTP error': (response) => response.writeHead(503).end(),
  'a cut connection': (response, bytes) => response.write(half(bytes), () => response.destroy()),
  'half a file': (response, bytes) => response.end(half(bytes)),
  'a login page that may be cached': (response) =>
    response.writeHead(200, { 'cache-control': 'max-age=600' }).end('<h1>Log in to this Wi-Fi</h1>'),
};

for (const [name, answer] of Object.entries(FAILURES)) {
  test(`${name} is blamed on the download, which can be tried again`, async ({ page, ownHost }) => {
    spoilOnce(ownHost, answer);
    await page.addInitScript(() =>
      addEventListener('tiaoma-error', ({ detail }) => (window.code = detail.code)),
    );
    await page.goto(ownHost.site);
    const board = await new Board(page).settled();
    await expect(board.element.getByRole('alert')).toContainText('its download failed');
    expect(await page.evaluate(() => window.code)).toBe('load-failed');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('.count')).toHaveText(['8', '9']);
    await expect(board.element.getByRole('alert')).toHaveCount(0);
  });
}

test('a slow download shows how far it is, and then the board', async ({ page, ownHost }) => {
  let finish;
  spoilOnce(ownHost, (response, bytes) => {
    response.write(half(bytes));
    finish = () => response.end(bytes.subarray(half(bytes).length));
  });
  await page.goto(ownHost.site);
  const bar = page.getByRole('progressbar', { name: 'Downloading the solver' });
  await expect.poll(() => bar.evaluate(({ value }) => value)).toBeCloseTo(0.5, 2);
  await expectAccessible(page);
  finish();
  await expect(page.locator('.count')).toHaveText(['8', '9']);
  await expect(bar).toHaveCount(0);
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('a download that has stalled can be begun again', async ({ page, ownHost }) => {
    spoilOnce(ownHost, () => {});
    await page.goto(ownHost.site);
    await expect(page.getByRole('progressbar', { name: '正在下载求解器' })).toBeVisible();
    await page.getByRole('button', { name: '重试' }).click();
    await expect(page.locator('.count')).toHaveText(['8', '9']);
  });
});

test('WebAssembly that is turned off is named, and no retry is offered', async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  const board = await site();
  await expect(board.element.getByRole('alert')).toContainText('WebAssembly turned on');
  await expect(board.element.getByRole('button')).toHaveCount(0);
});
