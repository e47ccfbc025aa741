// The entry point of old-browser.js, which runs even where the other scripts cannot be parsed. A script that
// stands alone starts with it too, and goes no further unless `canRun`.
import { explainOldBrowser } from './explain.ts';
import { isSupported } from './support.ts';

export var canRun = typeof document === 'undefined' || isSupported();

if (!canRun) explainOldBrowser();
