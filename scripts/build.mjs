// `npm run build [-- PART]`. `web` leaves out the native command; `bundle` compiles no C++ at all.
import { buildAll } from './build/all.mjs';
import { main, StepError } from './toolchain/shell.mjs';

/** @type {Record<string, import('./build/cpp.mjs').Preset[]>} */
const parts = { all: ['native', 'wasm'], web: ['wasm'], bundle: [] };

await main(() => {
  const presets = parts[process.argv[2] ?? 'all'];
  if (!presets) throw new StepError(`The parts are: ${Object.keys(parts).join(', ')}.`);
  return buildAll(presets);
});
