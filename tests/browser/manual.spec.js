import { blocksIn, pagesWith } from '../engine/manual.js';
import { expect, test } from './fixtures.js';

for (const name of pagesWith('html')) {
  test(`every board in ${name} is drawn and solved`, async ({ page, blog, host }) => {
    const markup = blocksIn(name, 'html').join('').replaceAll('src="tiaoma', `src="${host.site}tiaoma`);
    await blog(markup);
    await expect(page.locator('tiaoma-board canvas')).toHaveCount(markup.match(/<tiaoma-board/g).length);
    expect(await page.locator('tiaoma-board').evaluateAll((all) => all.every(({ result }) => result))).toBe(
      true,
    );
  });
}
