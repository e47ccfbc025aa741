// What a real mouse does to the built site in tests/bench/page.js, and how soon the page answers.
import { load } from '../../dist/package/index.js';
import { randomMask } from '../browser/random.js';

const MOVES = 120;
const engine = await load();

/** Runs in the page. A message posted in an animation frame arrives once that frame has been painted. */
function startRecording() {
  window.record = { frames: [], longest: 0, longTasks: 0 };
  new PerformanceObserver((list) => {
    record.longTasks += list.getEntries().length;
  }).observe({ type: 'longtask' });
  const afterFrame = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    });
  const onMove = () => {
    const began = performance.now();
    afterFrame(() => record.frames.push(performance.now() - began));
  };
  addEventListener('pointermove', onMove, { capture: true });
  let last = performance.now();
  setInterval(() => {
    record.longest = Math.max(record.longest, performance.now() - last);
    last = performance.now();
  }, 4);
}

/** The start is at three quarters of the diagonal, and the goal at one quarter. */
function linkOf({ side, share, look }) {
  const [near, far] = [side / 4, (side * 3) / 4];
  const obstacles = randomMask(side, side, share);
  for (const at of [near, far])
    for (let row = at - 3; row < at + 3; row++) obstacles.fill(0, row * side + at - 3, row * side + at + 3);
  const puzzle = { rows: side, cols: side, obstacles, starts: [[far, far]], goal: [near, near] };
  return engine.toLink(puzzle, look ? { look } : {});
}

export async function openBoard(browser, site, setting) {
  const page = await browser.newPage({ viewport: { width: 1320, height: 800 }, locale: 'en' });
  await page.goto(`${site}#${linkOf(setting)}`);
  await page.evaluate(() => document.querySelector('tiaoma-board').ready);
  await page.waitForTimeout(500);
  return page;
}

async function zoomIn(page, times) {
  for (let i = 0; i < times; i++) await page.getByRole('button', { name: 'Zoom in' }).click();
}

/** The mouse goes down at this share of the canvas's diagonal. */
async function onBoard(page, place) {
  const box = await page.locator('canvas').boundingBox();
  const along = (offset, length) => offset + 24 + (length - 32) * place;
  return [along(box.x, box.width), along(box.y, box.height)];
}

async function onSlider(page) {
  await page.getByRole('button', { name: 'Watch the search' }).click();
  // The panel grows once a large board has been traced.
  await page.locator('.remark').waitFor();
  await page.waitForTimeout(500);
  const box = await page.getByRole('slider').boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Each gives where the mouse goes down. All but panning must change the address. */
export const JOBS = {
  'drag the piece': (page) => onBoard(page, 0.75),
  'drag the goal': (page) => onBoard(page, 0.25),
  paint: async (page) => {
    await page.getByRole('button', { name: 'Obstacle', exact: true }).click();
    return onBoard(page, 0.5);
  },
  pan: (page) => zoomIn(page, 1).then(() => onBoard(page, 0.4)),
  'pan, with numbers': (page, side) => zoomIn(page, side > 100 ? 7 : 2).then(() => onBoard(page, 0.4)),
  'scrub the search': onSlider,
};

/** Does a job on an open board, and closes it. */
export async function measure(page, job, { side, throttle }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  const [x, y] = await JOBS[job](page, side);
  const address = () => page.evaluate(() => location.hash);
  const before = await address();
  await page.mouse.move(x, y);
  await page.evaluate(startRecording);
  await page.mouse.down();
  for (let i = 1; i <= MOVES; i++) {
    await page.mouse.move(x + 110 * Math.sin(i / 7), y + 110 * Math.sin(i / 11));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.mouse.up();
  await page.waitForTimeout(1500);
  const { frames, ...rest } = await page.evaluate(() => window.record);
  if ((before !== (await address())) === job.startsWith('pan'))
    throw new Error(`"${job}" did not do what its name says.`);
  await page.close();
  return { p95: frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)], ...rest };
}
