// Starts a build that is one classic script, and its own worker.
import { serveQuestions } from '../engine/board-worker.ts';
import { startFromScript } from './workers.ts';

/** The function that scripts/build/bundle.mjs wraps such a script in. */
declare const tiaomaProgram: () => void;

export function startStandalone(inPage: () => void): void {
  if (typeof document === 'undefined') {
    // Somebody's own worker may import this too, and must keep its messages.
    if ('importScripts' in globalThis && self.name === 'tiaoma') serveQuestions();
    return;
  }
  const address = (document.currentScript as HTMLScriptElement | null)?.src;
  // Under another name, the file may be a site's whole bundle.
  startFromScript(address?.includes('tiaoma') ? address : undefined, tiaomaProgram);
  inPage();
}
