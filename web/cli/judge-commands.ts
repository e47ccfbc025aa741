// `judge` and `testcases`.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SEED } from '../wasm/full-core.ts';
import {
  type Command,
  chosenFormat,
  formatList,
  requiredFormat,
  say,
  seedOption,
  UsageError,
} from './command.ts';
import { fileError, readInput, warn, writeOutput } from './files.ts';

export const judge: Command = {
  usage: 'judge [--format NAME] [FILE]',
  summary: say('judge.summary'),
  details: (core) => say('judge.details', formatList(core)),
  options: { format: { type: 'string' } },
  maxOperands: 1,
  async run(call) {
    const format = chosenFormat(call);
    const answer = call.core.answer({ text: await readInput(call.core, call.operands[0]), format });
    if (!format) console.error(say('judge.detected', answer.format));
    warn(answer.warnings);
    process.stdout.write(answer.output);
  },
};

/** The first numbered test in the folder that is not this pack's: a teacher's own, or another pack's. */
function foreignTest(folder: string, pack: Map<string, string>): string | undefined {
  if (!existsSync(folder)) return undefined;
  return readdirSync(folder).find(
    (name) => /^\d+\.(in|out)$/.test(name) && readFileSync(join(folder, name), 'utf8') !== pack.get(name),
  );
}

function prepareFolder(folder: string, pack: Map<string, string>): void {
  let foreign: string | undefined;
  try {
    foreign = foreignTest(folder, pack);
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError('write', folder, error);
  }
  if (foreign) throw new UsageError(say('testcases.occupied', folder, foreign));
}

export const testcases: Command = {
  usage: 'testcases --format NAME --out DIR [--seed N]',
  summary: say('testcases.summary'),
  details: (core) => say('testcases.details', formatList(core), DEFAULT_SEED),
  options: { format: { type: 'string' }, out: { type: 'string', short: 'o' }, seed: { type: 'string' } },
  maxOperands: 0,
  async run(call) {
    const format = requiredFormat(call);
    const folder = call.values.out as string | undefined;
    if (!folder) throw new UsageError(say('testcases.no-folder'));
    const pack = call.core.testPackFiles(format, seedOption(call));
    prepareFolder(folder, pack);
    for (const [name, text] of pack) writeOutput(join(folder, name), text);
    console.error(say('testcases.written', pack.size / 2, folder));
  },
};
