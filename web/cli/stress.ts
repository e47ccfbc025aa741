import { DEFAULT_SEED } from '../engine/judge-tests.ts';
import { type Call, type Command, UsageError } from './command.ts';
import { formatList, requiredFormat } from './formats.ts';
import { numberOption, seedOption } from './numbers.ts';
import type { Program } from './program.ts';
import { report, say } from './stress-report.ts';
import { StressTest } from './stress-search.ts';

const ROUNDS = { least: 0, most: 1_000_000_000, fallback: 300 };
const SECONDS = { least: 0.01, most: 3600, fallback: 2, fractions: true };
const MEBIBYTES = { least: 1, most: 32, fallback: 8 };

function programOf(call: Call): Program {
  if (!call.operands[0]) throw new UsageError('name your program after "--", as in: -- ./a.out');
  return {
    argv: call.operands,
    seconds: numberOption(call, 'time-limit', SECONDS),
    mebibytes: numberOption(call, 'output-limit', MEBIBYTES),
  };
}

export const stress: Command = {
  usage: 'stress --format NAME [OPTIONS] -- PROGRAM [ARGUMENT…]',
  summary: 'Run your program on generated inputs, and show a tiny one that it gets wrong.',
  details: (call) => `PROGRAM runs without a shell. It reads standard input and writes standard output.

  --format NAME        the problem
  --seed N             another seed gives other inputs (default ${DEFAULT_SEED})
  --rounds N           random inputs, on top of the test pack (default ${ROUNDS.fallback})
  --time-limit S       seconds for each run (default ${SECONDS.fallback})
  --output-limit MIB   output of each run (default ${MEBIBYTES.fallback})
  --site URL           print the link as a whole address on the site at URL

${formatList(call)}`,
  options: Object.fromEntries(
    ['format', 'seed', 'rounds', 'time-limit', 'output-limit', 'site'].map((name) => [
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
      console.log(say(call, 'passed', test.tried, seed));
      return 0;
    }
    console.error(say(call, 'shrinking', test.tried, seed));
    const failure = await test.shrink(found);
    console.log(report(call, failure, await test.likelyMistakes(failure)));
    return 1;
  },
};
