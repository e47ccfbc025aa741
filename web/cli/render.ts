import { basename } from 'node:path';
import { picture, pose } from '../scene/picture.ts';
import { toSvg } from '../scene/svg.ts';
import { Session } from '../state/session.ts';
import { type Command, UsageError } from './command.ts';
import { readPuzzle, writeOutput } from './files.ts';

export const render: Command = {
  usage: 'render [--theme light|dark] [--title TEXT] [FILE|LINK] [-o OUT.svg]',
  summary: 'Draw a puzzle and its routes as an SVG picture.',
  details: `A link is drawn with its own layers and labels; a challenge is drawn without its answer.

  -o, --out FILE   where to write the picture; standard output if left out
  --theme NAME     light (the default) or dark
  --title TEXT     the picture's name for screen readers`,
  options: { out: { type: 'string', short: 'o' }, theme: { type: 'string' }, title: { type: 'string' } },
  maxOperands: 1,
  async run(call) {
    const { core, language, values } = call;
    const { out = '-', theme = 'light', title } = values as Record<string, string | undefined>;
    if (theme !== 'light' && theme !== 'dark') throw new UsageError('--theme must be light or dark');
    if (/\.(png|jpe?g|gif|pdf)$/i.test(out))
      throw new UsageError(`only SVG is written, so ${basename(out)} would mislead`);
    const { puzzle, view } = await readPuzzle(call);
    const { rows, cols, piece } = puzzle.board;
    core.checkPageSize(puzzle.board);
    const svg = toSvg(
      picture(pose(new Session(core, puzzle), view), { theme, language, ratio: 1 }),
      title ?? `${piece}, ${rows}×${cols}`,
    );
    if (out === '-') process.stdout.write(svg);
    else writeOutput(out, svg);
  },
};
