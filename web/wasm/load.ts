// Starts a WebAssembly module, turns the problems that it returns into errors, and replaces it after a trap.
import { TiaomaError } from './error.ts';
import { problem, restartError, toError } from './problems.ts';
import type { Problem } from './types.ts';

type Functions = Record<string, (...args: unknown[]) => unknown>;

/** A download that is under way. */
export interface Download {
  /** From 0 to 1. */
  share: number;
  /** Drops the connection, which may have stalled, and begins again. */
  restart(): void;
}

export type DownloadListener = (download: Download) => void;

/** One built module, as scripts/build/modules.mjs provides it. */
export interface ModuleFiles {
  /** The wasm is inside the script (unpack.ts) or beside it (download.ts). A build carries only its own way. */
  read(listen: DownloadListener): Promise<Uint8Array<ArrayBuffer>>;
  glue(hooks: { instantiate(imports: WebAssembly.Imports): Promise<unknown> }): Promise<unknown>;
  /** A larger module that can take this one's place. */
  rest?(): Promise<ModuleFiles>;
}

/** Makes a new instance of one module. */
type Starter = () => Promise<Functions>;

function instantiate({ glue }: ModuleFiles, bytes: BufferSource): Promise<Functions> {
  // Read here, where a browser that has it turned off throws to the caller, and not inside the glue.
  const wasm = WebAssembly;
  return new Promise((resolve, reject) => {
    const start = (imports: WebAssembly.Imports): Promise<unknown> =>
      new Promise((started) => wasm.instantiate(bytes, imports).then(started, reject));
    glue({ instantiate: start }).then((functions) => resolve(functions as Functions), reject);
  });
}

async function starterOf(files: ModuleFiles, listen: DownloadListener = () => {}): Promise<Starter> {
  const bytes = await files.read(listen);
  return () => instantiate(files, bytes);
}

function loadFailed(cause: unknown): never {
  throw cause instanceof TiaomaError ? cause : Object.assign(toError(problem('load-failed')), { cause });
}

/**
 * A trap leaves the wasm's memory in doubt. JavaScript owns all data, so it can carry on with a new instance.
 * Until that is there, every call throws a `restartError`.
 */
export class WasmModule<Bindings> {
  readonly calls = {} as Bindings;
  /** The data that this instance holds between calls, by its kind. A new instance holds none. */
  held: Record<string, object | undefined> = {};
  private instance?: Functions;
  private restarting?: Promise<void>;
  private restarts = 0;
  private growing?: Promise<void>;

  constructor(
    instance: Functions,
    private start: Starter,
    private rest?: ModuleFiles['rest'],
  ) {
    this.use(instance);
  }

  /** Whether every call is there. */
  get isWhole(): boolean {
    return !this.rest;
  }

  /** Resolves once it is whole. After a failure it tries again. */
  loadRest(): Promise<void> {
    this.growing ??= this.grow().catch((cause) => {
      this.growing = undefined;
      return loadFailed(cause);
    });
    return this.growing;
  }

  /** Resolves once calls can be made. */
  async ready(): Promise<void> {
    if (this.instance) return;
    this.restarting ??= this.restart().finally(() => {
      this.restarting = undefined;
    });
    return this.restarting;
  }

  private use(instance: Functions): void {
    this.instance = instance;
    this.held = {};
    const calls = Object.keys(instance).map((name) => [name, (...args: unknown[]) => this.call(name, args)]);
    Object.assign(this.calls as object, Object.fromEntries(calls));
  }

  private async grow(): Promise<void> {
    if (!this.rest) return;
    const start = await starterOf(await this.rest());
    this.use(await start());
    this.start = start;
    this.rest = undefined;
  }

  private async restart(): Promise<void> {
    // The wait grows, so that a puzzle which traps every time leaves the page free to be edited.
    await new Promise((resolve) => setTimeout(resolve, Math.min(this.restarts++, 10) * 300));
    const instance = await this.start().catch(loadFailed);
    this.instance ??= instance;
  }

  private call(name: string, args: unknown[]): unknown {
    let result: unknown;
    try {
      result = this.instance?.[name]?.(...args);
    } catch (trap) {
      console.error(trap);
      this.instance = undefined;
      this.held = {};
    }
    if (!this.instance) throw restartError(this.ready());
    const failure = (result as { error?: Problem } | undefined)?.error;
    if (failure) throw toError(failure);
    return result;
  }
}

/** Shares one load among all callers, who also wait out a restart. A load that failed is tried again. */
export function loader<Bindings, Wrapper>(
  files: ModuleFiles,
  wrap: (module: WasmModule<Bindings>) => Wrapper,
): (listen?: DownloadListener) => Promise<Wrapper> {
  const listeners = new Set<DownloadListener | undefined>();
  const report: DownloadListener = (download) => {
    for (const listen of listeners) listen?.(download);
  };
  let loading: Promise<[WasmModule<Bindings>, Wrapper]> | undefined;
  const load = async (): Promise<[WasmModule<Bindings>, Wrapper]> => {
    const start = await starterOf(files, report);
    const module = new WasmModule<Bindings>(await start(), start, files.rest);
    return [module, wrap(module)];
  };
  return async (listen) => {
    listeners.add(listen);
    loading ??= load().catch((cause) => {
      loading = undefined;
      return loadFailed(cause);
    });
    const [module, wrapper] = await loading.finally(() => listeners.delete(listen));
    await module.ready();
    return wrapper;
  };
}
