// Clang and Python fetch their own files. In their workers, `fetch` gives what the page has downloaded, and
// nothing else. Import this before them, since Clang takes hold of `fetch` as it loads.
import type { PackedFiles } from './protocol.ts';

let served: PackedFiles = {};

export function serveFiles(files: PackedFiles): void {
  served = files;
}

// compat: the page starts these workers only where there is a DecompressionStream
globalThis.fetch = async (address) => {
  const name = String(address).replace(/.*\//, '');
  const file = served[name];
  if (!file) throw new TypeError(`${name} is not served.`);
  const headers = {
    'content-type': name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream',
  };
  return new Response(file.stream().pipeThrough(new DecompressionStream('gzip')), { headers });
};
