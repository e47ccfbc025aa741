// The entry point of the hosted site.
import { workerFactories } from '../jobs/worker.ts';
import { startApp } from './app.ts';

/** The name of worker.ts once it is built, which scripts/build/site.mjs puts in. */
declare const WORKER_FILE: string;

workerFactories.push((name) => new Worker(new URL(WORKER_FILE, import.meta.url), { name, type: 'module' }));
startApp();
