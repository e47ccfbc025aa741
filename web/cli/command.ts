import type { Core } from '../engine/core.ts';

/** What a command gets. `values` holds its options, and `operands` the rest of its arguments. */
export interface Call {
  core: Core;
  values: Record<string, string | boolean | undefined>;
  operands: string[];
}

/** One row of the table in commands.ts. */
export interface Command {
  usage: string;
  /** One line for the list of commands. */
  summary: string;
  /** What `--help` adds below the usage and the summary. */
  details(core: Core): string;
  options: Record<string, { type: 'string' | 'boolean'; short?: string }>;
  maxOperands: number;
  /** Writes to stdout only once nothing can fail. Returns the exit status if it is not 0. */
  run(call: Call): Promise<number | undefined>;
}

/** Bad usage or an unusable file: shown as it is, with exit status 2. */
export class UsageError extends Error {}
