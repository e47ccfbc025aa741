// The one queue, and so the one worker, that all the boards of a page share.
import { loadBoardCore } from '../wasm/board-core.ts';
import { isRestarting, problem, problemOf } from '../wasm/problems.ts';
import { answerBoardJob } from './board-jobs.ts';
import type { JobExecutor } from './job.ts';
import { JobQueue } from './queue.ts';
import { SolverWorker } from './worker.ts';

/** A job that traps every time must not keep the other boards waiting for good. */
const MOST_TRIES = 3;

const executeBoardJob: JobExecutor = async (job, pause) => {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      const core = await loadBoardCore();
      await pause();
      return answerBoardJob(core, job);
    } catch (error) {
      if (!isRestarting(error)) return { problem: problemOf(error) };
    }
  }
  return { problem: problem('load-failed.restarting') };
};

export const loadBoardExecutor = async (): Promise<JobExecutor> => executeBoardJob;

export const boardQueue = new JobQueue(new SolverWorker('tiaoma', loadBoardExecutor));
