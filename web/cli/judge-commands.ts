// `judge` and `testcases`.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { DEFAULT_SEED } from '../wasm/full-core.ts';
import { PACK_LAYOUTS, type PackLayout } from '../wasm/judge-results.ts';
import { type Call, type Command, say, seedOption, UsageError } from './command.ts';
import { fileError, readInput, warn, writeOutput } from './files.ts';
import {
  chosenFormat,
  formatList,
  PROBLEM_OPTIONS,
  PROBLEM_USAGE,
  requiredFormat,
} from './problem-options.ts';

export const judge: Command = {
  usage: `judge [${PROBLEM_USAGE}] [FILE]`,
  summary: say('judge.summary'),
  details: (core) => say('judge.details', formatList(core)),
  options: PROBLEM_OPTIONS,
  maxOperands: 1,
  async run(call) {
    const format = await chosenFormat(call);
    const answer = call.core.answerInBytes({ text: await readInput(call.core, call.operands[0]), format });
    if (!format) console.error(say('judge.detected', answer.format));
    warn(answer.warnings);
    process.stdout.write(answer.output);
  },
};

/** The first numbered test beside the pack's that is not its own: a teacher's, or another pack's. */
function foreignTest(folder: string, within: string, pack: Map<string, string>): string | undefined {
  if (!existsSync(join(folder, within))) return undefined;
  return readdirSync(join(folder, within))
    .filter((name) => /^\d+\.(in|out|ans)$/.test(name))
    .map((name) => posix.join(within, name))
    .find((path) => readFileSync(join(folder, path), 'utf8') !== pack.get(path));
}

function prepareFolder(folder: string, pack: Map<string, string>): void {
  const [firstPath = ''] = pack.keys();
  const within = posix.dirname(firstPath);
  let foreign: string | undefined;
  try {
    foreign = foreignTest(folder, within, pack);
    mkdirSync(join(folder, within), { recursive: true });
  } catch (error) {
    throw fileError('write', folder, error);
  }
  if (foreign) throw new UsageError(say('testcases.occupied', folder, foreign));
}

function layoutOption({ values }: Call): PackLayout {
  const names = Object.keys(PACK_LAYOUTS) as PackLayout[];
  const layout = names.find((name) => name === (values.layout ?? 'standard'));
  if (!layout) throw new UsageError(say('testcases.layout', names.join(', ')));
  return layout;
}

export const testcases: Command = {
  usage: `testcases (${PROBLEM_USAGE}) --out DIR [OPTIONS]`,
  summary: say('testcases.summary'),
  details: (core) => say('testcases.details', formatList(core), DEFAULT_SEED),
  options: {
    ...PROBLEM_OPTIONS,
    layout: { type: 'string' },
    out: { type: 'string', short: 'o' },
    seed: { type: 'string' },
  },
  maxOperands: 0,
  async run(call) {
    const format = await requiredFormat(call);
    const folder = call.values.out as string | undefined;
    if (!folder) throw new UsageError(say('testcases.no-folder'));
    const pack = call.core.testPackFiles(format, layoutOption(call), seedOption(call));
    prepareFolder(folder, pack);
    for (const [name, text] of pack) writeOutput(join(folder, name), text);
    console.error(say('testcases.written', pack.size / 2, folder));
  },
};
