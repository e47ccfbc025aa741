import { asObject, asString, asText } from './arguments.ts';
import type { Core } from './core.ts';
import { Judged } from './judge.ts';
import { toWarning } from './problems.ts';
import type { Warning } from './types.ts';

export interface JudgeApi {
  /** The right output for a problem's input. The format is detected unless it is named. */
  judge(
    input: string | Uint8Array,
    options?: { format?: string },
  ): { format: string; output: string; warnings: Warning[] };
  /** Finds the first wrong case, from 1, and the known mistakes that give exactly this output. */
  diagnose(
    input: string | Uint8Array,
    yourOutput: string | Uint8Array,
    options?: { format?: string },
  ): { correct: boolean; firstWrongCase: number | null; mistakes: string[] };
}

function withInput<T>(core: Core, input: unknown, options: unknown, use: (judged: Judged) => T): T {
  const { format } = asObject(options, 'options');
  const settings = format === undefined ? {} : { format: asString(format, 'format') };
  const judged = new Judged(core, asText(input, 'input'), settings);
  try {
    return use(judged);
  } finally {
    judged.release();
  }
}

/** @internal */
export function judgeApi(core: Core): JudgeApi {
  return {
    judge: (input, options = {}) =>
      withInput(core, input, options, ({ format, output, warnings }) => ({
        format,
        output,
        warnings: warnings.map(toWarning),
      })),
    diagnose(input, yourOutput, options = {}) {
      const output = asText(yourOutput, 'yourOutput');
      const { wrong, mistakes } = withInput(core, input, options, (judged) => judged.diagnose(output));
      return {
        correct: !wrong,
        firstWrongCase: wrong && wrong.index + 1,
        mistakes: mistakes.map(({ id }) => id),
      };
    },
  };
}
