// While a drag, a scrub or a playback lasts, the board keeps its lower layers and the panels keep their markup. After any
// change in that time, all must be as it is once the gesture has ended and nothing is kept.
import { readFileSync } from 'node:fs';
import { engine, expect, randomMask, test } from './fixtures.js';

const obstacles = randomMask(40, 40, 0.1).fill(0, 0, 200).fill(0, 1000);
const PUZZLE = { rows: 40, cols: 40, obstacles, starts: [[30, 30]], goal: [2, 2] };
const FONT = readFileSync('node_modules/@fontsource/noto-sans/files/noto-sans-latin-900-italic.woff2');

/** Presses a button as the keyboard would, which leaves the mouse's gesture going. */
const press = (page, name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');

/** The board's pixels, and the markup of the page but for what waits for the end of a gesture on purpose. */
async function shown(board) {
  const markup = await board.page.evaluate(() => {
    const { shadowRoot } = document.querySelector('tiaoma-board');
    return (document.body.innerHTML + shadowRoot.innerHTML)
      .replace(/<!--.*?-->|<p class="unseen" role="status">.*?<\/p>/g, '')
      .split('><');
  });
  return { markup, pixels: await board.picture() };
}

const repaint = (page) =>
  page.locator('tiaoma-board').evaluate(({ classList }) => classList.add('repainted'));

async function setRatio(page, deviceScaleFactor) {
  const devtools = await page.context().newCDPSession(page);
  const metrics = { ...page.viewportSize(), deviceScaleFactor, mobile: false };
  await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
  // An emulated ratio fires no event.
  await repaint(page);
}

/** The system's font hides any from the web here, so this stands in for one that arrives and takes its place. */
async function loadFont(page) {
  await page.evaluate(
    async (bytes) => {
      const { set } = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, 'font');
      document.fonts.add(await new FontFace('Late', Uint8Array.from(bytes)).load());
      Object.defineProperty(CanvasRenderingContext2D.prototype, 'font', {
        set(font) {
          set.call(this, font.replace('system-ui', 'Late'));
        },
      });
      document.querySelector('tiaoma-board').classList.add('repainted');
    },
    [...FONT],
  );
}

const CHANGES = {
  nothing: () => {},
  'the theme': (page) => page.emulateMedia({ colorScheme: 'dark' }),
  'the language': async (page) => {
    await page.locator('#language').dispatchEvent('click');
    await expect(page.locator('html')).toHaveAttribute('lang', /zh/);
  },
  'a colour': (page) =>
    page.locator('tiaoma-board').evaluate(({ style }) => style.setProperty('--tiaoma-board', 'pink')),
  'the size': (page) => page.setViewportSize({ width: 1000, height: 600 }),
  'the zoom': (page) => press(page, 'Zoom in'),
  'the pixel ratio': (page) => setRatio(page, 2),
  'the medium': (page) => page.emulateMedia({ media: 'print' }),
  'a font': loadFont,
};

async function expectNothingStale(board, change, end) {
  await board.settled();
  const before = await shown(board);
  await change(board.page);
  await board.settled();
  const during = await shown(board);
  await end();
  await board.settled();
  const after = await shown(board);
  expect(during.markup).toEqual(after.markup);
  expect(during.pixels === after.pixels, 'the same pixels').toBe(true);
  return during.pixels !== before.pixels || `${during.markup}` !== `${before.markup}`;
}

/** After one whole drag, so that the end of this one does not bring Undo. */
async function holdDrag(board) {
  await board.drag([30, 30], [31, 31]);
  await board.drag([31, 31], [33, 33], { hold: true });
  for (const col of [34, 35, 36]) await board.hover([33, col]);
}

/** Gives the function that ends the scrub. */
async function holdScrub(board) {
  const slider = board.element.locator('[type=range]');
  for (const step of [900, 2000, 3000, 4000]) {
    await slider.evaluate(
      (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')),
      step,
    );
    await board.settled();
  }
  return () => slider.dispatchEvent('change');
}

for (const [name, change] of Object.entries(CHANGES)) {
  test(`a drag follows a change of ${name}`, async ({ page, site }) => {
    const board = await site(PUZZLE);
    await holdDrag(board);
    const end = () => board.canvas.dispatchEvent('pointerup', { pointerId: 1 });
    expect(await expectNothingStale(board, change, end)).toBe(name !== 'nothing');
    await expect(page).toHaveURL(new RegExp(`${engine.toLink({ ...PUZZLE, starts: [[33, 36]] })}$`));
  });
}

const SEARCH_CHANGES = {
  'the language': CHANGES['the language'],
  'the theme': CHANGES['the theme'],
  'the stride': (page) => press(page, 'By leap'),
  'the code': (page) => press(page, 'Python'),
  'the tool': (page) => press(page, 'Obstacle'),
  'the comparison': (page) => press(page, 'Compare'),
  'the fold': (page) =>
    page
      .locator('#more')
      .dispatchEvent('click')
      .then(() => page.locator('#gif').waitFor()),
  'the step, to the first': (page) =>
    page
      .getByRole('slider')
      .evaluate((input) => Object.assign(input, { value: 0 }).dispatchEvent(new Event('input'))),
};

for (const [name, change] of Object.entries(SEARCH_CHANGES)) {
  test(`a scrub follows a change of ${name}`, async ({ site }) => {
    const board = await site(PUZZLE, { mode: 'search' });
    expect(await expectNothingStale(board, change, await holdScrub(board))).toBe(true);
  });
}

test('the last obstacle that a stroke removes goes from the picture of the leaps', async ({ page, site }) => {
  const board = await site({ rows: 9, cols: 9, obstacles: [[5, 5]], starts: [[1, 1]], goal: [9, 9] });
  const blockers = page.locator('.leaps .blockers');
  await press(page, 'Obstacle');
  await board.drag([4, 4], [4, 5]);
  await board.drag([5, 5], [4, 5], { hold: true });
  await expect(blockers).toHaveAttribute('d', /./);
  await board.hover([4, 4]);
  await expect(blockers).toHaveAttribute('d', '');
});

test('a drag draws the numbers under it no more, and its end frees their pixels', async ({ page, site }) => {
  const board = await site(PUZZLE);
  await holdDrag(board);
  await board.settled();
  await page.evaluate(() => {
    const { drawImage, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(window, { texts: 0 });
    Object.assign(CanvasRenderingContext2D.prototype, {
      fillText(...text) {
        window.texts += 1;
        fillText.apply(this, text);
      },
      drawImage(image, ...place) {
        window.kept ??= image;
        drawImage.call(this, image, ...place);
      },
    });
  });
  await board.hover([33, 37]);
  await board.settled();
  expect(await page.evaluate(() => window.texts)).toBeLessThan(40);
  await page.mouse.up();
  await board.settled();
  expect(await page.evaluate(() => [window.texts > 1000, window.kept.width])).toEqual([true, 0]);
});
