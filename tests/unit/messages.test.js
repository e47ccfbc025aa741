import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { readMessages } from '../../scripts/build/messages.mjs';
import { importWeb } from './internals.js';

const { catalog, joinSentences, languageOf, LANGUAGES } = await importWeb('i18n/catalog');
const listed = (...patterns) =>
  execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', ...patterns], {
    encoding: 'utf8',
  })
    .trim()
    .split('\n');
const FOLDERS = listed('*/en.json').map(dirname);
const SOURCES = listed('web/*.ts').map((path) => [path, readFileSync(path, 'utf8')]);

/** A fact that only chooses a word's form need not appear in a language that has one form. */
const factsIn = (text) => [...new Set(text.match(/\{@?\d\}/g))].sort();

test.each(FOLDERS)('%s has every language, with the same facts and the plurals of each', (folder) => {
  const files = readMessages(folder);
  expect(Object.keys(files)).toEqual(LANGUAGES);
  for (const [language, sentences] of Object.entries(files)) {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories.length;
    expect(Object.keys(sentences).sort()).toEqual(Object.keys(files.en).sort());
    for (const [key, text] of Object.entries(sentences)) {
      expect([key, factsIn(text)]).toEqual([key, factsIn(files.en[key])]);
      for (const gap of text.match(/\{\d\|.*?\}/g) ?? [])
        expect([gap, gap.split('|').length - 1]).toEqual([gap, forms]);
    }
  }
});

// The type checker holds each call to its own catalog, computed keys included. This also catches a cast.
test('every key that the TypeScript names has a sentence', () => {
  const keys = FOLDERS.flatMap((folder) => Object.keys(readMessages(folder).en));
  const call =
    /(?:\b(?:say|common|refuse|problem)|(?:[tT]ranslator|aboutLanguage)\([^()]*\))\(\s*(?:[^()'`,]*\? )?(['`])(.+?)\1(?: : '(.+?)')?/g;
  const named = SOURCES.flatMap(([, text]) =>
    [...text.matchAll(call)].flatMap((match) => match.slice(2).filter(Boolean)),
  );
  const patternOf = (key) => new RegExp(`^${key.replace(/\$\{.*?\}/g, '.+')}$`);
  expect(named.length).toBeGreaterThan(350);
  expect(named.filter((key) => !keys.some((known) => patternOf(key).test(known)))).toEqual([]);
});

test('no source names a language but the default, or holds a sentence in Chinese', () => {
  const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  const others = LANGUAGES.filter((language) => language !== 'en').map((language) => `'${language}['-]`);
  // The product's name is the same in every language.
  const fault = new RegExp(`${others.join('|')}|\\p{sc=Han}`, 'u');
  const faulty = SOURCES.filter(([, text]) => fault.test(withoutComments(text).replace('跳马', '')));
  expect(faulty.map(([path]) => path)).toEqual([]);
});

test('plurals follow the rules of each language, and a missing sentence comes in English', () => {
  const translator = catalog({
    en: { moves: '{0} {0|move|moves}', only: '{@0} in all', unit: '{1} {1|leap|leaps}' },
    ru: { moves: '{0} {0|ход|хода|ходов|хода}' },
  });
  const counts = (language) => [0, 1, 2, 21].map((count) => translator(language)('moves', count)).join(', ');
  expect(counts('en')).toBe('0 moves, 1 move, 2 moves, 21 moves');
  expect(counts('ru')).toBe('0 ходов, 1 ход, 2 хода, 21 ход');
  expect(translator('ru')('only', 'unit', 21)).toBe('21 leaps in all');
  expect(translator('en')('moves', '{0} $&')).toBe('{0} $& moves');
});

test('a tag names its language, and the language says what goes between sentences', () => {
  expect(['zh_TW.UTF-8', 'ZH-Hans', 'en-GB', 'C', '', null].map(languageOf).join()).toBe('zh,zh,en,en,en,en');
  expect(['en', 'zh'].map((language) => joinSentences(language, 'A.', false, 'B.'))).toEqual([
    'A. B.',
    'A.B.',
  ]);
});
