// The page's end of the compilers: turns a source into something that can be run again and again.
import {
  type BuildListener,
  type Built,
  type Fault,
  type Note,
  type ProgramRun,
  type RunLanguage,
  type Toolchain,
  ToolError,
} from '../../../state/program.ts';
import type { ClangCalls } from './clang/worker.ts';
import { bytesToFetch, type Compiler, download, scriptAddress } from './downloads.ts';
import type { Calls, PackedFiles } from './protocol.ts';
import type { PythonCalls } from './python/worker.ts';
import type { WasiCalls } from './wasi-worker.ts';

/** Python stops itself at its time limit. This much later, it has failed to. */
const PYTHON_GRACE_SECONDS = 1.5;
/** No honest program keeps the compiler this long, even on a phone. */
const COMPILE_SECONDS = 120;

/** A worker that takes one call at a time. */
class CallWorker<Table extends Calls> {
  isAlive = true;
  private readonly worker: Worker;
  private abandon?: () => void;

  constructor(compiler: Compiler, script: string) {
    // compat: `build` turns away Firefox before 113, and in 113 the worker's error leads to the exchange.
    this.worker = new Worker(scriptAddress(compiler, script), { type: 'module' });
  }

  get isBusy(): boolean {
    return !!this.abandon;
  }

  call<Name extends keyof Table>(
    name: Name,
    ...args: Parameters<Table[Name]>
  ): Promise<Awaited<ReturnType<Table[Name]>>> {
    return new Promise<Awaited<ReturnType<Table[Name]>>>((resolve, reject) => {
      this.abandon = () => reject(new ToolError('failed'));
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.stop();
      };
      this.worker.onmessage = ({ data }) => ('error' in data ? this.stop() : resolve(data.value));
      if (this.isAlive) this.worker.postMessage([name, ...args]);
      else this.abandon();
    }).finally(() => {
      this.abandon = undefined;
    });
  }

  /** Gives nothing, and ends the worker, if the call takes longer. */
  async within<Value>(seconds: number, call: Promise<Value>): Promise<Value | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), seconds * 1000);
    });
    const value = await Promise.race([call, late]).finally(() => clearTimeout(timer));
    if (value === undefined) this.stop();
    return value;
  }

  stop(): void {
    this.isAlive = false;
    this.worker.terminate();
    this.abandon?.();
  }
}

function hung(seconds: number): ProgramRun {
  return { ending: 'hang', output: '', errors: '', files: [], seconds };
}

function compilerFor(language: RunLanguage): Compiler {
  return language === 'python' ? 'python' : 'clang';
}

export class PageToolchain implements Toolchain {
  private readonly files: Partial<Record<Compiler, PackedFiles>> = {};
  private clang?: CallWorker<ClangCalls>;
  private wasi?: CallWorker<WasiCalls>;
  private python?: CallWorker<PythonCalls>;

  async bytesToFetch(language: RunLanguage): Promise<number> {
    return this.files[compilerFor(language)] ? 0 : bytesToFetch(compilerFor(language));
  }

  async build(
    source: string,
    languages: RunLanguage[],
    signal: AbortSignal,
    listen: BuildListener,
  ): Promise<Built> {
    // A browser without it is also too old for the compilers' wasm, and is spared the download.
    if (!('DecompressionStream' in self)) throw new ToolError('unsupported');
    const compiler = compilerFor(languages[0] as RunLanguage);
    const files = this.files[compiler] ?? (await download(compiler, signal, listen.downloading));
    this.files[compiler] = files;
    if (signal.aborted) throw new ToolError('failed');
    listen.compiling();
    return compiler === 'python'
      ? this.preparePython(source, files)
      : this.compile(source, languages as ('c' | 'cpp')[], files);
  }

  /** An idle Clang stays, since no program has run in it. */
  stop(): void {
    if (this.clang?.isBusy) this.clang.stop();
    this.wasi?.stop();
    this.python?.stop();
  }

  /** The first dialect that takes the program; if none does, the errors are the first one's. */
  private async compile(source: string, dialects: ('c' | 'cpp')[], files: PackedFiles): Promise<Built> {
    if (!this.clang?.isAlive) {
      this.clang = new CallWorker('clang', 'clang-worker');
      await this.clang.call('load', files);
    }
    const { clang } = this;
    let refused: Built | undefined;
    for (const language of dialects) {
      const compiled = await clang.within(COMPILE_SECONDS, clang.call('compile', source, language));
      if (!compiled) throw new ToolError('failed');
      const { wasm, diagnostics, clashes } = compiled;
      const notes: Note[] = clashes.length > 0 ? [['clash', clashes.join(', ')]] : [];
      refused ??= { language, diagnostics, notes: [] };
      if (!wasm) continue;
      const locate = (fault: Fault): Promise<Fault> => clang.call('locate', fault);
      return {
        language,
        diagnostics,
        notes,
        program: { run: (input, seconds) => this.runWasm(wasm, input, seconds), locate },
      };
    }
    return refused as Built;
  }

  private async runWasm(wasm: Uint8Array, input: string, seconds: number): Promise<ProgramRun> {
    if (!this.wasi?.isAlive) {
      this.wasi = new CallWorker('clang', 'wasi-worker');
      await this.wasi.call('load', wasm as Uint8Array<ArrayBuffer>);
    }
    return (await this.wasi.within(seconds, this.wasi.call('run', input))) ?? hung(seconds);
  }

  /** Each check has an interpreter of its own, so that nothing that one program does reaches the next. */
  private async preparePython(source: string, files: PackedFiles): Promise<Built> {
    const start = async (): Promise<[CallWorker<PythonCalls>, Built['diagnostics']]> => {
      const worker = new CallWorker<PythonCalls>('python', 'python-worker');
      this.python = worker;
      await worker.call('load', files);
      return [worker, await worker.call('prepare', source)];
    };
    const run = async (input: string, seconds: number): Promise<ProgramRun> => {
      const [worker] = this.python?.isAlive ? [this.python] : await start();
      const ran = await worker.within(seconds + PYTHON_GRACE_SECONDS, worker.call('run', input, seconds));
      if (ran?.needsRestart) worker.stop();
      return ran ?? hung(seconds);
    };
    const [, diagnostics] = await start();
    const program = { run, locate: async (fault: Fault): Promise<Fault> => fault };
    return {
      language: 'python',
      diagnostics,
      notes: [],
      program: diagnostics.length > 0 ? undefined : program,
    };
  }
}
