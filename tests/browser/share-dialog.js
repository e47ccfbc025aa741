import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';

export const WECHAT =
  'Mozilla/5.0 (Linux; Android 12; wv) AppleWebKit/537.36 Chrome/107.0 Mobile Safari/537.36 MicroMessenger/8.0.40';

/** The dialog on top. */
export const dialogOf = (page) => page.locator('dialog').last();
export const shown = (page) => dialogOf(page).locator('textarea').last().inputValue();

export async function press(page, ...names) {
  for (const name of names) await dialogOf(page).getByRole('button', { name, exact: true }).click();
}

/** Opens Share, and presses these buttons in it. */
export async function share(page, ...names) {
  await page.getByRole('button', { name: /^(Share|分享)$/ }).click();
  await expect(dialogOf(page)).toBeVisible();
  await press(page, ...names);
}

export async function save(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await file.path());
}

/** What a long press on the dialog's picture would save. */
export async function imageBytes(page, type) {
  const [head, base64] = (await dialogOf(page).locator('img').getAttribute('src')).split(',');
  expect(head).toBe(`data:${type};base64`);
  return Buffer.from(base64, 'base64');
}

/** The strict policy refuses a picture, and reports that. Nothing else may have gone wrong. */
export async function expectImageRefused(page) {
  const faults = [];
  await expect.poll(() => faults.push(...page.allowFaults())).toBeGreaterThan(0);
  expect(faults.filter((fault) => !fault.includes('data:image/'))).toEqual([]);
  await expect(dialogOf(page).locator('img')).toHaveCount(0);
  await expect(dialogOf(page).locator('canvas').last()).toBeVisible();
}

/** Decodes a picture in a blank tab, which has no content security policy. */
export async function pixelsOf(context, type, bytes) {
  const tab = await context.newPage();
  return tab
    .evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = new OffscreenCanvas(360, 360).getContext('2d');
        pen.imageSmoothingQuality = 'high';
        pen.drawImage(image, 0, 0, 360, 360);
        return Array.from(pen.getImageData(0, 0, 360, 360).data).join();
      },
      `data:${type};base64,${bytes.toString('base64')}`,
    )
    .then((text) => Uint8ClampedArray.from(text.split(',')));
}
