// The entry point of the hosted site.
import { workerWays } from '../element/workers.ts';
import { startApp } from './app.ts';

/** The worker's file name, which scripts/build/site.mjs puts in. */
declare const WORKER_FILE: string;

workerWays.push(() => new Worker(new URL(WORKER_FILE, import.meta.url), { type: 'module' }));
startApp();
