import type { StartWorker } from '../engine/worker-slot.ts';

/** The ways to start a board's worker, best first. Each build's entry point knows its own. */
export const workerWays: StartWorker[] = [];

/**
 * For a script that is its own worker. Its address works under a strict content security policy, and its
 * text from disk, from another origin and in a sandbox.
 */
export function startFromScript(address: string | undefined, program: () => void): void {
  if (address?.startsWith(`${location.origin}/`) && /^https?:/.test(origin))
    workerWays.push(() => new Worker(address, { name: 'tiaoma' }));
  let blob: string | undefined;
  workerWays.push(() => {
    blob ??= URL.createObjectURL(new Blob([`(${program})()`], { type: 'text/javascript' }));
    return new Worker(blob, { name: 'tiaoma' });
  });
}
