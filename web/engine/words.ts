import { fill, type Language } from './messages.ts';

export type Say<Key extends string> = (key: Key, ...facts: unknown[]) => string;

/** The sentences of one part of the interface. The types make sure that Chinese has every key. */
export function words<Key extends string>(
  en: Record<Key, string>,
  zh: Record<NoInfer<Key>, string>,
): (language: Language) => Say<Key> {
  return (language) =>
    (key, ...facts) =>
      fill((language === 'zh' ? zh : en)[key], facts);
}

/** What goes between two sentences. Chinese puts no space after a full stop. */
export function gapIn(language: Language): string {
  return language === 'zh' ? '' : ' ';
}
