import { judgeFormats } from '../engine/judge.ts';
import { explainMistake } from '../engine/judge-data.ts';
import { inWords } from '../engine/messages.ts';
import { problemOf } from '../engine/problems.ts';
import type { Call } from './command.ts';
import type { Trial } from './stress-search.ts';

const MOST_LINES = 40;
const MOST_COLUMNS = 200;
/** A wider diagram would wrap in a terminal. */
const DIAGRAM_SIDE = 40;

export function say({ language }: Call, key: string, ...facts: (string | number)[]): string {
  return inWords({ key: `stress.${key}`, facts }, language);
}

/** What a program printed, cut short, and with no control character left to act on the terminal. */
function excerpt(call: Call, printed: Buffer | string): string {
  const text = String(printed).trimEnd();
  if (!text) return say(call, 'nothing');
  const lines = text.split(/\r?\n/, MOST_LINES + 1).map((line, i) => {
    if (i === MOST_LINES) return '…';
    return line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line;
  });
  return lines.join('\n').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** The diagram and the link of the wrong case. After a crash or a hang, that is the first with no right answer. */
function board(call: Call, { right, run }: Trial): string {
  const { core, values } = call;
  const { wrong } = right.diagnose(run.output);
  const index = wrong?.index ?? 0;
  const heading = say(call, 'case', index + 1);
  try {
    const shown = right.puzzle(index);
    const puzzle = { ...shown, goal: wrong?.point ?? shown.goal };
    const coords = judgeFormats(core).find(({ name }) => name === right.format)?.coords;
    const site = String(values.site ?? '').replace(/#.*/, '');
    const link = say(call, 'link', `${site && `${site}#`}${core.toLink(puzzle, { coords })}`);
    const fits = Math.max(puzzle.board.rows, puzzle.board.cols) <= DIAGRAM_SIDE;
    return `${heading}\n${fits ? core.toDiagram(puzzle) : ''}\n${link}`;
  } catch (error) {
    return `${heading} ${inWords(problemOf(error), call.language)}`;
  }
}

function causes(call: Call, mistakes: string[]): string {
  if (mistakes.length === 0) return say(call, 'unknown');
  const lines = mistakes.map((id) => `  ${id}: ${explainMistake(id, call.language)}`);
  return [say(call, 'likely'), ...lines].join('\n');
}

export function report(call: Call, failure: Trial, mistakes: string[]): string {
  const { input, right, run } = failure;
  const answered = run.ending === 'done';
  const parts = [
    answered ? say(call, 'wrong') : say(call, run.ending, run.detail),
    // Never cut: it is there to be copied.
    `${say(call, 'input')}\n${input.trimEnd()}`,
    `${say(call, 'expected')}\n${excerpt(call, right.output)}`,
    `${say(call, 'actual')}\n${excerpt(call, run.output)}`,
    run.errors.length > 0 && `${say(call, 'stderr')}\n${excerpt(call, run.errors)}`,
    board(call, failure),
    answered && causes(call, mistakes),
  ];
  return parts.filter(Boolean).join('\n\n');
}
