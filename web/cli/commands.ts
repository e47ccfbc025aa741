import type { Command } from './command.ts';
import { judge } from './judge.ts';
import { link } from './link.ts';
import { render } from './render.ts';
import { solve } from './solve.ts';
import { stress } from './stress.ts';
import { testcases } from './testcases.ts';

export const commands = new Map<string, Command>([
  ['judge', judge],
  ['solve', solve],
  ['link', link],
  ['render', render],
  ['stress', stress],
  ['testcases', testcases],
]);
