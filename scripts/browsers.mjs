// The oldest browsers that everything must work in. They are in JSON because wasm/CMakeLists.txt reads them too.
import { readFileSync } from 'node:fs';

/** @type {{ chrome: number, safari: number, firefox: number }} */
export const OLDEST = JSON.parse(readFileSync(new URL('browsers.json', import.meta.url), 'utf8'));

/** In esbuild's terms. */
export const TARGETS = Object.entries({ ...OLDEST, ios: OLDEST.safari }).map((pair) => pair.join(''));
