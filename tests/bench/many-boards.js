// `npm run bench:page`: the memory of a page with 200 boards, on a display of twice the density. Linux only.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/toolchain/chromium.mjs';
import { megabytes } from './measure.js';

const tags = (count, attributes = '') => `<tiaoma-board ${attributes}></tiaoma-board>`.repeat(count);
const PAGES = {
  'One board': tags(1),
  '200 of 19×19': tags(200),
  '200 of 300×300': tags(200, 'size="300"'),
  '180 of 19×19 and 20 of 1000×1000': (tags(9) + tags(1, 'size="1000"')).repeat(20),
};

let markup = '';
const server = createServer(({ url }, response) =>
  url === '/tiaoma-board.js'
    ? response.end(readFileSync('dist/tiaoma-board.js'))
    : response
        .setHeader('content-type', 'text/html')
        .end(`<!doctype html><script src="tiaoma-board.js"></script>${markup}`),
);
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));

async function measure() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const devtools = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ viewport: { width: 1320, height: 800 }, deviceScaleFactor: 2 });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.locator('tiaoma-board').evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
  await page.waitForTimeout(1000);
  const loaded = await megabytes(devtools);
  let most = loaded;
  for (const board of await page.locator('tiaoma-board').all()) {
    await board.evaluate((element) => new Promise((done) => setTimeout(done, 100, element.scrollIntoView())));
    most = Math.max(most, await megabytes(devtools));
  }
  const workers = page.workers().length;
  await browser.close();
  return [`${loaded} MB`, `${most} MB`, workers];
}

console.log('\n| Page | All solved | Most while scrolling through | Workers |\n|---|---|---|---|');
for (const [name, boards] of Object.entries(PAGES)) {
  markup = boards;
  console.log(`| ${name} | ${(await measure()).join(' | ')} |`);
}
process.exit();
