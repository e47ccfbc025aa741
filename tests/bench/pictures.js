// `npm run bench:page`: pictures of the largest board, and of a long lesson, from `tiaoma render` and from the site. Linux only.
//   node tests/bench/pictures.js [WORD] [--dist FOLDER]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { load } from '../../dist/package/index.js';
import { serve } from '../../scripts/serve.mjs';
import { findChromium } from '../../scripts/toolchain/chromium.mjs';
import { randomMask } from '../browser/random.js';
import { megabytes, printTable } from './measure.js';

const SIDE = 1000;
const SHARES = [0, 0.25];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dist: { type: 'string', default: 'dist' } },
});
const engine = await load();
const folder = mkdtempSync(join(tmpdir(), 'tiaoma-bench-'));

/** From corner to corner, both of which are kept clear. */
function linkOf(share, view) {
  const obstacles = randomMask(SIDE, SIDE, share);
  for (const corner of [0, SIDE - 6])
    for (let row = corner; row < corner + 6; row++)
      obstacles.fill(0, row * SIDE + corner, row * SIDE + corner + 6);
  return engine.toLink({ rows: SIDE, cols: SIDE, obstacles, starts: [[1, 1]], goal: [SIDE, SIDE] }, view);
}

/** The lesson has ten blocks. */
const lesson = () => readFileSync('tests/recipes/lesson.md', 'utf8').repeat(10);

/** Not `maxRSS`, which a child inherits from its parent. */
const REPORT = `data:text/javascript,import { readFileSync } from 'node:fs';
  process.on('exit', () => console.error(JSON.stringify({
    seconds: performance.now() / 1000,
    megabytes: parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1]) / 1000,
  })));`;

function render(name, text, type) {
  const file = join(folder, name);
  writeFileSync(file, text);
  const command = [join(values.dist, 'package/cli.js'), 'render', file, '--type', type, '-o', `${folder}/`];
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT, ...command], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stderr.trim().split('\n').at(-1));
}

async function untilDone(devtools, done) {
  let most = 0;
  while (!(await done.isVisible())) {
    most = Math.max(most, await megabytes(devtools));
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return most;
}

/** From the press to the finished GIF. */
async function gifOnSite(link) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 1320, height: 800 }, locale: 'en' });
  await page.goto(`${await serve(join(values.dist, 'site'), 0)}#${link}`);
  await page.locator('.remark').waitFor();
  await page.locator('#more').click();
  const button = page.getByRole('button', { name: /^The search/ });
  await button.waitFor();
  const began = performance.now();
  await button.click();
  const done = page.getByRole('button', { name: 'Download GIF' });
  const most = await untilDone(await browser.newBrowserCDPSession(), done);
  const seconds = (performance.now() - began) / 1000;
  await browser.close();
  return { seconds, megabytes: most };
}

const onBoards = (view, job) => SHARES.map((share) => () => job(linkOf(share, view)));
const JOBS = {
  '1000×1000 as SVG': onBoards({}, (link) => render('link.txt', link, 'svg')),
  '1000×1000 as PNG': onBoards({}, (link) => render('link.txt', link, 'png')),
  'Its search as GIF': onBoards({ mode: 'search' }, (link) => render('link.txt', link, 'gif')),
  'The same GIF on the site': onBoards({ mode: 'search' }, gifOnSite),
  '100 blocks of Markdown as SVG': [() => render('lesson.md', lesson(), 'svg')],
  '100 blocks of Markdown as PNG': [() => render('lesson.md', lesson(), 'png')],
};

const rows = [];
for (const [name, jobs] of Object.entries(JOBS).filter(([name]) => name.includes(positionals[0] ?? ''))) {
  const runs = [];
  for (const job of jobs) runs.push(await job());
  const cell = (figure, digits) => runs.map((run) => run[figure].toFixed(digits)).join(' / ');
  rows.push([name, cell('seconds', 1), cell('megabytes', 0)]);
}
printTable('Pictures', ['Job', 'Seconds', 'Peak memory, MB'], rows);
rmSync(folder, { recursive: true });
process.exit();
