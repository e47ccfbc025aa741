import { findQuickChromium } from './scripts/toolchain/chromium.mjs';

export default {
  testDir: 'tests/browser',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  use: {
    viewport: { width: 1320, height: 800 },
    locale: 'en-US',
    launchOptions: { executablePath: findQuickChromium() },
  },
};
