import type { Mode } from '../engine/types.ts';
import type { Command } from './command.ts';
import { readPuzzle } from './files.ts';

export const link: Command = {
  usage: 'link [--site URL] [--mode MODE] [FILE]',
  summary: 'Print the link for a diagram: the text that goes after "#".',
  details: `  --site URL    print a whole address on the site at URL
  --mode MODE   the mode that the link opens in`,
  options: { site: { type: 'string' }, mode: { type: 'string' } },
  maxOperands: 1,
  async run(call) {
    const { puzzle, view } = await readPuzzle(call);
    const { site, mode = view.mode } = call.values;
    const text = call.core.toLink(puzzle, { ...view, mode: mode as Mode });
    console.log(site ? `${String(site).replace(/#.*/, '')}#${text}` : text);
  },
};
