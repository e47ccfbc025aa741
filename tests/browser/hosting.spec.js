// What hosts, home screens and chat apps read of the site.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { notFoundPage, siteAddress, withSiteHead } from '../../scripts/build/pages.mjs';
import { findChromium } from '../../scripts/toolchain/chromium.mjs';
import { expect, expectAccessible, STRICT_POLICY, test } from './fixtures.js';

async function sizeOfPng(address) {
  const bytes = Buffer.from(await (await fetch(address)).arrayBuffer());
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
  return `${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`;
}

test('the browser finds it fit to install, with icons of the sizes that it names', async ({
  ownHost,
}, info) => {
  // Nothing can be installed from the private window that other tests use, nor from the headless shell.
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
    executablePath: findChromium(),
  });
  const page = await context.newPage();
  await page.goto(ownHost.site);
  const devtools = await context.newCDPSession(page);
  const { url, errors, data } = await devtools.send('Page.getAppManifest');
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const apple = await page.locator('[rel=apple-touch-icon]').evaluate(({ href }) => href);
  await context.close();
  expect([errors, installabilityErrors]).toEqual([[], []]);
  const { icons, start_url: start } = JSON.parse(data);
  expect(new URL(start, url).href).toBe(ownHost.site);
  for (const { src, sizes } of icons) expect(await sizeOfPng(new URL(src, url))).toBe(sizes);
  expect(await sizeOfPng(apple)).toBe('180x180');
});

test('a chat app, which runs no script, finds a title, a description and a picture', async ({ host }) => {
  for (const path of ['', 'tutorial/', 'tutorial/zh.html']) {
    const page = await (await fetch(host.site + path)).text();
    const tag = (name) => new RegExp(`property="og:${name}" content="(.+?)"`).exec(page)?.[1];
    expect([tag('title'), tag('description')]).toEqual([
      expect.stringMatching(/Tiaoma|跳马/),
      expect.any(String),
    ]);
    expect(await sizeOfPng(new URL(tag('image'), host.site + path))).toBe('1200x630');
  }
});

test("the site's address makes the picture's absolute, and a wrong one stops the build", () => {
  const page = withSiteHead(
    readFileSync('web/site/pages/index.html', 'utf8'),
    '',
    siteAddress('https://example.org/a'),
  );
  expect(page).toContain('<meta property="og:image" content="https://example.org/a/preview.png">');
  expect(() => siteAddress('example.org/a')).toThrow('TIAOMA_SITE_URL');
});

async function expectWayHome(page, host, path) {
  expect((await page.goto(host.site + path)).status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('Not found 找不到页面');
  await expect(page.getByRole('main')).toHaveCSS('text-align', 'center');
  await expectAccessible(page);
  await page.getByRole('link').click();
  await expect(page.locator('.count')).toHaveText(['8', '9']);
}

for (const path of ['missing', 'tutorial/missing.html', 'a/b/c/d/e/f/g/h/']) {
  test(`404.html links home from ${path}`, ({ page, host }) => expectWayHome(page, host, path));
}

test("with the site's address, 404.html links home from any depth", async ({ page, ownHost }) => {
  const headers = { 'content-type': 'text/html', 'content-security-policy': STRICT_POLICY };
  ownHost.intercept = ({ url }, response) =>
    url.includes('/deep/') && response.writeHead(404, headers).end(notFoundPage(siteAddress(ownHost.site)));
  await expectWayHome(page, ownHost, 'deep/'.repeat(30));
});
