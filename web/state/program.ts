// A reader's program: its language, and what the page needs from whatever compiles and runs it.
import type { Run } from '../jobs/stress-test.ts';

export const CODE_LANGUAGES = ['cpp', 'c', 'python', 'other'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
export type RunLanguage = Exclude<CodeLanguage, 'other'>;

/** In characters. Judges commonly stop at 64 KB. */
export const LONGEST_PROGRAM = 200_000;

const COMMENTS = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const INCLUDE = /^\s*#\s*include\s*[<"]/m;
const C_MAIN = /^(?!\s*def\b).*\bmain\s*\([^()]*\)[^{}:=\n]*\s*\{/m;
const CPP = /\busing\s+namespace\b|\bstd\s*::|#\s*include\s*<(\w+|bits\/.*)>/;
/** Java and C#, Pascal, Go, Rust, Kotlin, JavaScript. */
const OTHER =
  /\bstatic\s+(public\s+)?\w+\s+[mM]ain\s*\(|^\s*import\s+java|^\s*(begin\b[\s\S]*)?end\s*\.\s*$|^\s*package\s+main|\b(fn|fun)\s+main\s*\(|\bconsole\.log\s*\(/im;

/** Python is what is left, since a program in it need not have any one word. */
export function detectLanguage(source: string): CodeLanguage {
  const code = source.replace(COMMENTS, '');
  if (!INCLUDE.test(code) && OTHER.test(code)) return 'other';
  if (!INCLUDE.test(code) && !C_MAIN.test(code)) return 'python';
  return CPP.test(code) ? 'cpp' : 'c';
}

/** A compiler's own words. Line 0 stands for none. */
export interface Diagnostic {
  line: number;
  isError: boolean;
  text: string;
}

/** Why a run crashed. */
export interface Fault {
  kind:
    | 'index'
    | 'element'
    | 'library'
    | 'throw'
    | 'exception'
    | 'status'
    | 'memory'
    | 'depth'
    | 'divide'
    | 'pointer'
    | 'abort';
  line?: number;
  column?: number;
  /** The array's type, the exception, or the status. */
  text?: string;
  /** As the program writes it, such as `seen[x][y]`. */
  element?: string;
  index?: string;
  size?: string;
}

export interface ProgramRun extends Run {
  /** After a hang, it says only where the program was. */
  fault?: Fault;
  /** The start of its standard error. */
  errors: string;
  /** The names of those that it opened. */
  files: string[];
  needsRestart?: boolean;
}

/** Something that the reader should know, whatever the verdict, with its one fact. */
export type Note = [kind: 'clash' | 'files' | 'as-cpp' | 'long' | 'wide-sign', fact?: string];

export interface Built {
  language: RunLanguage;
  diagnostics: Diagnostic[];
  notes: Note[];
  /** Missing after an error. */
  program?: {
    run(input: string, seconds: number): Promise<ProgramRun>;
    /** Gives a fault its line, which takes too long to do for every run. */
    locate(fault: Fault): Promise<Fault>;
  };
}

export interface BuildListener {
  downloading(done: number, total: number): void;
  compiling(): void;
}

export interface Toolchain {
  bytesToFetch(language: RunLanguage): Promise<number>;
  /** As the first of these languages that takes it. */
  build(source: string, languages: RunLanguage[], signal: AbortSignal, listen: BuildListener): Promise<Built>;
  /** Ends whatever is compiling or running. */
  stop(): void;
}

/** A fault of the site, the network or the browser, and not of the program. */
export class ToolError extends Error {
  constructor(readonly kind: 'missing' | 'unsupported' | 'download' | 'failed') {
    super(kind);
  }
}
