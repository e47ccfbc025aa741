// Reads a wasm file that is beside the script. It is not streamed into the compiler, since that fails on hosts
// that send the wrong MIME type.
import type { DownloadListener } from './load.ts';
import { problem, toError } from './problems.ts';

/** After a failure the browser's cache may hold a wrong answer, such as a Wi-Fi login page. */
let cache: RequestCache = 'default';

/** The build gives the size, since Content-Length counts compressed bytes. Anything else is not our file. */
async function readBody(
  response: Response,
  size: number,
  report: (share: number) => void,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  const reader = response.ok ? response.body?.getReader() : undefined;
  let length = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes.set(part.value, length);
    length += part.value.length;
    report(length / size);
  }
  if (length < size) throw new Error(`HTTP ${response.status}, ${length}/${size}`);
  return bytes;
}

export async function download(url: URL, size: number, listen: DownloadListener): Promise<Uint8Array> {
  const stopper = new AbortController();
  const report = (share: number): void => listen({ share, restart: () => stopper.abort() });
  try {
    report(0);
    return await readBody(await fetch(url, { cache, signal: stopper.signal }), size, report);
  } catch (cause) {
    cache = 'reload';
    if (stopper.signal.aborted) return download(url, size, listen);
    throw Object.assign(toError(problem('load-failed.download')), { cause });
  }
}
