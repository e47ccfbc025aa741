// `stress`: its options and its report.
import { DEFAULT_SEED } from '../wasm/full-core.ts';
import { explainMistake, formatOf, titleOf, type WrongAnswer } from '../wasm/judge-results.ts';
import { problemOf, problemText } from '../wasm/problems.ts';
import {
  type Call,
  type Command,
  formatList,
  language,
  numberOption,
  requiredFormat,
  say,
  seedOption,
  UsageError,
} from './command.ts';
import type { Program } from './program.ts';
import { StressTest, type Trial } from './stress-search.ts';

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
function board(call: Call, input: Trial['input'], wrong: WrongAnswer | null): string {
  const { core, values } = call;
  const index = wrong?.index ?? 0;
  const heading = say('stress.case', index + 1);
  try {
    const shown = core.casePuzzle(input, index);
    const puzzle = { ...shown, goal: wrong?.point ?? shown.goal };
    const coords = formatOf(core.formats(), input.format)?.coords;
    const site = String(values.site ?? '').replace(/#.*/, '');
    const link = say('stress.link', `${site && `${site}#`}${core.toLink(puzzle, { coords })}`);
    const fits = Math.max(puzzle.board.rows, puzzle.board.cols) <= DIAGRAM_SIDE;
    return [fits && `${heading}\n${core.toDiagram(puzzle)}`, link, !site && say('stress.paste')]
      .filter(Boolean)
      .join('\n');
  } catch (error) {
    return `${heading} ${problemText(problemOf(error), language)}`;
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

function report(call: Call, failure: Trial, mistakes: string[]): string {
  const { input, run } = failure;
  const { wrong } = call.core.diagnose(input, run.output);
  const verdict =
    run.ending === 'done' ? difference(wrong as WrongAnswer) : say(`stress.${run.ending}`, run.detail);
  const parts = [
    verdict,
    // Never cut: it is there to be copied.
    `${say('stress.input')}\n${input.text.trimEnd()}`,
    `${say('stress.expected')}\n${excerpt(call.core.answer(input).output)}`,
    `${say('stress.actual')}\n${excerpt(run.output)}`,
    run.errors.length > 0 && `${say('stress.stderr')}\n${excerpt(run.errors)}`,
    board(call, input, wrong),
    run.ending === 'done' && (run.output.length > 0 ? causes(mistakes) : say('stress.silent')),
    // A long input has pushed it off the screen.
    input.text.split('\n', MOST_LINES + 1).length > MOST_LINES && verdict,
  ];
  return parts.filter(Boolean).join('\n\n');
}

const ROUNDS = { least: 0, most: 1_000_000_000, fallback: 300 };
const SECONDS = { least: 0.01, most: 3600, fallback: 2, fractions: true };
const MEBIBYTES = { least: 1, most: 32, fallback: 8 };

function programOf(call: Call): Program {
  if (!call.operands[0]) throw new UsageError(say('stress.no-program'));
  return {
    argv: call.operands,
    seconds: numberOption(call, 'time-limit', SECONDS),
    mebibytes: numberOption(call, 'output-limit', MEBIBYTES),
  };
}

/** What a program that has passed may still meet on one of its format's judges. */
async function cautions(call: Call, test: StressTest, seed: number): Promise<string[]> {
  const format = call.core.formats().find(({ name }) => name === test.format);
  const padded = formatOf(call.core.formats(), test.format)?.problems.find(({ isPadded }) => isPadded);
  const found = [];
  if (test.hasOtherLines) found.push(say('stress.other-lines'));
  if (test.hasOtherPadding) found.push(say('stress.other-padding', padded?.id));
  for (const { id } of format?.problems.filter(({ isLarger }) => isLarger) ?? []) {
    const failure = await new StressTest(call.core, id, seed, programOf(call)).find(0);
    const input = failure?.input.text.trim().replaceAll('\n', ' ');
    if (input) return [...found, say('stress.beyond', titleOf(id, language), input, id)];
  }
  return found;
}

export const stress: Command = {
  usage: 'stress (--format NAME | --problem ID) [OPTIONS] -- PROGRAM [ARGUMENT…]',
  summary: say('stress.summary'),
  details: (core) =>
    say(
      'stress.details',
      formatList(core),
      DEFAULT_SEED,
      ROUNDS.fallback,
      SECONDS.fallback,
      MEBIBYTES.fallback,
    ),
  options: Object.fromEntries(
    ['format', 'problem', 'seed', 'rounds', 'time-limit', 'output-limit', 'site'].map((name) => [
      name,
      { type: 'string' },
    ]),
  ),
  maxOperands: Number.POSITIVE_INFINITY,
  async run(call) {
    const seed = seedOption(call);
    const rounds = numberOption(call, 'rounds', ROUNDS);
    const test = new StressTest(call.core, requiredFormat(call), seed, programOf(call));
    const found = await test.find(rounds);
    if (!found) {
      console.log(say('stress.passed', test.tried, seed));
      for (const caution of await cautions(call, test, seed)) console.error(say('warning', caution));
      return 0;
    }
    console.error(say('stress.shrinking', test.tried, seed));
    const failure = await test.shrink(found);
    console.log(report(call, failure, await test.likelyMistakes(failure)));
    return 1;
  },
};
