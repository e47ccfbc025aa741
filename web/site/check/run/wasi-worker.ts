// Runs a compiled program. All that it can reach is its imports: the three streams and a folder in memory.
import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import type { Fault } from '../../../state/program.ts';
import {
  isStackOverflow,
  MEMORY_BYTES,
  OUTPUT_BYTES,
  serveCalls,
  type WasiRun,
  Written,
} from './protocol.ts';

type Instance = Parameters<WASI['start']>[0];

/** Thrown through the program to end it. It is an Error for the sake of the call stack. */
class Stop extends Error {
  constructor(readonly fault?: Fault) {
    super();
  }
}

/** A stream that is no terminal, so that the C library buffers it as it does on a judge. */
class Sink extends ConsoleStdout {
  constructor(written: Written) {
    super((bytes) => {
      written.add(bytes);
      if (written.size > OUTPUT_BYTES) throw new Stop();
    });
  }

  override fd_fdstat_get(): ReturnType<Fd['fd_fdstat_get']> {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

/** It is empty, but whatever file a program reads holds the input, and what it writes to any is its output. */
class Folder extends PreopenDirectory {
  readonly written = new Written(OUTPUT_BYTES);
  readonly names = new Set<string>();

  constructor(private readonly input: Uint8Array) {
    super('.', new Map());
  }

  override path_open(_: number, path: string, oflags: number): ReturnType<Fd['path_open']> {
    this.names.add(path);
    return { ret: 0, fd_obj: oflags & wasi.OFLAGS_CREAT ? new Sink(this.written) : readerOf(this.input) };
  }
}

function readerOf(input: Uint8Array): Fd {
  return new OpenFile(new File(input, { readonly: true }));
}

function textAt(memory: WebAssembly.Memory, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.slice(0, bytes.indexOf(0)));
}

/** Chromium and Firefox give each frame's offset in the file. Safari gives none. */
function offsetsIn(error: unknown): number[] {
  const frames = String((error as Error).stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
  return [...frames].map(([, offset]) => Number(offset));
}

function faultFrom(error: unknown, errors: string, memory?: WebAssembly.Memory): Fault {
  if (error instanceof Stop && error.fault) return error.fault;
  if (isStackOverflow(error)) return { kind: 'depth' };
  const isFull = !memory || memory.buffer.byteLength > 0.9 * MEMORY_BYTES;
  if (isFull || /bad_alloc|bad_array_new/.test(errors)) return { kind: 'memory' };
  if (/by zero/i.test(String(error))) return { kind: 'divide' };
  return { kind: /out of bounds/i.test(String(error)) ? 'pointer' : 'abort' };
}

let program: WebAssembly.Module;

/** Returns its exit status. `seen.memory` is set as soon as there is one. */
function start(streams: Fd[], seen: { memory?: WebAssembly.Memory }): number {
  const system = new WASI(['program'], [], streams, { debug: false });
  // The other end is report_fault in runtime.c.
  const fault = (
    kind: number,
    line: number,
    column: number,
    text: number,
    index: bigint,
    size: bigint,
  ): never => {
    const read = (address: number): string => textAt(seen.memory as WebAssembly.Memory, address);
    throw new Stop({
      kind: read(kind) as Fault['kind'],
      line,
      column,
      text: read(text),
      index: `${index}`,
      size: `${size}`,
    });
  };
  const instance = new WebAssembly.Instance(program, {
    wasi_snapshot_preview1: system.wasiImport,
    judge: { fault },
  }) as unknown as Instance;
  seen.memory = instance.exports.memory;
  return system.start(instance);
}

const calls = {
  async load(wasm: Uint8Array<ArrayBuffer>): Promise<void> {
    // compat: elsewhere this does nothing, and the stack is long enough
    Error.stackTraceLimit = 40;
    program = await WebAssembly.compile(wasm);
  },

  run(text: string): WasiRun {
    const input = new TextEncoder().encode(text);
    const [output, errors, folder] = [new Written(OUTPUT_BYTES), new Written(), new Folder(input)];
    const seen: { memory?: WebAssembly.Memory } = {};
    const started = performance.now();
    let end: Pick<WasiRun, 'ending' | 'fault'>;
    try {
      const status = start([readerOf(input), new Sink(output), new Sink(errors), folder], seen);
      end = status ? { ending: 'crash', fault: { kind: 'status', text: `${status}` } } : { ending: 'done' };
    } catch (error) {
      const fault = { ...faultFrom(error, errors.text, seen.memory), offsets: offsetsIn(error) };
      end = error instanceof Stop && !error.fault ? { ending: 'flood' } : { ending: 'crash', fault };
    }
    return {
      ...end,
      output: (output.size > 0 ? output : folder.written).bytes,
      errors: errors.text,
      files: [...folder.names],
      seconds: (performance.now() - started) / 1000,
    };
  },
};

export type WasiCalls = typeof calls;

serveCalls(calls);
