// A script with the wasm inside packs its sentences and style sheets too, as scripts/build/packing.mjs lays them out.
import type { MessageFiles } from '../i18n/catalog.ts';
import { unpack } from './unpack.ts';

interface Texts {
  /** For each text, the style sheet or the keys of the sentences. */
  heads: (string | string[])[];
  /** For each text, its sentences in the order of its keys. One that the language lacks is null. */
  languages: [language: string, sentences: (string | null)[][]][];
}

declare const PACKED_TEXTS: [packed: string, size: number];

let texts: Texts | undefined;

export function unpackText(index: number): string | MessageFiles {
  texts ??= JSON.parse(new TextDecoder().decode(unpack(...PACKED_TEXTS))) as Texts;
  const head = texts.heads[index] ?? '';
  if (typeof head === 'string') return head;
  const files: MessageFiles = {};
  for (const [language, sentences] of texts.languages) {
    const file: Record<string, string> = {};
    sentences[index]?.forEach((sentence, i) => {
      if (sentence !== null) file[head[i] as string] = sentence;
    });
    files[language] = file;
  }
  return files;
}
