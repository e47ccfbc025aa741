// Every sentence comes from a `messages` folder, which has one JSON file for each language.
import languageFiles from 'messages:./messages';
import type en from './messages/en.json';

/** The name of a message file, such as `zh`. */
export type Language = string;
export type MessageFiles = Record<Language, Record<string, string>>;
export type Say<Messages> = (key: keyof Messages & string, ...facts: unknown[]) => string;
export type Translator<Messages> = (language: Language) => Say<Messages>;

/** The files in ./messages decide which languages there are. */
export const LANGUAGES: Language[] = Object.keys(languageFiles);
/** Stands in for a language, or a sentence, that is missing. */
export const DEFAULT_LANGUAGE: Language = 'en';

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;
const pluralChoosers = new Map<Language, (count: number) => number>();

/** The language for a tag such as `zh-CN` or `zh_TW.UTF-8`. */
export function languageOf(tag: string | null | undefined): Language {
  const name = /^[a-z]+/i.exec(tag ?? '')?.[0].toLowerCase();
  return LANGUAGES.find((language) => language === name) ?? DEFAULT_LANGUAGE;
}

/** Which of a word's forms suits a count. A sentence lists those that its language has, in PLURAL_ORDER. */
function pluralIndex(language: Language, count: number): number {
  let choose = pluralChoosers.get(language);
  if (!choose) {
    const rules = new Intl.PluralRules(language);
    const { pluralCategories } = rules.resolvedOptions();
    const forms = PLURAL_ORDER.filter((form) => pluralCategories.includes(form));
    choose = (number) => forms.indexOf(rules.select(number));
    pluralChoosers.set(language, choose);
  }
  return choose(count);
}

/**
 * In a sentence, `{0}` is a fact, `{0|move|moves}` the form that suits it, and `{@0}` the sentence whose key
 * it is. `Messages` is the type of the English file, so that the type checker refuses an unknown key.
 */
export function catalog<Messages>(files: MessageFiles): Translator<Messages> {
  const say = (wanted: Language, key: string, facts: unknown[]): string => {
    const language = files[wanted]?.[key] === undefined ? DEFAULT_LANGUAGE : wanted;
    return (files[language]?.[key] ?? key).replace(/\{(@?)(\d)(?:\|(.*?))?\}/g, (_, isKey, index, forms) => {
      const fact = String(facts[index]);
      if (isKey) return say(wanted, fact, facts);
      return forms === undefined ? fact : forms.split('|')[pluralIndex(language, Number(fact))];
    });
  };
  return (language) =>
    (key, ...facts) =>
      say(language, key, facts);
}

/** A language's own name, its tag for HTML, and what it puts between sentences. */
export const aboutLanguage = catalog<typeof en>(languageFiles);

/** Leaves out the parts that are false or empty. */
export function joinSentences(language: Language, ...parts: unknown[]): string {
  return parts.filter(Boolean).join(aboutLanguage(language)('sentenceGap'));
}
