// `npm run bench:page`: how quickly the built site answers a real mouse in Chromium.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { load } from '../../dist/package/index.js';
import { serve } from '../../scripts/serve.mjs';
import { findChromium } from '../../scripts/toolchain/chromium.mjs';
import { randomMask } from '../browser/random.js';

const MOVES = 120;
const engine = await load();
const site = await serve('dist/site', 0);
const browser = await chromium.launch({ executablePath: findChromium() });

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
async function openBoard(side, share, throttle) {
  const [near, far] = [side / 4, (side * 3) / 4];
  const obstacles = randomMask(side, side, share);
  for (const at of [near, far])
    for (let row = at - 3; row < at + 3; row++) obstacles.fill(0, row * side + at - 3, row * side + at + 3);
  const link = engine.toLink({ rows: side, cols: side, obstacles, starts: [[far, far]], goal: [near, near] });
  const page = await browser.newPage({ viewport: { width: 1320, height: 800 }, locale: 'en' });
  await page.goto(`${site}#${link}`);
  await page.evaluate(() => document.querySelector('tiaoma-board').ready);
  await page.waitForTimeout(500);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: throttle });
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
const JOBS = {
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

async function measure(side, share, throttle, job) {
  const page = await openBoard(side, share, throttle);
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

const HEADINGS = [
  'Job',
  '100×100: move to frame',
  'The same, 4× throttled',
  '1000×1000: tasks over 50 ms',
  '1000×1000: longest wait of a timer',
];

console.log(`Measured on ${cpus()[0].model}, ${cpus().length} cores, in Chromium ${browser.version()}.\n`);
console.log(`| ${HEADINGS.join(' | ')} |\n|${'---|'.repeat(HEADINGS.length)}`);
for (const job of Object.keys(JOBS).filter((name) => name.startsWith(process.argv[2] ?? ''))) {
  const both = async (side, throttle) => [
    await measure(side, 0, throttle, job),
    await measure(side, 0.25, throttle, job),
  ];
  const cell = (runs, figure) => runs.map((run) => Math.round(run[figure])).join(' / ');
  const [plain, throttled, large] = [await both(100, 1), await both(100, 4), await both(1000, 1)];
  const cells = [
    cell(plain, 'p95'),
    cell(throttled, 'p95'),
    cell(large, 'longTasks'),
    cell(large, 'longest'),
  ];
  console.log(`| ${job} | ${cells.join(' | ')} |`);
}
await browser.close();
process.exit();
