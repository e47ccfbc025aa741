// Starts a build that is one classic script, and so is also its own worker.
import { loadBoardExecutor } from '../jobs/board-queue.ts';
import { serveJobs, workerFactories } from '../jobs/worker.ts';

/** The function that scripts/build/scripts.mjs wraps such a script in. */
declare const tiaomaProgram: () => void;

/**
 * The script's address works under a strict content security policy, and its text from disk, from another
 * origin and in a sandbox.
 */
function addWorkerFactories(address = ''): void {
  // Under another name, the file may be a site's whole bundle.
  if (address.includes('tiaoma') && address.startsWith(`${location.origin}/`) && /^https?:/.test(origin))
    workerFactories.push((name) => new Worker(address, { name }));
  let blob: string | undefined;
  workerFactories.push((name) => {
    blob ??= URL.createObjectURL(new Blob([`(${tiaomaProgram})()`], { type: 'text/javascript' }));
    return new Worker(blob, { name });
  });
}

export function startStandalone(inPage: () => void): void {
  if (typeof document === 'undefined') {
    // Somebody's own worker may import this too, and must keep its messages.
    if ('importScripts' in globalThis && self.name === 'tiaoma') serveJobs(loadBoardExecutor);
    return;
  }
  addWorkerFactories((document.currentScript as HTMLScriptElement | null)?.src);
  inPage();
}
