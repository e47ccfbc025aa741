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
