// `npm run bench:page`: how quickly the built site answers a real mouse in Chromium.
//   node tests/bench/page.js [JOB…] [--look NAME] [--baseline FOLDER] [--rounds N]
// With a baseline, which is another build's dist/site, it compares the two on 100×100, throttled.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';
import { findChromium } from '../../scripts/toolchain/chromium.mjs';
import { JOBS, measure, openBoard } from './gestures.js';
import { median, printTable } from './measure.js';

/** The look `xiangqi` is for 10×9 alone. On any other board it is `go`. */
const LOOKS = ['go', 'squares', 'cells'];
const SHARES = [0, 0.25];

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    look: { type: 'string', multiple: true, default: LOOKS },
    baseline: { type: 'string' },
    rounds: { type: 'string', default: '3' },
  },
});
const site = await serve('dist/site', 0);
const baseline = options.baseline && (await serve(options.baseline, 0));
const browser = await chromium.launch({ executablePath: findChromium() });

const cell = (runs, figure) => runs.map((run) => Math.round(run[figure])).join(' / ');

async function run(address, job, setting) {
  return measure(await openBoard(browser, address, setting), job, setting);
}

async function ownFigures(job, look) {
  const both = async (side, throttle) => {
    const runs = [];
    for (const share of SHARES) runs.push(await run(site, job, { side, share, look, throttle }));
    return runs;
  };
  const [plain, throttled, large] = [await both(100, 1), await both(100, 4), await both(1000, 1)];
  return [cell(plain, 'p95'), cell(throttled, 'p95'), cell(large, 'longTasks'), cell(large, 'longest')];
}

/** A build that is older than a look drops it from the link, and draws its default look. */
async function baselineHas(look) {
  const page = await openBoard(browser, baseline, { side: 100, share: 0, look });
  const isKept = page.url().includes(look);
  await page.close();
  return isKept;
}

/** The builds take turns, so that a busy spell of the machine slows both. */
async function compared(job, setting) {
  const [old, now] = [[], []];
  for (let round = 0; round < Number(options.rounds); round++) {
    old.push((await run(baseline, job, setting)).p95);
    now.push((await run(site, job, setting)).p95);
  }
  return { old: median(old), now: median(now) };
}

async function comparedFigures(job, look) {
  const note = (await baselineHas(look)) ? '' : ', in its default look';
  const pairs = [];
  for (const share of SHARES) pairs.push(await compared(job, { side: 100, share, look, throttle: 4 }));
  const ratios = pairs.map(({ old, now }) => (now / old).toFixed(2)).join(' / ');
  return [cell(pairs, 'old') + note, cell(pairs, 'now'), ratios];
}

const [figures, headings] = baseline
  ? [comparedFigures, ['Baseline', 'This build', 'Ratio']]
  : [
      ownFigures,
      [
        '100×100: move to frame',
        'The same, 4× throttled',
        '1000×1000: tasks over 50 ms',
        '1000×1000: longest wait of a timer',
      ],
    ];

console.log(`Measured on ${cpus()[0].model}, ${cpus().length} cores, in Chromium ${browser.version()}.\n`);
const isWanted = (job) => wanted.length === 0 || wanted.some((start) => job.startsWith(start));
for (const look of options.look) {
  const rows = [];
  for (const job of Object.keys(JOBS).filter(isWanted)) rows.push([job, ...(await figures(job, look))]);
  printTable(`The look \`${look}\``, ['Job', ...headings], rows);
}
await browser.close();
process.exit();
