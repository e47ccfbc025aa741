import type { Race } from '../engine/core.ts';
import { inWords } from '../engine/messages.ts';
import { toWarning } from '../engine/problems.ts';
import type { PuzzleData } from '../engine/raw.ts';
import type { Command } from './command.ts';
import { readPuzzle } from './files.ts';
import { language, say } from './words.ts';

function report({ starts }: PuzzleData, { results, winners }: Race): string {
  const lines = results.map(({ steps, route, reason }, i) => {
    const start = say('answer.start', i + 1, String(starts[i]));
    if (steps === null)
      return say('answer.none', start, inWords({ key: `reason.${reason}`, facts: [] }, language));
    return `${say('answer.steps', start, steps)}\n  ${route?.join(' ')}`;
  });
  if (starts.length > 1 && winners.length > 0) {
    lines.push(
      say(winners.length > 1 ? 'answer.tie' : 'answer.winner', winners.map((i) => i + 1).join(', ')),
    );
  }
  return lines.join('\n');
}

export const solve: Command = {
  usage: 'solve [--json] [FILE|LINK]',
  summary: say('solve.summary'),
  details: () => say('solve.details'),
  options: { json: { type: 'boolean' } },
  maxOperands: 1,
  async run(call) {
    const { puzzle, warnings } = await readPuzzle(call);
    const race = call.core.solve(puzzle);
    if (call.values.json) console.log(JSON.stringify({ ...race, warnings: warnings.map(toWarning) }));
    else console.log(report(puzzle, race));
  },
};
