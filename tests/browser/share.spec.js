import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { Board } from './board.js';
import { engine, expect, RACE, test } from './fixtures.js';

const press = (page, name) => page.locator('dialog').getByRole('button', { name, exact: true }).click();
const shown = (page) => page.locator('dialog textarea').first().inputValue();

async function share(page, purpose) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await press(page, purpose);
}

async function save(page, name) {
  const saved = page.waitForEvent('download');
  await press(page, name);
  return readFileSync(await (await saved).path());
}

/** Decodes a picture in a blank tab, which has no content security policy. */
async function pixelsOf(context, type, bytes) {
  const tab = await context.newPage();
  return tab
    .evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = new OffscreenCanvas(360, 360).getContext('2d');
        pen.imageSmoothingQuality = 'high';
        pen.drawImage(image, 0, 0, 360, 360);
        return Array.from(pen.getImageData(0, 0, 360, 360).data).join();
      },
      `data:${type};base64,${bytes.toString('base64')}`,
    )
    .then((text) => Uint8ClampedArray.from(text.split(',')));
}

for (const hasClipboard of [true, false]) {
  test(`one click copies the link ${hasClipboard ? 'by the clipboard API' : 'as on plain http'}`, async ({
    page,
    site,
    host,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await site();
    await page.evaluate((keep) => {
      window.clipboard = navigator.clipboard;
      if (!keep) Object.defineProperty(navigator, 'clipboard', { value: undefined });
      return window.clipboard.writeText('old');
    }, hasClipboard);
    await share(page, 'Link');
    await press(page, 'Copy link');
    await expect(page.locator('dialog .status')).toHaveText('Copied');
    expect(await page.evaluate(() => window.clipboard.readText())).toBe(
      `${host.site}#${engine.toLink(RACE)}`,
    );
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Share', exact: true })).toBeFocused();
  });
}

test('the system share sheet gets the link', async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (data) => Object.assign(window, { sent: data }) }),
  );
  await site();
  await share(page, 'Link');
  await press(page, 'Send…');
  expect(await page.evaluate(() => window.sent.url)).toBe(page.url());
});

test('the QR code on the screen scans as the link', async ({ page, site, context }) => {
  await site();
  await share(page, 'QR code');
  const pixels = await pixelsOf(context, 'image/png', await page.locator('.qr').screenshot());
  expect(jsQR(pixels, 360, 360).data).toBe(page.url());
});

test('the tag and the iframe work when pasted into a page', async ({ page, site, host }) => {
  const puzzle = engine.fromDiagram('S#..\n..G.\n....');
  await site(puzzle);
  await share(page, 'Embed tag');
  const tag = await shown(page);
  await press(page, 'Iframe');
  const frame = await shown(page);
  await page.goto(host.add(`<!doctype html>${tag}${frame}`));
  expect(await (await new Board(page).settled()).puzzle()).toEqual(puzzle);
  const framed = new Board(page, page.frameLocator('iframe').locator('tiaoma-board'));
  expect(await (await framed.settled()).puzzle()).toEqual(puzzle);
  await expect(page.frameLocator('iframe').getByRole('link')).toBeInViewport({ ratio: 1 });
});

test('the PNG and the SVG show the same picture, and the Markdown links it', async ({
  page,
  site,
  context,
}) => {
  await site();
  await share(page, 'Picture');
  expect(await shown(page)).toBe(`[![A 19×19 puzzle on Tiaoma](tiaoma-19x19.e1Wt.png)](${page.url()})`);
  const [pngFile, svgFile] = [await save(page, 'Download PNG'), await save(page, 'Download SVG')];
  const [png, svg] = [
    await pixelsOf(context, 'image/png', pngFile),
    await pixelsOf(context, 'image/svg+xml', svgFile),
  ];
  const reds = (pixels) =>
    pixels.filter((value, i) => i % 4 === 0 && value > 160 && pixels[i + 1] < 80).length;
  expect(reds(png)).toBeGreaterThan(300);
  expect(reds(svg) / reds(png)).toBeCloseTo(1, 0);
  expect(png.filter((value, i) => Math.abs(value - svg[i]) > 70).length / png.length).toBeLessThan(0.01);
});

test('a challenge opens in play, and its picture has no route', async ({ page, site }) => {
  await site();
  await share(page, 'Picture');
  expect(`${await save(page, 'Download SVG')}`).toContain('stroke-dasharray');
  await page.getByLabel('Send as a challenge').check();
  expect(`${await save(page, 'Download SVG')}`).not.toContain('stroke-dasharray');
  await press(page, 'Link');
  await page.goto(await shown(page));
  await expect(page.getByText('Reach the flag in 8 moves.').first()).toBeVisible();
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('the picture of a large board waits for its routes', async ({ page, site }) => {
  await site({ ...RACE, rows: 400, cols: 400 });
  await share(page, 'Picture');
  expect(`${await save(page, 'Download SVG')}`).toContain('stroke-dasharray');
});

test('the diagram and the judge input say the same puzzle', async ({ page, site }) => {
  await site();
  await share(page, 'Diagram');
  expect(engine.fromDiagram(await shown(page))).toEqual(RACE);
  await press(page, 'Judge input');
  await expect(page.locator('dialog textarea')).toHaveValue('12 16\n18 10\n');
  await page.keyboard.press('Escape');
  await page.getByLabel('Piece', { exact: true }).selectOption('horse');
  await share(page, 'Judge input');
  await expect(page.locator('dialog textarea')).toHaveValue('2\n19 19\n12 16 1 1\n0\n19 19\n18 10 1 1\n0\n');
  await page.keyboard.press('Escape');
  await page.getByLabel('Piece', { exact: true }).selectOption('elephant');
  await share(page, 'Judge input');
  await expect(page.locator('dialog')).toContainText('No public problem has this kind of puzzle');
});

test('the single file works from disk with no network, and asks for the public address', async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(resolve('dist/tiaoma.html')).href);
  const board = await new Board(page).settled();
  await board.drag([12, 16], [3, 3]);
  await page.reload();
  await expect(page.locator('.count')).toHaveText(['1', '9']);

  await share(page, 'Embed tag');
  await expect(page.locator('dialog textarea')).toHaveCount(0);
  const field = page.getByLabel('Public address');
  await field.fill('javascript:alert(1)');
  await expect(field).toHaveAccessibleDescription(/Enter an address such as/);
  await field.fill('example.org/a"><b>&/index.html#old');
  expect(await shown(page)).toContain(
    '<script src="https://example.org/a%22%3E%3Cb%3E&#38;/tiaoma-board.js"',
  );
  await press(page, 'Judge input');
  await expect(page.locator('dialog textarea')).toHaveValue('3 3\n18 10\n');
});

test('a printed page keeps the board and the answer, in light colours, and drops the controls', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const board = await site(RACE, { heat: 'off' });
  await page.emulateMedia({ media: 'print' });
  await board.settled();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.setViewportSize({ width: 700, height: 1000 });
  expect(await board.shows([5.5, 15.5], '#efdfb9', 0.2)).toBe(true);
  await expect(page.locator('.count').first()).toHaveCSS('color', 'rgb(34, 31, 27)');
  await expect(page.getByRole('button', { name: 'Erase' })).toBeHidden();
  await expect(page.getByLabel('Rows')).toBeHidden();
});
