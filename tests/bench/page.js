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
  window.record = { frames: [], longest: 0 };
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

/** Each gives where on the diagonal the mouse goes down, and whether that should change the puzzle. */
const JOBS = {
  'drag the piece': async () => [0.75, true],
  'drag the goal': async () => [0.25, true],
  paint: (page) =>
    page
      .getByRole('button', { name: 'Obstacle', exact: true })
      .click()
      .then(() => [0.5, true]),
  pan: (page) => zoomIn(page, 1).then(() => [0.4, false]),
  'pan, with numbers': (page, side) => zoomIn(page, side > 100 ? 7 : 2).then(() => [0.4, false]),
};

async function measure(side, share, throttle, job) {
  const page = await openBoard(side, share, throttle);
  const [place, edits] = await JOBS[job](page, side);
  const box = await page.locator('canvas').boundingBox();
  const along = (offset, length) => offset + 24 + (length - 32) * place;
  const [x, y] = [along(box.x, box.width), along(box.y, box.height)];
  const address = () => page.evaluate(() => location.hash + history.state?.link);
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
  const { frames, longest } = await page.evaluate(() => window.record);
  if ((before !== (await address())) !== edits) throw new Error(`"${job}" did not do what its name says.`);
  await page.close();
  return { p95: frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)], longest };
}

const ROWS = [
  { side: 100, throttle: 1, figure: 'p95', target: 16 },
  { side: 100, throttle: 4, figure: 'p95', target: 50 },
  { side: 1000, throttle: 1, figure: 'longest', target: 50 },
];

console.log(
  `Chromium ${browser.version()}, ${cpus()[0].model}, ${cpus().length} cores; ms with 0% / 25% obstacles\n`,
);
console.log(`| Board | Figure | Target | ${Object.keys(JOBS).join(' | ')} |\n|${'---|'.repeat(8)}`);
for (const { side, throttle, figure, target } of ROWS) {
  const cells = [];
  for (const job of Object.keys(JOBS)) {
    const times = [
      (await measure(side, 0, throttle, job))[figure],
      (await measure(side, 0.25, throttle, job))[figure],
    ];
    cells.push(
      times.map((time) => time.toFixed(1)).join(' / ') + (Math.max(...times) > target ? ' missed' : ''),
    );
  }
  const name = figure === 'p95' ? 'move to frame, 95th percentile' : 'longest block';
  console.log(
    `| ${side}×${side}${throttle > 1 ? `, ${throttle}× throttled` : ''} | ${name} | ${target} | ${cells.join(' | ')} |`,
  );
}
await browser.close();
process.exit();
