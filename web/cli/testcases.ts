import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SEED, testPack } from '../engine/judge-tests.ts';
import { inWords } from '../engine/messages.ts';
import { type Command, UsageError } from './command.ts';
import { writeOutput } from './files.ts';
import { formatList, requiredFormat } from './formats.ts';
import { seedOption } from './numbers.ts';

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
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot write to ${folder}: ${code === 'ENOTDIR' ? 'it is not a folder' : message}`);
  }
  if (foreign) {
    throw new UsageError(
      `${folder} already holds other tests, such as ${foreign}; empty it, or name another folder`,
    );
  }
}

export const testcases: Command = {
  usage: 'testcases --format NAME --out DIR [--seed N]',
  summary: 'Write numbered .in and .out files that catch the known mistakes.',
  details: (call) => `  --format NAME   the problem
  --out DIR       where the files go; it is made if need be, and other tests in it are never replaced
  --seed N        another seed gives another pack (default ${DEFAULT_SEED})

${formatList(call)}`,
  options: { format: { type: 'string' }, out: { type: 'string', short: 'o' }, seed: { type: 'string' } },
  maxOperands: 0,
  async run(call) {
    const format = requiredFormat(call);
    const folder = call.values.out as string | undefined;
    if (!folder) throw new UsageError('name the folder for the tests with --out');
    const pack = new Map(testPack(call.core, format, seedOption(call)).map(({ name, text }) => [name, text]));
    prepareFolder(folder, pack);
    for (const [name, text] of pack) writeOutput(join(folder, name), text);
    console.error(inWords({ key: 'testcases.written', facts: [pack.size / 2, folder] }, call.language));
  },
};
