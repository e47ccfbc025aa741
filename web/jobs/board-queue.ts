// The one queue, and so the one worker, that all the boards of a page share.
import { loadBoardCore } from '../wasm/board-core.ts';
import { isRestarting, problemOf } from '../wasm/problems.ts';
import { answerBoardJob } from './board-jobs.ts';
import type { JobExecutor } from './job.ts';
import { JobQueue } from './queue.ts';
import { SolverWorker } from './worker.ts';

const executeBoardJob: JobExecutor = async (job, pause) => {
  try {
    const core = await loadBoardCore();
    await pause();
    return answerBoardJob(core, job);
  } catch (error) {
    return isRestarting(error) ? executeBoardJob(job, pause) : { problem: problemOf(error) };
  }
};

export const loadBoardExecutor = async (): Promise<JobExecutor> => executeBoardJob;

export const boardQueue = new JobQueue(new SolverWorker('tiaoma', loadBoardExecutor));
