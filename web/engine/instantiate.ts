import { toError } from './problems.ts';
import type { Raw } from './raw.ts';

/** The wasm is inside the script or beside it. */
interface Wasm {
  /** Gzipped, then in base 64. */
  packed?: string;
  url?: URL;
}

/** One built module, as scripts/build/modules.mjs provides it. */
export interface ModuleFiles extends Wasm {
  glue(hooks: { instantiate(imports: WebAssembly.Imports): Promise<unknown> }): Promise<unknown>;
  /** A faster twin for the same glue. */
  simd?: Wasm;
}

/** Tries a module that only declares a function type, from nothing to a 128-bit vector. */
function hasSimd(): boolean {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  return WebAssembly.validate(Uint8Array.of(...header, 1, 5, 1, 0x60, 0, 1, 0x7b));
}

async function bytesOf({ packed = '', url }: Wasm): Promise<ArrayBuffer> {
  // Not streamed into the compiler, since that fails on hosts that send the wrong MIME type.
  if (url) return (await fetch(url)).arrayBuffer();
  // A strict content security policy forbids fetching a data: URL.
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(
    new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
}

export async function instantiate<R extends Raw = Raw>(files: ModuleFiles): Promise<R> {
  try {
    const bytes = await bytesOf(files.simd && hasSimd() ? files.simd : files);
    // Read here, where a browser that has it turned off throws into the catch below.
    const wasm = WebAssembly;
    return await new Promise<R>((resolve, reject) => {
      const start = (imports: WebAssembly.Imports): Promise<unknown> =>
        new Promise((started) => wasm.instantiate(bytes, imports).then(started, reject));
      files.glue({ instantiate: start }).then((raw) => resolve(raw as R), reject);
    });
  } catch (cause) {
    throw Object.assign(toError({ key: 'load-failed', facts: [] }), { cause });
  }
}
