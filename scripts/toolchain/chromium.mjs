import { announce, isProgram, run, runPackage, which } from './shell.mjs';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const macPath = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** An installed browser, or undefined to let Playwright use its own. */
export function findChromium() {
  return process.env.CHROMIUM || names.map(which).find(Boolean) || [macPath].find(isProgram);
}

/** The headless shell opens a page in half the time, since it has no window to build around it. */
export function findQuickChromium() {
  return process.env.CHROMIUM || which('chromium-headless-shell') || findChromium();
}

export function installChromium() {
  if (findChromium()) return;
  announce('Getting Chromium');
  if (process.getuid?.() === 0 && which('apt-get')) {
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', 'chromium', 'fonts-noto-cjk'], { DEBIAN_FRONTEND: 'noninteractive' });
  } else {
    runPackage('playwright', ['install', 'chromium']);
  }
}
