// An engine of its own, with a view of its wasm, which the package neither offers nor shares.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Only another copy of the package gets another engine. */
async function importCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'tiaoma-'));
  try {
    cpSync(new URL('../../dist/package', import.meta.url), folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    return await import(pathToFileURL(join(folder, 'index.js')).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function freshEngine() {
  const { load } = await importCopy();
  const { instantiate } = WebAssembly;
  const seen = {};
  WebAssembly.instantiate = async (bytes, imports) => {
    const started = await instantiate(bytes, imports);
    // Node starts a module of its own, already compiled, for its HTTP parser.
    if (bytes instanceof WebAssembly.Module) return started;
    seen.memory = Object.values(started.instance.exports).find((item) => item instanceof WebAssembly.Memory);
    return started;
  };
  try {
    return { t: await load(), ...seen };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
