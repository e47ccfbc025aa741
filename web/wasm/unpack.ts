// Reads a wasm file that is inside the script. Plain base 64 would cost 30% more after the host's gzip.
import { inflateSync } from 'fflate';

/**
 * A strict content security policy forbids fetching a data: URL, and older browsers have no DecompressionStream.
 * `packed` is deflated, then in base 64.
 */
export async function unpack(packed: string): Promise<Uint8Array> {
  return inflateSync(Uint8Array.from(atob(packed), (character) => character.charCodeAt(0)));
}
