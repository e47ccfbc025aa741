import { DEFAULT_SEED } from '../engine/judge-tests.ts';
import { type Call, UsageError } from './command.ts';
import { say } from './words.ts';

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
