import type { Command } from './command.ts';
import { link } from './link.ts';
import { solve } from './solve.ts';

export const commands = new Map<string, Command>([
  ['solve', solve],
  ['link', link],
]);
