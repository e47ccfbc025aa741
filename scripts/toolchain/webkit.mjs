import { which } from './shell.mjs';

/** WebKitGTK's driver, which knows where its browser is, and a screen for that browser, which has no headless mode. */
export function findWebKit() {
  const [driver, screen] = [which('WebKitWebDriver'), which('Xvfb')];
  return driver && screen ? { driver, screen } : undefined;
}
