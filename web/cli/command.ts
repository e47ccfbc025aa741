// What a command is, and the words and options that several share.
import files from 'messages:../../core/messages/cli';
import type en from '../../core/messages/cli/en.json';
import { catalog, languageOf } from '../i18n/catalog.ts';
import { DEFAULT_SEED, type FullCore } from '../wasm/full-core.ts';
import { titleOf } from '../wasm/judge-results.ts';
import { problemOf } from '../wasm/problems.ts';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

/** Windows sets none of the three, and Intl knows the system's language there. */
export const language = languageOf(
  LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
);
export const say = catalog<typeof en>(files)(language);

/** What a command gets. `values` holds its options, and `operands` the rest of its arguments. */
export interface Call {
  core: FullCore;
  values: Record<string, string | boolean | undefined>;
  operands: string[];
}

/** One row of the table in main.ts. */
export interface Command {
  usage: string;
  /** One line for the list of commands. */
  summary: string;
  /** What `--help` adds below the usage and the summary. */
  details(core: FullCore): string;
  options: Record<string, { type: 'string' | 'boolean'; short?: string }>;
  maxOperands: number;
  /** Writes to stdout only once nothing can fail. Returns the exit status if it is not 0. */
  run(call: Call): Promise<number | undefined>;
}

/** Bad usage or an unusable file: shown as it is, with exit status 2. */
export class UsageError extends Error {}

interface Range {
  least: number;
  most: number;
  fallback: number;
  fractions?: boolean;
}

export function numberOption(
  { values }: Call,
  name: string,
  { least, most, fallback, fractions }: Range,
): number {
  const text = values[name];
  if (typeof text !== 'string') return fallback;
  const value = Number(text);
  if ((fractions ? /^\d*\.?\d+$/ : /^\d+$/).test(text) && value >= least && value <= most) return value;
  throw new UsageError(say(fractions ? 'usage.number' : 'usage.whole', name, least, most, text));
}

export function seedOption(call: Call): number {
  return numberOption(call, 'seed', { least: 0, most: 2 ** 32 - 1, fallback: DEFAULT_SEED });
}

/** The options that say which problem is meant. */
export const PROBLEM_OPTIONS = { format: { type: 'string' }, problem: { type: 'string' } } as const;

/** For `--help`. */
export function formatList(core: FullCore): string {
  const row = (name: string, width: number): string => `\n  ${name.padEnd(width)}${titleOf(name, language)}`;
  const formats = core.formats();
  return say(
    'usage.lists',
    formats.map(({ name }) => row(name, 16)).join(''),
    formats.flatMap(({ problems }) => problems.map(({ id }) => row(id, 21))).join(''),
  );
}

function noFormat(core: FullCore): UsageError {
  return new UsageError(say('usage.format', formatList(core)));
}

/** Checked before any input is read, so that a slip does not leave the command waiting on a terminal. */
export function chosenFormat({ core, values }: Call): string | undefined {
  try {
    return core.chooseFormat(values.format as string | undefined, values.problem as string | undefined);
  } catch (error) {
    throw problemOf(error).key === 'bad-argument.choice' ? noFormat(core) : error;
  }
}

export function requiredFormat(call: Call): string {
  const format = chosenFormat(call);
  if (format === undefined) throw noFormat(call.core);
  return format;
}
