import { judgeFormats } from '../engine/judge.ts';
import { describeFormat } from '../engine/judge-data.ts';
import { refuse } from '../engine/problems.ts';
import { type Call, UsageError } from './command.ts';

/** For `--help`. */
export function formatList({ core, language }: Pick<Call, 'core' | 'language'>): string {
  return judgeFormats(core)
    .map(({ name }) => `  ${name.padEnd(16)}${describeFormat(name, language).input}`)
    .join('\n');
}

/** Checked before any input is read, so that a slip does not leave the command waiting on a terminal. */
export function chosenFormat({ core, values }: Call): string | undefined {
  const names = judgeFormats(core).map(({ name }) => name);
  const format = values.format as string | undefined;
  if (format !== undefined && !names.includes(format))
    refuse('bad-argument.choice', 'format', names.join(', '));
  return format;
}

export function requiredFormat(call: Call): string {
  const format = chosenFormat(call);
  if (format === undefined) throw new UsageError(`name the problem with --format:\n${formatList(call)}`);
  return format;
}
