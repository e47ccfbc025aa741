// The entry point of tiaoma.html, which is also the board's worker and the judge's.
import { startStandalone } from '../element/standalone.ts';
import { executeJudgeJob } from '../jobs/judge-jobs.ts';
import { serveJobs } from '../jobs/worker.ts';
import { startApp } from './app.ts';

if (typeof document === 'undefined' && self.name === 'tiaoma-judge') serveJobs(async () => executeJudgeJob);
else startStandalone(startApp);
