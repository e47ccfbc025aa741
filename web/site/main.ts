// The entry point of the hosted site.
import { workerWays } from '../element/workers.ts';
import { startApp } from './app.ts';
import { judgeWorkerWays } from './judge/ways.ts';

/** The workers' file names, which scripts/build/site.mjs puts in. */
declare const WORKER_FILE: string;
declare const JUDGE_WORKER_FILE: string;

const from = (file: string) => (): Worker => new Worker(new URL(file, import.meta.url), { type: 'module' });

workerWays.push(from(WORKER_FILE));
judgeWorkerWays.push(from(JUDGE_WORKER_FILE));
startApp();
