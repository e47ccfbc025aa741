import { Judged } from '../engine/judge.ts';
import { inWords } from '../engine/messages.ts';
import type { Command } from './command.ts';
import { readInput, warn } from './files.ts';
import { chosenFormat, formatList } from './formats.ts';

export const judge: Command = {
  usage: 'judge [--format NAME] [FILE]',
  summary: "Print the right output for a problem's input.",
  details: (call) =>
    `  --format NAME   the problem; without it, the format is detected\n\n${formatList(call)}`,
  options: { format: { type: 'string' } },
  maxOperands: 1,
  async run(call) {
    const format = chosenFormat(call);
    const judged = new Judged(call.core, await readInput(call.core, call.operands[0]), { format });
    if (!format) console.error(inWords({ key: 'judge.detected', facts: [judged.format] }, call.language));
    warn(call, judged.warnings);
    process.stdout.write(judged.output);
  },
};
