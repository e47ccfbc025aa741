import { DEFAULT_SEED } from '../engine/judge-tests.ts';
import { type Call, type Command, UsageError } from './command.ts';
import { formatList, requiredFormat } from './formats.ts';
import { numberOption, seedOption } from './numbers.ts';
import type { Program } from './program.ts';
import { report } from './stress-report.ts';
import { StressTest } from './stress-search.ts';
import { say } from './words.ts';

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

export const stress: Command = {
  usage: 'stress --format NAME [OPTIONS] -- PROGRAM [ARGUMENT…]',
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
      console.log(say('stress.passed', test.tried, seed));
      if (test.hasOtherLines) console.error(say('warning', say('stress.other-lines')));
      return 0;
    }
    console.error(say('stress.shrinking', test.tried, seed));
    const failure = await test.shrink(found);
    console.log(report(call, failure, await test.likelyMistakes(failure)));
    return 1;
  },
};
