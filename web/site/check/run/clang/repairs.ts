// Programs that the judges' GCC takes and Clang does not. Each is changed just enough, and keeps its lines.
import type { Diagnostic } from '../../../../state/program.ts';

/** Put after a name that the library also has. */
const OWN = '__own';
const CLASH = /^reference to '(\w+)' is ambiguous|^redefinition of '(\w+)' as different kind of symbol/;
const FILLED_ARRAY = /\b(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*([-\w']*)[\s}]*\}/g;
/** In these a word is no name. */
const INERT = String.raw`\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#\s*include.*`;

/** libc++'s headers declare more than GCC's do, and here a program gets all of them. */
function renamed(source: string, name: string): string {
  const ofLibrary = String.raw`std\s*::\s*${name}\b|(?:\.|->)\s*${name}\s*\(`;
  const words = new RegExp(String.raw`${INERT}|${ofLibrary}|\b(${name})\b`, 'g');
  return source.replace(words, (text, own) => (own ? own + OWN : text));
}

function onLine(source: string, line: number, change: (text: string) => string): string {
  return source
    .split('\n')
    .map((text, index) => (index + 1 === line ? change(text) : text))
    .join('\n');
}

/** Its first element is set and the rest are zero, by a second declarator, so that more may follow. */
function filledByHand(_: string, name: string, sizes: string, first: string): string {
  const element = name + sizes.replace(/\[[^\]]*\]/g, '[0]');
  const fill = `__builtin_memset(${name}, 0, sizeof ${name}), ${element} = ${first || '{}'}`;
  return `${name}${sizes}, *${name}__filled = (${fill}, nullptr)`;
}

function repairedFor(source: string, { line, text }: Diagnostic): string {
  const [, ambiguous, redefined] = CLASH.exec(text) ?? [];
  const name = ambiguous ?? redefined;
  if (name) return name.endsWith(OWN) ? source : renamed(source, name);
  if (text.startsWith('a type specifier is required'))
    return onLine(source, line, (code) => code.replace(/(^|[;}])(\s*)main\b/, '$1$2signed main'));
  if (text.startsWith('variable-sized object may not be initialized'))
    return onLine(source, line, (code) => code.replace(FILLED_ARRAY, filledByHand));
  return source;
}

/** The same text if none of these errors has a repair. */
export function repaired(source: string, diagnostics: Diagnostic[]): string {
  return diagnostics.filter(({ isError }) => isError).reduce(repairedFor, source);
}

export function needsCpp20(diagnostics: Diagnostic[]): boolean {
  const newer =
    /'(ranges|views|span|ssize|contains|starts_with|ends_with|erase_if|popcount|concept)'|'auto' not allowed|'<=>'|construct_at|no matching constructor/;
  return diagnostics.some(({ isError, text }) => isError && newer.test(text));
}

/** The names that a repair has changed. */
export function clashingNames(source: string): string[] {
  return [...new Set(source.match(new RegExp(`\\w+${OWN}\\b`, 'g')))].map(asWritten);
}

export function asWritten(text: string): string {
  return text.replaceAll(OWN, '');
}
