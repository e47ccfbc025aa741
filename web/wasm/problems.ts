// The core reports a key and facts. This puts them into words, and into public errors and warnings.
import coreFiles from 'messages:../../core/messages';
import type en from '../../core/messages/en.json';
import type judgeEn from '../../core/messages/judge/en.json';
import { catalog, DEFAULT_LANGUAGE, type Language, type MessageFiles } from '../i18n/catalog.ts';
import { TiaomaError } from './error.ts';
import type { Problem, Warning } from './types.ts';

type Key = keyof typeof en | keyof typeof judgeEn;

const translator = catalog<Record<string, string>>(coreFiles);
const origins = new WeakMap<object, Problem>();
const restarts = new WeakMap<object, Promise<void>>();

/** For a part of the core that loads on demand, and brings its own sentences. */
export function addProblemMessages(files: MessageFiles): void {
  for (const [language, more] of Object.entries(files))
    coreFiles[language] = { ...coreFiles[language], ...more };
}

export function problem(key: Key, ...facts: Problem['facts']): Problem {
  return { key, facts };
}

export function problemText({ key, facts, line, column, case: number }: Problem, language: Language): string {
  const say = translator(language);
  const text = say(key, ...facts);
  return line ? say(number ? 'place.case' : 'place', line, column, text, number) : text;
}

export function toWarning(found: Problem): Warning {
  const place = found.line ? { line: found.line, column: found.column } : {};
  return { code: found.key.replace(/\..*/, ''), message: problemText(found, DEFAULT_LANGUAGE), ...place };
}

export function toError(found: Problem): TiaomaError {
  const warning = toWarning(found);
  const error = new TiaomaError(warning.code, warning.message, warning);
  origins.set(error, found);
  return error;
}

export function refuse(key: Key, ...facts: Problem['facts']): never {
  throw toError(problem(key, ...facts));
}

/** The problem behind a caught error. Any other error is a fault of ours, and is thrown again. */
export function problemOf(error: unknown): Problem {
  const found = origins.get(error as object);
  if (!found) throw error;
  return found;
}

/** What a call throws while the wasm is being replaced after a trap. `over` resolves once it works again. */
export function restartError(over: Promise<void>): TiaomaError {
  const error = toError(problem('load-failed.restarting'));
  // If this start fails, the next call tries again.
  over.catch(console.error);
  restarts.set(error, over);
  return error;
}

export function isRestarting(error: unknown): boolean {
  return restarts.has(error as object);
}

/** Gives up on `act` if the wasm traps or has just done so, and calls `restarted` once it works again. */
export function unlessRestarting<T>(act: () => T, restarted?: () => void): T | undefined {
  try {
    return act();
  } catch (error) {
    const over = restarts.get(error as object);
    if (!over) throw error;
    over.then(restarted, () => {});
    return undefined;
  }
}

export function isLoadFailure(found: Problem | undefined): boolean {
  return found?.key === 'load-failed' || found?.key === 'load-failed.download';
}

/** Whether the fault lies with the browser or the network, so that asking again may help. */
export function isRetryable(found: Problem | undefined): boolean {
  return isLoadFailure(found) || found?.key === 'judge.failed';
}
