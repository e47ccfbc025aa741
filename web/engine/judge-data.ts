// Reads the judge's plain data. It needs no wasm, so a page can use it on what a worker sends.
import './judge-raw.ts';
import type { CaseList } from './judge-raw.ts';
import { inWords, type Language } from './messages.ts';
import type { Problem } from './raw.ts';

export function caseAt(
  { places, ends }: CaseList,
  output: string,
  index: number,
): { line: number; column: number; answer: string } {
  return {
    line: places[2 * index] as number,
    column: places[2 * index + 1] as number,
    answer: output.slice(ends[index - 1] ?? 0, (ends[index] as number) - 1),
  };
}

/** The formats that an `ambiguous-format` error names, and none for any other problem. */
export function formatsNamedBy({ key, facts }: Problem): string[] {
  return key.startsWith('ambiguous-format') ? String(facts[0]).split(', ') : [];
}

/** A format's title, what it asks, and what its input holds. */
export function describeFormat(
  name: string,
  language: Language,
): { title: string; about: string; input: string } {
  const say = (part: string): string => inWords({ key: `format.${name}.${part}`, facts: [] }, language);
  return { title: say('title'), about: say('about'), input: say('input') };
}

export function explainMistake(id: string, language: Language): string {
  return inWords({ key: `mistake.${id}`, facts: [] }, language);
}
