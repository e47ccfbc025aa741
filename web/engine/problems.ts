// Turns the core's problems into public errors and warnings, and back for showing in another language.
import { TiaomaError } from './error.ts';
import { inWords } from './messages.ts';
import type { Fallible, Problem } from './raw.ts';
import type { Warning } from './types.ts';

const origins = new WeakMap<object, Problem>();

export function toWarning(problem: Problem): Warning {
  const place = problem.line ? { line: problem.line, column: problem.column } : {};
  return { code: problem.key.replace(/\..*/, ''), message: inWords(problem), ...place };
}

export function toError(problem: Problem): TiaomaError {
  const warning = toWarning(problem);
  const error = new TiaomaError(warning.code, warning.message, warning);
  origins.set(error, problem);
  return error;
}

export function refuse(key: string, ...facts: (string | number)[]): never {
  throw toError({ key, facts });
}

/** The problem behind a caught error. Any other error is a fault of ours, and is thrown again. */
export function problemOf(error: unknown): Problem {
  const problem = origins.get(error as object);
  if (!problem) throw error;
  return problem;
}

export function unwrap<T>(result: Fallible<T>): T {
  if (typeof result === 'object' && result !== null && 'error' in result) throw toError(result.error);
  return result;
}
