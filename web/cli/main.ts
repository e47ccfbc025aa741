#!/usr/bin/env node
// The `tiaoma` command.
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { loadFullCore } from '../engine/full-core.ts';
import { inWords } from '../engine/messages.ts';
import { problemOf } from '../engine/problems.ts';
import { type Call, type Command, UsageError } from './command.ts';
import { commands } from './commands.ts';
import { language, say } from './words.ts';

function overview(): string {
  const rows = [...commands].map(([name, { summary }]) => `  ${name.padEnd(11)}${summary}`);
  return `${say('usage', 'tiaoma COMMAND [OPTIONS]')}\n\n${say('usage.overview', rows.join('\n'))}`;
}

function usageOf({ usage }: Command): string {
  return say('usage', `tiaoma ${usage}`);
}

/** Node's own checks are left off, because their messages come in one language. */
function parse(command: Command, args: string[]): Pick<Call, 'values' | 'operands'> {
  const options: Command['options'] = { ...command.options, help: { type: 'boolean', short: 'h' } };
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const refuse = (cause: string): never => {
    throw new UsageError(`${cause}\n${usageOf(command)}`);
  };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const type = options[name]?.type ?? refuse(say('usage.option', rawName));
    if (type === 'boolean' && inlineValue) refuse(say('usage.has-value', rawName));
    if (type === 'string' && !inlineValue && (value === undefined || value.startsWith('--')))
      refuse(say('usage.no-value', rawName));
  }
  if (positionals.length > command.maxOperands)
    refuse(say('usage.operand', positionals[command.maxOperands]));
  return { values: values as Call['values'], operands: positionals };
}

function print(text: string): undefined {
  console.log(text);
}

async function run([name, ...args]: string[]): Promise<number | undefined> {
  if (name === '--help' || name === '-h' || name === 'help') return print(overview());
  if (name === '--version') return print(version);
  const command = commands.get(name ?? '');
  if (!command)
    throw new UsageError(`${say(name ? 'usage.command' : 'usage.no-command', name)}\n\n${overview()}`);
  const call = { ...parse(command, args), core: await loadFullCore() };
  if (call.values.help)
    return print([usageOf(command), command.summary, command.details(call.core)].join('\n\n'));
  return command.run(call);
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
