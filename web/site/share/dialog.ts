import type { Page } from '../page.ts';
export function openShare(_: Page): void {}
