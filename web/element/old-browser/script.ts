// The entry point of old-browser.js, which runs even where the other scripts cannot be parsed.
import { explainOldBrowser } from './explain.ts';
import { isSupported } from './support.ts';

if (!isSupported()) explainOldBrowser();
