// Runs a Python program. The interpreter stays between runs, since starting it takes seconds.
import '../served-files.ts';
import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import type { Diagnostic, ProgramRun } from '../../../../state/program.ts';
import {
  isStackOverflow,
  MEMORY_BYTES,
  OUTPUT_BYTES,
  type PackedFiles,
  serveCalls,
  Written,
} from '../protocol.ts';
import { serveFiles } from '../served-files.ts';
import { confine, limitMemory } from './confine.ts';
import runner from './run.py' with { type: 'text' };

const SIGINT = 2;

let python: {
  prepare(source: string): string;
  run(input: string, setRunning: (isRunning: boolean) => void): string;
};
let written = freshStreams();
/** While the program itself runs: when its time is up. */
let deadline: number | undefined;
let passedLimit: 'hang' | 'flood' | undefined;

function freshStreams(): Record<'output' | 'errors' | 'files', Written> {
  return { output: new Written(OUTPUT_BYTES), errors: new Written(), files: new Written(OUTPUT_BYTES) };
}

function writerTo(stream: keyof typeof written): (bytes: Uint8Array) => number {
  return (bytes) => {
    written[stream].add(bytes);
    if (written[stream].size > OUTPUT_BYTES) passedLimit ??= 'flood';
    return bytes.length;
  };
}

/** Python reads this now and then, expecting memory that another thread writes. A getter needs no such thread. */
const interrupts = {
  get 0(): number {
    if (deadline === undefined) return 0;
    if (performance.now() > deadline) passedLimit ??= 'hang';
    if (!passedLimit) return 0;
    // Once is enough, unless the program catches it. Then the page ends the worker.
    deadline = undefined;
    return SIGINT;
  },
  set 0(_: number) {},
};

function connect(pyodide: PyodideAPI): void {
  pyodide.setStdout({ write: writerTo('output') });
  pyodide.setStderr({ write: writerTo('errors') });
  const toFiles = writerTo('files');
  const device = pyodide.FS.makedev(99, 0);
  pyodide.FS.registerDevice(device, {
    write: (_: unknown, heap: Uint8Array, offset: number, length: number) =>
      toFiles(heap.subarray(offset, offset + length)),
  });
  pyodide.FS.mkdev('/dev/files', 0o666, device);
  pyodide.setInterruptBuffer(interrupts as unknown as Uint8Array);
}

/** An error that gets this far has left the interpreter unusable. */
function runProgram(input: string, seconds: number): Pick<ProgramRun, 'fault' | 'files' | 'needsRestart'> {
  try {
    const setRunning = (isRunning: boolean): void => {
      deadline = isRunning ? performance.now() + seconds * 1000 : undefined;
    };
    return JSON.parse(python.run(input, setRunning));
  } catch (error) {
    return { fault: { kind: isStackOverflow(error) ? 'depth' : 'abort' }, files: [], needsRestart: true };
  }
}

const calls = {
  async load(files: PackedFiles): Promise<void> {
    serveFiles(files);
    limitMemory(MEMORY_BYTES);
    const options = {
      indexURL: './',
      lockFileContents: { info, packages: {} },
      jsglobals: {},
      createPyodideModule,
    };
    const pyodide = await loadPyodide(options as Parameters<typeof loadPyodide>[0]);
    connect(pyodide);
    const globals = pyodide.toPy({});
    pyodide.runPython(runner, { globals });
    python = { prepare: globals.get('prepare'), run: globals.get('run') };
    confine();
  },

  prepare: (source: string): Diagnostic[] => JSON.parse(python.prepare(source)),

  run(input: string, seconds: number): ProgramRun {
    written = freshStreams();
    passedLimit = undefined;
    const started = performance.now();
    const { fault, ...rest } = runProgram(input, seconds);
    const { output, errors, files } = written;
    return {
      ...rest,
      ending: passedLimit ?? (fault ? 'crash' : 'done'),
      fault: fault ?? undefined,
      output: (output.size > 0 ? output : files).bytes,
      errors: errors.text,
      seconds: (performance.now() - started) / 1000,
    };
  },
};

export type PythonCalls = typeof calls;

serveCalls(calls);
