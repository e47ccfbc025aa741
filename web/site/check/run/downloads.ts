// Fetches a compiler's files from the site, and keeps them for the next visit.
import { ToolError } from '../../../state/program.ts';
import type { PackedFiles } from './protocol.ts';

export type Compiler = 'clang' | 'python';

interface Download {
  /** What its reader asks for. A worker's script is one too. */
  name: string;
  file: string;
  size: number;
}

/** scripts/build/site.mjs puts this in. */
declare const COMPILER_FILES: string;

// Functions, so that the single file's build can drop them.
function allFiles(): Record<Compiler, Download[]> {
  return JSON.parse(COMPILER_FILES);
}

function addressOf(file = ''): string {
  return new URL(`compilers/${file}`, document.baseURI).href;
}

/** Plain http has no caches, and a private window may refuse. The browser's own cache may still help. */
async function openCache(): Promise<Cache | undefined> {
  try {
    // The 1 is the version of what it holds. The service worker answers from it too.
    return await caches.open(`tiaoma compilers 1 ${addressOf()}`);
  } catch {
    return undefined;
  }
}

async function dropOldFiles(cache: Cache): Promise<void> {
  const current = Object.values(allFiles()).flatMap((files) => files.map(({ file }) => addressOf(file)));
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
}

async function fetchFile(
  { file, size }: Download,
  signal: AbortSignal,
  count: (bytes: number) => void,
): Promise<Blob> {
  const response = await fetch(addressOf(file), { signal });
  const type = response.headers.get('content-type') ?? '';
  // Some hosts answer every unknown address with their front page.
  if (response.status === 404 || (response.ok && type.startsWith('text/html')))
    throw new ToolError('missing');
  if (!response.ok || !response.body) throw new ToolError('download');
  const chunks: BlobPart[] = [];
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  const blob = new Blob(chunks, { type });
  // A host may minify a script, and a connection may end early with no error.
  if (blob.size !== size && !file.endsWith('.js')) throw new ToolError('download');
  return blob;
}

function sizeOf(files: Download[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

async function keptFiles(compiler: Compiler, cache: Cache | undefined): Promise<(Response | undefined)[]> {
  return Promise.all(
    allFiles()[compiler].map(({ file }) => cache?.match(addressOf(file)).catch(() => undefined)),
  );
}

/** How many bytes the next use must download. */
export async function bytesToFetch(compiler: Compiler): Promise<number> {
  const kept = await keptFiles(compiler, await openCache());
  return sizeOf(allFiles()[compiler].filter((_, index) => !kept[index]));
}

export function scriptAddress(compiler: Compiler, name: string): string {
  return addressOf(allFiles()[compiler].find((download) => download.name === name)?.file);
}

/** Each file is kept as it arrives, so that a second try need not begin again. */
export async function download(
  compiler: Compiler,
  signal: AbortSignal,
  progress: (done: number, total: number) => void,
): Promise<PackedFiles> {
  const cache = await openCache();
  const kept = await keptFiles(compiler, cache);
  const total = sizeOf(allFiles()[compiler].filter((_, index) => !kept[index]));
  let done = 0;
  const count = (bytes: number): void => {
    done += bytes;
    progress(done, total);
  };
  if (total > 0) count(0);
  if (total > 0 && cache) await dropOldFiles(cache).catch(() => {});
  const files: PackedFiles = {};
  for (const [index, wanted] of allFiles()[compiler].entries()) {
    const old = await kept[index]?.blob().catch(() => undefined);
    const blob =
      old ??
      (await fetchFile(wanted, signal, count).catch((error) => {
        throw error instanceof ToolError ? error : new ToolError('download');
      }));
    if (!old) await cache?.put(addressOf(wanted.file), new Response(blob)).catch(() => {});
    files[wanted.name] = blob;
  }
  return files;
}
