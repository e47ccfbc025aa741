// What the page and the workers of a program say to each other, and the workers' end of that.
import type { Diagnostic, Fault, ProgramRun } from '../../../state/program.ts';

export const OUTPUT_BYTES = 8 * 2 ** 20;
export const MEMORY_BYTES = 512 * 2 ** 20;
const ERROR_BYTES = 4096;

/** A compiler's files, gzipped, by the name that their reader asks for. */
export type PackedFiles = Record<string, Blob>;

export interface Compiled {
  diagnostics: Diagnostic[];
  /** Missing after an error. */
  wasm?: Uint8Array;
}

/** With the places of the calls that led to the fault, as offsets in the wasm, innermost first. */
export type WasiRun = ProgramRun & { fault?: Fault & { offsets?: number[] } };

export type Calls = Record<string, (...args: never[]) => unknown>;

/** Answers each message with the call that it names. Whatever that throws becomes the reply's `error`. */
export function serveCalls(calls: Calls): void {
  const reply = self.postMessage.bind(self) as (message: unknown) => void;
  self.addEventListener('message', async ({ data: [name, ...args] }: MessageEvent<[string, ...never[]]>) => {
    try {
      reply({ value: await calls[name]?.(...args) });
    } catch (error) {
      reply({ error: String(error) });
    }
  });
}

/** What a program writes to one stream or file, up to a limit. */
export class Written {
  size = 0;
  private readonly chunks: Uint8Array[] = [];

  constructor(private readonly limit = ERROR_BYTES) {}

  add(bytes: Uint8Array): void {
    if (this.size < this.limit) this.chunks.push(bytes.slice(0, this.limit - this.size));
    this.size += bytes.length;
  }

  get bytes(): Uint8Array {
    const all = new Uint8Array(Math.min(this.size, this.limit));
    this.chunks.reduce((offset, chunk) => {
      all.set(chunk, offset);
      return offset + chunk.length;
    }, 0);
    return all;
  }

  get text(): string {
    return new TextDecoder().decode(this.bytes);
  }
}

/** How each engine says that its own call stack is full. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack|too much recursion/i.test(String(error));
}
