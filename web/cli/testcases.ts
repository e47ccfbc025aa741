import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SEED, testPack } from '../engine/judge-tests.ts';
import { type Command, UsageError } from './command.ts';
import { fileError, writeOutput } from './files.ts';
import { formatList, requiredFormat } from './formats.ts';
import { seedOption } from './numbers.ts';
import { say } from './words.ts';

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
    const pack = new Map(testPack(call.core, format, seedOption(call)).map(({ name, text }) => [name, text]));
    prepareFolder(folder, pack);
    for (const [name, text] of pack) writeOutput(join(folder, name), text);
    console.error(say('testcases.written', pack.size / 2, folder));
  },
};
