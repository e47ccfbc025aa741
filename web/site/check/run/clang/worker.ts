// Compiles C and C++, and finds the line of a fault. It stays, since starting Clang takes seconds.
import '../served-files.ts';
import { commands, Exit, runLLVM, type Tree } from '@yowasp/clang';
import { parseTar } from 'nanotar';
import type { Diagnostic, Fault } from '../../../../state/program.ts';
import { type Compiled, MEMORY_BYTES, type PackedFiles, serveCalls, Written } from '../protocol.ts';
import { serveFiles } from '../served-files.ts';
import flags from './flags.json';
import { asWritten, clashingNames, needsCpp20, repaired } from './repairs.ts';
import { treeOf } from './tree.js';

type Dialect = 'c' | 'cpp';

const STACK_BYTES = 64 * 2 ** 20;
const MOST_REPAIRS = 3;
const MESSAGE_BYTES = 2 ** 20;

/** C++20 would double the precompiled header, so it is the slow way, for a program that needs it. */
const DIALECTS = {
  c: [...flags.c, '-x', 'c'],
  cpp: [...flags.cpp, '-include-pch', '/judge/prelude.pch', '-x', 'c++'],
  cpp20: [...flags.cpp, '-std=gnu++20', '-include', 'bits/stdc++.h', '-x', 'c++'],
};

const LINKING = [
  '/judge/runtime.o',
  '-lwasi-emulated-process-clocks',
  '-lc-printscan-long-double',
  // With the stack first, its overflow traps, and does not write over the program's arrays.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES}`,
];

let judge: Tree = {};
/** The last program, as it was compiled. */
let last = { source: '', wasm: new Uint8Array() as Uint8Array };

/** Returns the files afterwards, or nothing if the command failed, and all that it said. */
async function execute(
  command: keyof typeof commands,
  args: string[],
  files: Tree,
): Promise<[Tree | undefined, string]> {
  const said = new Written(MESSAGE_BYTES);
  const hear = (bytes: Uint8Array | null): void => void (bytes && said.add(bytes));
  try {
    return [
      await commands[command](args, files, { stdout: hear, stderr: hear, decodeASCII: false }),
      said.text,
    ];
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return [undefined, said.text];
  }
}

/** An error inside a header belongs to the line of the program that its notes lead back to. */
function diagnosticsIn(said: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  const pattern = /^(?:(.+?):(\d+):\d+|wasm-ld): (?:fatal )?(error|warning|note): (.*)/gm;
  for (const [, file, number, kind, message = ''] of said.matchAll(pattern)) {
    const line = file === 'program' ? Number(number) : 0;
    const latest = found[found.length - 1];
    const text = message.replace(/ \[-W.*\]$|^\S+(\.o|\)): /, '');
    if (kind !== 'note') found.push({ line, isError: kind === 'error', text });
    else if (latest) latest.line ||= line;
  }
  return found.filter(({ line, isError }) => line > 0 || isError);
}

async function compileOnce(source: string, dialect: keyof typeof DIALECTS): Promise<Compiled> {
  const args = [...flags.both, ...DIALECTS[dialect], 'program', '-x', 'none', ...LINKING, '-o', 'wasm'];
  const [made, said] = await execute(dialect === 'c' ? 'clang' : 'clang++', args, { judge, program: source });
  const diagnostics = diagnosticsIn(said);
  if (!made && !diagnostics.some(({ isError }) => isError))
    diagnostics.push({ line: 0, isError: true, text: said.trim() });
  return { diagnostics, wasm: made?.wasm as Uint8Array | undefined };
}

/** The subscripted expression that begins at a place. Clang counts columns in bytes. */
function elementAt(line: number, column: number): string {
  const bytes = new TextEncoder().encode(last.source.split('\n')[line - 1]);
  const rest = new TextDecoder().decode(bytes.subarray(Math.max(0, column - 1)));
  return asWritten(/^(?:[\w.]|->)+(?:\s*\[(?:[^[\]]|\[[^\]]*\])*\])*/.exec(rest)?.[0] ?? '');
}

/** A call stack counts from the start of the file, and its table of lines from the start of this section. */
function startOfCode(wasm: Uint8Array): number {
  const CODE = 10;
  let at = 8;
  const readSize = (): number => {
    const byte = wasm[at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * readSize();
  };
  for (;;) {
    const section = wasm[at++] ?? CODE;
    const size = readSize();
    if (section === CODE) return at;
    at += size;
  }
}

/** The innermost place in the program itself, and not in a header. */
async function placeOf(offsets: number[]): Promise<{ line: number; column: number }> {
  const start = startOfCode(last.wasm);
  const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
  const [, said] = await execute('addr2line', ['--output-style=LLVM', '-i', '-e', 'wasm', ...addresses], {
    wasm: last.wasm,
  });
  const [, line = 0, column = 0] = /\bprogram:([1-9]\d*):(\d+)/.exec(said) ?? [];
  return { line: Number(line), column: Number(column) };
}

const calls = {
  async load(files: PackedFiles): Promise<void> {
    serveFiles(files);
    const [archive] = await Promise.all([
      fetch('judge.tar').then((response) => response.arrayBuffer()),
      runLLVM(undefined, {}, { fetchProgress() {} }),
    ]);
    judge = treeOf(Object.fromEntries(parseTar(archive).map(({ name, data }) => [name, data ?? ''])));
  },

  async compile(written: string, given: Dialect): Promise<Compiled & { clashes: string[] }> {
    let source = written;
    let dialect: keyof typeof DIALECTS = given;
    let compiled = await compileOnce(source, dialect);
    for (let pass = 0; !compiled.wasm && pass < MOST_REPAIRS; pass++) {
      const changed = repaired(source, compiled.diagnostics);
      const isNewer: boolean = dialect === 'cpp' && needsCpp20(compiled.diagnostics);
      if (changed === source && !isNewer) break;
      if (isNewer) dialect = 'cpp20';
      source = changed;
      compiled = await compileOnce(source, dialect);
    }
    last = { source, wasm: compiled.wasm ?? last.wasm };
    const diagnostics = compiled.diagnostics.map((one) => ({ ...one, text: asWritten(one.text) }));
    return { ...compiled, diagnostics, clashes: clashingNames(source) };
  },

  /** Gives a fault of the last program its line, and the element that is written there. */
  async locate(fault: Fault & { offsets?: number[] }): Promise<Fault> {
    const { line, column = 0 } = fault.line || !fault.offsets?.length ? fault : await placeOf(fault.offsets);
    return { ...fault, line, element: line ? elementAt(line, column) : '' };
  },
};

export type ClangCalls = typeof calls;

serveCalls(calls);
