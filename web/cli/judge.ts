import { Judged } from '../engine/judge.ts';
import type { Command } from './command.ts';
import { readInput, warn } from './files.ts';
import { chosenFormat, formatList } from './formats.ts';
import { say } from './words.ts';

export const judge: Command = {
  usage: 'judge [--format NAME] [FILE]',
  summary: say('judge.summary'),
  details: (core) => say('judge.details', formatList(core)),
  options: { format: { type: 'string' } },
  maxOperands: 1,
  async run(call) {
    const format = chosenFormat(call);
    const judged = new Judged(call.core, await readInput(call.core, call.operands[0]), { format });
    if (!format) console.error(say('judge.detected', judged.format));
    warn(judged.warnings);
    process.stdout.write(judged.output);
  },
};
