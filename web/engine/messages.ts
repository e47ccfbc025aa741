// Puts the core's problems into words. core/messages/ holds the sentences.
import en from '../../core/messages/en.json';
import zh from '../../core/messages/zh.json';
import type { Problem } from './raw.ts';

export type Language = 'en' | 'zh';
type Sentences = Record<string, string>;

const sentences: Record<Language, Sentences> = { en: { ...en }, zh: { ...zh } };

/** For parts that load on demand and bring their own sentences. */
export function addSentences(more: Record<Language, Sentences>): void {
  Object.assign(sentences.en, more.en);
  Object.assign(sentences.zh, more.zh);
}

/** The language for a tag such as `zh-CN` or `zh_TW.UTF-8`. */
export function languageOf(tag: string | null | undefined): Language {
  return /^zh/i.test(tag ?? '') ? 'zh' : 'en';
}

/** Fills `{0}` with a fact, and `{0|move|moves}` with the word that suits it. */
export function fill(template: string, facts: readonly unknown[]): string {
  return template.replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (_, index, one, many) => {
    const fact = String(facts[index]);
    if (one === undefined) return fact;
    return fact === '1' ? one : many;
  });
}

export function inWords(problem: Problem, language: Language = 'en'): string {
  const lookUp = (key: string): string => sentences[language][key] ?? key;
  // `{@0}` stands for the sentence whose key is fact 0.
  const template = lookUp(problem.key).replace(/\{@(\d)\}/g, (_, i) => lookUp(String(problem.facts[i])));
  const text = fill(template, problem.facts);
  if (!problem.line) return text;
  return fill(lookUp(problem.case ? 'place.case' : 'place'), [
    problem.line,
    problem.column,
    text,
    problem.case,
  ]);
}
