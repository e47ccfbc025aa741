// Chromium with all that the oldest browsers lack taken away, and browsers older still.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { data, lacking, partsOf } from '../../scripts/compat/support.mjs';
import { expect, test } from './fixtures.js';
import { JOURNEYS } from './journeys.js';

/** Paths such as `Array.at`, of every interface and member that one of the oldest browsers lacks. */
function newerApis() {
  const interfaces = [...partsOf(data.api), ...partsOf(data.javascript.builtins)];
  const all = interfaces.flatMap(([name, feature]) => [
    [name, feature],
    ...partsOf(feature).map(([member, part]) => [`${name}.${member.replace('_static', '')}`, part]),
  ]);
  return all.filter(([, feature]) => lacking(feature).length > 0).map(([path]) => path);
}

function removeApis(paths) {
  const owners = { TypedArray: Object.getPrototypeOf(Int8Array), Window: window };
  const found = paths
    .map((path) => path.split('.'))
    .map(([name, member]) => [owners[name] ?? window[name], name, member]);
  for (const [owner, name, member] of found) {
    if (!member) Reflect.deleteProperty(window, name);
    else
      for (const holder of [owner, owner?.prototype])
        if (Object(holder) === holder) Reflect.deleteProperty(holder, member);
  }
}

test.describe('with the newer APIs deleted', () => {
  test.beforeEach(({ page }) => page.addInitScript(removeApis, newerApis()));

  for (const [name, journey] of Object.entries(JOURNEYS)) {
    test(name, async ({ page, host }) => {
      await journey(page, host);
      const left = await page.evaluate(() => [
        [].at,
        window.DecompressionStream,
        document.adoptedStyleSheets,
      ]);
      expect(left).toEqual([undefined, undefined, undefined]);
      // Being refused is how the element learns that it needs another way.
      expect(page.allowFaults().filter((fault) => !/inline style/.test(fault))).toEqual([]);
    });
  }
});

test('the tag changes no global and no prototype', async ({ page, host }) => {
  await page.addInitScript(removeApis, newerApis());
  await page.goto(host.add('<!doctype html><tiaoma-board></tiaoma-board>'));
  const changed = await page.evaluate(async (src) => {
    const members = (owner, name) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner ?? {})).map(([key, { value, get }]) => [
        `${name}.${key}`,
        value ?? get,
      ]);
    const snapshot = () =>
      members(window, 'window').flatMap(([name, value]) => [
        [name, value],
        ...(/\.[A-Z]/.test(name)
          ? [...members(value, name), ...members(value?.prototype, `${name}.prototype`)]
          : []),
      ]);
    const before = new Map(snapshot());
    document.head.append(Object.assign(document.createElement('script'), { src }));
    await customElements.whenDefined('tiaoma-board');
    await document.querySelector('tiaoma-board').ready;
    return snapshot()
      .filter(([name, value]) => !Object.is(before.get(name), value))
      .map(([name]) => name);
  }, `${host.site}tiaoma-board.js`);
  // Every copy of lit-html signs this list.
  expect(changed).toEqual(['window.litHtmlVersions']);
});

test.describe('a browser that is too old', () => {
  const expectSentence = async (page) => {
    const alert = page.getByRole('alert').filter({ hasText: 'too old' }).first();
    await expect(alert).toBeVisible();
    await expect(alert).toContainText('浏览器版本过旧');
    await expect(page.locator('canvas')).toHaveCount(0);
  };

  // The last also lacks what the script would use on starting, if it did not ask first.
  const older = 'TransformStream TextDecoder Array.flatMap';
  for (const missing of ['Document.replaceChildren', 'BigInt64Array', older]) {
    test(`with no ${missing} gets a sentence everywhere`, async ({ page, host }) => {
      await page.addInitScript(removeApis, missing.split(' '));
      const tag = host.add(
        `<script src="${host.site}tiaoma-board.js"></script><tiaoma-board></tiaoma-board>`,
      );
      const pages = ['', 'embed.html', 'tutorial/'].map((path) => host.site + path);
      for (const address of [...pages, tag, pathToFileURL(resolve('dist/tiaoma.html')).href]) {
        await page.goto(address);
        await expectSentence(page);
      }
    });
  }

  test('gets it even if it cannot parse the main script', async ({ page, host }) => {
    await page.addInitScript(removeApis, ['BigInt64Array']);
    await page.route(/main-.*js|tiaoma-(board|embed)\.js/, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '(' }),
    );
    const single = host.add(
      readFileSync('dist/tiaoma.html', 'utf8').replace('(function tiaomaProgram', '(($&'),
    );
    for (const address of [host.site, `${host.site}embed.html`, `${host.site}tutorial/`, single]) {
      await page.goto(address);
      await expectSentence(page);
      expect(page.allowFaults()).toHaveLength(1);
    }
  });

  test('can parse the scripts that tell it so', () => {
    for (const [path, target] of Object.entries({ 'old-browser.js': 'es5', 'tiaoma-board.js': 'es2017' })) {
      const text = readFileSync(`dist/site/${path}`, 'utf8');
      // If nothing needs lowering, both come out alike.
      const [lowered, plain] = [target, 'esnext'].map((name) => transformSync(text, { target: name }).code);
      expect(lowered.length).toBe(plain.length);
    }
  });
});
