// The entry point of the hosted site's workers.
import { loadBoardExecutor } from '../jobs/board-queue.ts';
import type { JobExecutor } from '../jobs/job.ts';
import { serveJobs } from '../jobs/worker.ts';

const loadJudgeExecutor = async (): Promise<JobExecutor> =>
  (await import('../jobs/judge-jobs.ts')).executeJudgeJob;

serveJobs(self.name === 'tiaoma-judge' ? loadJudgeExecutor : loadBoardExecutor);
