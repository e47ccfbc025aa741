#!/usr/bin/env node
// The `tiaoma` command.
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { loadFullCore } from '../engine/full-core.ts';
import { inWords, languageOf } from '../engine/messages.ts';
import { problemOf } from '../engine/problems.ts';
import { type Command, UsageError } from './command.ts';
import { commands } from './commands.ts';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const language = languageOf(LC_ALL || LC_MESSAGES || LANG);

function overview(): string {
  const rows = [...commands].map(([name, { summary }]) => `  ${name.padEnd(11)}${summary}`);
  return `Usage: tiaoma COMMAND [OPTIONS]

How few moves does a leaping piece need?

${rows.join('\n')}

"tiaoma COMMAND --help" says more. With no FILE, a command reads standard input.
Exit status: 0 answered, 1 stress found a difference, 2 bad input or usage.`;
}

async function help({ usage, summary, details }: Command): Promise<string> {
  const more = typeof details === 'string' ? details : details({ core: await loadFullCore(), language });
  return `Usage: tiaoma ${usage}\n\n${summary}\n\n${more}`;
}

function parse(command: Command, args: string[]): ReturnType<typeof parseArgs> {
  const options = { ...command.options, help: { type: 'boolean', short: 'h' } } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.replace(/\. .*/s, '')}\nUsage: tiaoma ${command.usage}`);
  }
}

function print(text: string): undefined {
  console.log(text);
}

async function run([name, ...args]: string[]): Promise<number | undefined> {
  if (name === '--help' || name === '-h' || name === 'help') return print(overview());
  if (name === '--version') return print(version);
  const command = commands.get(name ?? '');
  if (!command)
    throw new UsageError(`${name ? `unknown command "${name}"` : 'no command given'}\n\n${overview()}`);
  const { values, positionals } = parse(command, args);
  if (values.help) return print(await help(command));
  if (positionals.length > command.maxOperands) {
    throw new UsageError(`unexpected "${positionals[command.maxOperands]}"\nUsage: tiaoma ${command.usage}`);
  }
  const core = await loadFullCore();
  return command.run({ core, language, values: values as Record<string, string>, operands: positionals });
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  console.error(
    `tiaoma: ${error instanceof UsageError ? error.message : inWords(problemOf(error), language)}`,
  );
  process.exitCode = 2;
}
