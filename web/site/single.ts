// The entry point of tiaoma.html, which is also the board's worker and the judge's.
import { startStandalone } from '../element/standalone.ts';
import { startApp } from './app.ts';
import { serveJobs } from './judge/serve.ts';
import { judgeWorkerWays } from './judge/ways.ts';

/** The function that scripts/build/scripts.mjs wraps this script in. */
declare const tiaomaProgram: () => void;

const JUDGE = 'tiaoma-judge';
let blob: string | undefined;

judgeWorkerWays.push(() => {
  blob ??= URL.createObjectURL(new Blob([`(${tiaomaProgram})()`], { type: 'text/javascript' }));
  return new Worker(blob, { name: JUDGE });
});

if (typeof document === 'undefined' && self.name === JUDGE) serveJobs();
else startStandalone(startApp);
