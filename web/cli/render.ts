import { basename } from 'node:path';
import { picture, pose } from '../scene/picture.ts';
import { toSvg } from '../scene/svg.ts';
import { Session } from '../state/session.ts';
import { type Command, UsageError } from './command.ts';
import { readPuzzle, writeOutput } from './files.ts';
import { language, say } from './words.ts';

export const render: Command = {
  usage: 'render [--theme light|dark] [--title TEXT] [FILE|LINK] [-o OUT.svg]',
  summary: say('render.summary'),
  details: () => say('render.details'),
  options: { out: { type: 'string', short: 'o' }, theme: { type: 'string' }, title: { type: 'string' } },
  maxOperands: 1,
  async run(call) {
    const { core, values } = call;
    const { out = '-', theme = 'light', title } = values as Record<string, string | undefined>;
    if (theme !== 'light' && theme !== 'dark') throw new UsageError(say('render.theme'));
    if (/\.(png|jpe?g|gif|pdf)$/i.test(out)) throw new UsageError(say('render.not-svg', basename(out)));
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
