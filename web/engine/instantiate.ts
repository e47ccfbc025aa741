import { toError } from './problems.ts';
import type { Raw } from './raw.ts';

/** One built module, as scripts/build/modules.mjs provides it: the wasm is inside the script or beside it. */
export interface ModuleFiles {
  glue(hooks: { instantiate(imports: WebAssembly.Imports): Promise<unknown> }): Promise<unknown>;
  /** Gzipped, then in base 64. */
  packed?: string;
  url?: URL;
}

async function bytesOf({ packed = '', url }: ModuleFiles): Promise<ArrayBuffer> {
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
    const bytes = await bytesOf(files);
    return await new Promise<R>((resolve, reject) => {
      const start = (imports: WebAssembly.Imports): Promise<unknown> =>
        new Promise((started) => WebAssembly.instantiate(bytes, imports).then(started, reject));
      files.glue({ instantiate: start }).then((raw) => resolve(raw as R), reject);
    });
  } catch (cause) {
    throw Object.assign(toError({ key: 'load-failed', facts: [] }), { cause });
  }
}
