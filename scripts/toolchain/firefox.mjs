import { isProgram, which } from './shell.mjs';

const macPath = '/Applications/Firefox.app/Contents/MacOS/firefox';

export function findFirefox() {
  return (
    process.env.FIREFOX || ['firefox', 'firefox-esr'].map(which).find(Boolean) || [macPath].find(isProgram)
  );
}
