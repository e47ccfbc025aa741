import type { StartWorker } from '../../engine/worker-slot.ts';

/** The ways to start the judge's worker, best first. Each build's entry point knows its own. */
export const judgeWorkerWays: StartWorker[] = [];
