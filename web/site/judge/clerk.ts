// Does the jobs, on whichever thread it finds itself.
import { strToU8, zipSync } from 'fflate';
import type { Core } from '../../engine/core.ts';
import { TiaomaError } from '../../engine/error.ts';
import { loadFullCore } from '../../engine/full-core.ts';
import { Judged, judgeFormats } from '../../engine/judge.ts';
import { testPack } from '../../engine/judge-tests.ts';
import { problemOf } from '../../engine/problems.ts';
import type { Job, Kind, Outcome, Progress, Results } from './jobs.ts';

/** Called before and during work. It may wait, and throws to give the job up. */
export type Pause = (progress?: Progress) => unknown;

function zippedPack(core: Core, format: string): Results['pack'] {
  const files = testPack(core, format).map(({ name, text }) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(files));
}

export class Clerk {
  private judged?: Judged;

  async do(job: Job, pause: Pause): Promise<Outcome> {
    try {
      const core = await loadFullCore();
      await pause();
      if (job.input) {
        const { text, format } = job.input;
        this.judged = undefined;
        this.judged = await Judged.gradually(core, text, format, (...progress) => pause(progress));
      }
      return { value: this.result(core, job) };
    } catch (error) {
      return {
        problem: error instanceof TiaomaError ? problemOf(error) : { key: 'judge.failed', facts: [] },
      };
    }
  }

  private result(core: Core, job: Job): Results[Kind] {
    if (job.kind === 'formats') return judgeFormats(core);
    if (job.kind === 'pack') return zippedPack(core, job.of);
    const judged = this.judged as Judged;
    if (job.kind === 'puzzle') return judged.puzzle(job.of);
    if (job.kind === 'diagnosis') return judged.diagnose(job.of);
    const { format, output, count, warnings } = judged;
    return { format, output, count, warnings, cases: judged.cases() };
  }
}
