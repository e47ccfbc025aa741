// Takes the READMEs' pictures of the built site.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serve } from './serve.mjs';
import { findChromium } from './toolchain/chromium.mjs';
import { root } from './toolchain/shell.mjs';

const site = await serve(join(root, 'dist/site'), 0);
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [locale, name] of Object.entries({ en: 'explore', 'zh-CN': 'explore-zh' })) {
  const page = await browser.newPage({ locale, viewport: { width: 1180, height: 740 } });
  await page.goto(site, { waitUntil: 'networkidle' });
  await page.locator('.count').first().waitFor();
  await page.screenshot({ path: join(root, 'docs/images', `${name}.png`) });
}
await browser.close();
process.exit();
