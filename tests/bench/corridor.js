// `npm run bench:page`: the longest routes that a short link can hold, in the page and in `tiaoma render`. Linux only.
import { spawnSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { load } from '../../dist/package/index.js';
import { serve } from '../../scripts/serve.mjs';
import { findChromium } from '../../scripts/toolchain/chromium.mjs';
import { windingBoard } from './boards.js';
import { megabytes, printTable } from './measure.js';

const VIEWS = {
  Explore: {},
  'Explore, every route': { routes: 'all' },
  Search: { mode: 'search' },
  'Search, at its end': { mode: 'search', step: 2 ** 31 - 1 },
  'Depth-first, at its end': { mode: 'search', algorithm: 'dfs', step: 2 ** 31 - 1 },
  Fill: { mode: 'fill' },
  Play: { mode: 'play' },
  Race: { mode: 'race' },
};
const engine = await load();
const site = await serve('dist/site', 0);

function linkOf(piece, view) {
  const starts = Array.from({ length: 8 }, (_, i) => [1, i + 1]);
  return engine.toLink({ ...windingBoard(1000, piece), starts, goal: [998, 1] }, view);
}

/** Of the page's own thread, in milliseconds by the wall clock or of processor time, whichever is less. */
async function longestTask(browser, page, work) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = traceEvents.filter(
    ({ name, tid, dur }) => name === 'RunTask' && dur && threads.includes(tid),
  );
  if (tasks.length === 0) throw new Error('The trace has no tasks.');
  return Math.round(Math.max(...tasks.map(({ dur, tdur = dur }) => Math.min(dur, tdur))) / 1000);
}

async function settle(page) {
  await page.evaluate(() => document.querySelector('tiaoma-board').ready);
  await page.waitForTimeout(300);
  await page.locator('tiaoma-board .progress').waitFor({ state: 'detached', timeout: 120_000 });
  await page.waitForTimeout(300);
}

async function hover(page) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  for (let i = 0; i < 20; i++) {
    await page.mouse.move(x + width * (0.2 + 0.03 * i), y + height * (0.1 + 0.011 * i));
    await page.waitForTimeout(150);
  }
  await settle(page);
}

async function inPage(piece, view) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const devtools = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ viewport: { width: 1320, height: 800 }, locale: 'en' });
  const address = `${site}#${linkOf(piece, view)}`;
  const opening = await longestTask(browser, page, () => page.goto(address).then(() => settle(page)));
  const opened = await megabytes(devtools);
  const hovering = await longestTask(browser, page, () => hover(page));
  const memory = Math.max(opened, await megabytes(devtools));
  await browser.close();
  return [opening, hovering, memory];
}

/** Not `maxRSS`, which a child inherits from its parent. */
function rendered(piece) {
  const report = `data:text/javascript,import { readFileSync } from 'node:fs';
    process.on('exit', () => console.error(parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1])));`;
  const args = ['--import', report, 'dist/package/cli.js', 'render', linkOf(piece, {})];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(String(stderr));
  return [`\`${piece}\``, `${Math.round(stderr / 1000)} MB`, `${Math.round(stdout.length / 1000)} KB`];
}

const rows = [];
for (const [name, view] of Object.entries(VIEWS)) {
  if (!name.startsWith(process.argv[2] ?? '')) continue;
  const [horse, walker] = [await inPage('horse', view), await inPage('W', view)];
  rows.push([name, ...horse.map((figure, i) => `${figure} / ${walker[i]}`)]);
}
printTable(
  'The corridor in the page',
  ['Mode', 'Longest task, opening', 'Longest task, hovering', 'Memory, MB'],
  rows,
);
printTable('`tiaoma render` of the corridor', ['Piece', 'Peak memory', 'SVG'], ['horse', 'W'].map(rendered));
process.exit();
