import type { Core } from '../engine/core.ts';
import { judgeFormats } from '../engine/judge.ts';
import { describeFormat } from '../engine/judge-data.ts';
import { type Call, UsageError } from './command.ts';
import { language, say } from './words.ts';

/** For `--help`. */
export function formatList(core: Core): string {
  return judgeFormats(core)
    .map(({ name }) => `  ${name.padEnd(16)}${describeFormat(name, language).title}`)
    .join('\n');
}

function noFormat(core: Core): UsageError {
  return new UsageError(say('usage.format', formatList(core)));
}

/** Checked before any input is read, so that a slip does not leave the command waiting on a terminal. */
export function chosenFormat({ core, values }: Call): string | undefined {
  const format = values.format as string | undefined;
  if (format !== undefined && !judgeFormats(core).some(({ name }) => name === format)) throw noFormat(core);
  return format;
}

export function requiredFormat(call: Call): string {
  const format = chosenFormat(call);
  if (format === undefined) throw noFormat(call.core);
  return format;
}
