import type { Mode } from '../engine/types.ts';
import type { Command } from './command.ts';
import { readPuzzle } from './files.ts';
import { say } from './words.ts';

export const link: Command = {
  usage: 'link [--site URL] [--mode MODE] [FILE]',
  summary: say('link.summary'),
  details: () => say('link.details'),
  options: { site: { type: 'string' }, mode: { type: 'string' } },
  maxOperands: 1,
  async run(call) {
    const { puzzle, view } = await readPuzzle(call);
    const { site, mode = view.mode } = call.values;
    const text = call.core.toLink(puzzle, { ...view, mode: mode as Mode });
    console.log(site ? `${String(site).replace(/#.*/, '')}#${text}` : text);
  },
};
