import { type Judged, judgeFormats } from '../engine/judge.ts';
import { explainMistake } from '../engine/judge-data.ts';
import type { WrongAnswer } from '../engine/judge-raw.ts';
import { inWords } from '../engine/messages.ts';
import { problemOf } from '../engine/problems.ts';
import type { Call } from './command.ts';
import type { Trial } from './stress-search.ts';
import { language, say } from './words.ts';

const MOST_LINES = 40;
const MOST_COLUMNS = 200;
/** A wider diagram would wrap in a terminal. */
const DIAGRAM_SIDE = 40;

/** With no control character left to act on the terminal. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** What a program printed, cut short. */
function excerpt(printed: Buffer | string): string {
  const text = String(printed).trimEnd();
  if (!text) return say('stress.nothing');
  const lines = text.split(/\r?\n/, MOST_LINES + 1).map((line, i) => {
    if (i === MOST_LINES) return '…';
    return line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line;
  });
  return harmless(lines.join('\n'));
}

/** The diagram and the link of the wrong case. After a crash or a hang, that is the first with no right answer. */
function board(call: Call, right: Judged, wrong: WrongAnswer | null): string {
  const { core, values } = call;
  const index = wrong?.index ?? 0;
  const heading = say('stress.case', index + 1);
  try {
    const shown = right.puzzle(index);
    const puzzle = { ...shown, goal: wrong?.point ?? shown.goal };
    const coords = judgeFormats(core).find(({ name }) => name === right.format)?.coords;
    const site = String(values.site ?? '').replace(/#.*/, '');
    const link = say('stress.link', `${site && `${site}#`}${core.toLink(puzzle, { coords })}`);
    const fits = Math.max(puzzle.board.rows, puzzle.board.cols) <= DIAGRAM_SIDE;
    return [fits && `${heading}\n${core.toDiagram(puzzle)}`, link, !site && say('stress.paste')]
      .filter(Boolean)
      .join('\n');
  } catch (error) {
    return `${heading} ${inWords(problemOf(error), language)}`;
  }
}

/** Said in full, since the excerpts of a long output may end before it. */
function difference({ index, point, expected, actual, extra }: WrongAnswer): string {
  if (extra) return say('stress.extra', harmless(actual));
  return say(
    point ? 'stress.first-entry' : 'stress.first-case',
    point ?? index + 1,
    expected,
    harmless(actual),
  );
}

function causes(mistakes: string[]): string {
  if (mistakes.length === 0) return say('stress.unknown');
  const lines = mistakes.map((id) => `  ${id}: ${explainMistake(id, language)}`);
  return [say('stress.likely'), ...lines].join('\n');
}

export function report(call: Call, failure: Trial, mistakes: string[]): string {
  const { input, right, run } = failure;
  const { wrong } = right.diagnose(run.output);
  const parts = [
    run.ending === 'done' ? difference(wrong as WrongAnswer) : say(`stress.${run.ending}`, run.detail),
    // Never cut: it is there to be copied.
    `${say('stress.input')}\n${input.trimEnd()}`,
    `${say('stress.expected')}\n${excerpt(right.output)}`,
    `${say('stress.actual')}\n${excerpt(run.output)}`,
    run.errors.length > 0 && `${say('stress.stderr')}\n${excerpt(run.errors)}`,
    board(call, right, wrong),
    run.ending === 'done' && (run.output.length > 0 ? causes(mistakes) : say('stress.silent')),
  ];
  return parts.filter(Boolean).join('\n\n');
}
