// QuickJS in wasm, through its C interface. All of its state is in its memory, so putting that back undoes a run
// however it ended. Nothing is ever freed for that reason, and the package's wrappers, which count handles, are not used.
import createModule from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';
import type { WasmFunction } from '../fresh-stack.ts';
import { FUEL } from '../meter.js';
import { MEMORY_BYTES } from '../sandbox.ts';
import { I32, I64 } from './interpreter-patch.js';
import { asWasmFunction, type PatchedExports, withFreshStacks } from './stacks.ts';

const PAGE_BYTES = 2 ** 16;
/** It takes the place of the stack that the module was linked with. */
const STACK_BYTES = 96 * 2 ** 20;
const LINKED_STACK_BYTES = 5 * 2 ** 20;
const FIRST_BYTES = STACK_BYTES + 16 * 2 ** 20;
const FLAGS = { module: 1, compileOnly: 32 };
/** JSHostPromiseRejectionTracker: the context, the promise, its reason, whether it is now handled, and a pointer. */
const TRACKER = { params: [I32, I64, I64, I32, I32], results: [] };
/** A JSRuntime is no larger. */
const RUNTIME_WORDS = 128;

/** Emscripten's module. A value of JavaScript is a pointer here. */
type Library = Record<`_${string}`, (...args: number[]) => number> & {
  callbacks: object;
  UTF8ToString(address: number): string;
};

/** All that a script can reach. */
export interface Outside {
  /** Behind the global function `__host`. */
  host(...args: string[]): string | undefined;
  moduleSource(name: string): string;
}

/** What a script throws. */
export interface Thrown {
  name?: string;
  message?: string;
  stack?: string;
}

export class QuickJS {
  readonly fuel: WebAssembly.Global<'i64'>;
  private readonly runtime: number;
  private readonly context: number;
  private readonly call: ReturnType<typeof withFreshStacks>;
  /** From the end of the variables to the top of the stack, memory holds nothing between runs. */
  private readonly idle: [from: number, to: number];
  /** The reason of each promise that is rejected and has no handler. */
  private readonly rejections = new Map<bigint, number>();
  private refusesImports = false;

  static async start(wasm: ArrayBuffer, outside: Outside): Promise<QuickJS> {
    const maximum = (STACK_BYTES + MEMORY_BYTES) / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: FIRST_BYTES / PAGE_BYTES, maximum });
    const module = await WebAssembly.compile(wasm);
    let exports: unknown;
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: unknown) => void): void => {
      const instance = new WebAssembly.Instance(module, imports);
      exports = instance.exports;
      done(instance);
    };
    const create = createModule as unknown as (settings: object) => Promise<Library>;
    const library = await create({ wasmMemory, instantiateWasm });
    return new QuickJS(library, exports as QuickJS['wasm'], wasmMemory, outside);
  }

  private constructor(
    private readonly library: Library,
    private readonly wasm: PatchedExports & { [FUEL]: WebAssembly.Global<'i64'> },
    private readonly memory: WebAssembly.Memory,
    outside: Outside,
  ) {
    this.fuel = wasm[FUEL];
    this.idle = [
      wasm.stackPointer.value - LINKED_STACK_BYTES,
      (this.allocate(STACK_BYTES) + STACK_BYTES) & ~15,
    ];
    wasm.stackPointer.value = this.idle[1];
    this.call = withFreshStacks(wasm);
    this.runtime = this.c('NewRuntime');
    this.context = this.c('NewContext', this.runtime, 0);
    this.connect(outside);
    this.trackRejections();
  }

  /** Wasm memory never shrinks. */
  get grownBytes(): number {
    return this.memory.buffer.byteLength - FIRST_BYTES;
  }

  /** Returns what puts everything back as it is now. Memory must not yet have been put back. */
  snapshot(): () => void {
    const [from, to] = this.idle;
    const words = new Int32Array(this.memory.buffer);
    // The allocator writes the size of the free space just after all that is in use.
    let end = words.length;
    while (words[end - 1] === 0) end--;
    const [variables, heap] = [words.slice(0, from / 4), words.slice(to / 4, end)];
    const fuel = this.fuel.value;
    return () => {
      const now = new Int32Array(this.memory.buffer);
      now.set(variables);
      now.set(heap, to / 4);
      this.wasm.stackPointer.value = to;
      this.fuel.value = fuel;
      this.rejections.clear();
    };
  }

  /** A deeper call throws. */
  limitStack(bytes: number): void {
    this.c('RuntimeSetMaxStackSize', this.runtime, bytes);
  }

  syntaxError(code: string, file: string, isModule: boolean): Thrown | undefined {
    const compile = (text: string, flags: number): Thrown | undefined =>
      this.thrownBy(this.c('Eval', ...this.evalArguments(text, file), FLAGS.compileOnly | flags));
    if (!isModule) return compile(code, 0);
    // The package reads stray memory after it has only compiled a module. So that is made to fail at the first import,
    // which is looked up once the whole module has been read.
    this.refusesImports = true;
    const thrown = compile(`${code}\n;import 'end';`, FLAGS.module);
    this.refusesImports = false;
    return thrown?.stack?.includes(file) ? thrown : undefined;
  }

  /** Runs a script, and then the jobs that promises have queued. Returns what nothing caught. */
  async run(code: string, file: string): Promise<Thrown | undefined> {
    const deep = (name: string, ...args: number[]) =>
      this.call(this.library[`_QTS_${name}`] as WasmFunction, ...args) as Promise<number>;
    const thrown = this.thrownBy(await deep('Eval', ...this.evalArguments(code, file), 0));
    if (thrown) return thrown;
    await deep('ExecutePendingJob', this.runtime, -1, this.allocate(4));
    const [reason] = this.rejections.values();
    return reason === undefined ? undefined : this.described(reason);
  }

  private c(name: string, ...args: number[]): number {
    return (this.library[`_QTS_${name}`] as Library['_malloc'])(...args);
  }

  private allocate(bytes: number): number {
    const address = this.library._malloc?.(bytes);
    if (!address) throw new RangeError('out of memory');
    return address;
  }

  /** Its address and its length. */
  private cString(text: string): [number, number] {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.allocate(bytes.length);
    new Uint8Array(this.memory.buffer).set(bytes, address);
    return [address, bytes.length - 1];
  }

  private newString(text: string): number {
    return this.c('NewString', this.context, this.cString(text)[0]);
  }

  /** This one is freed, since a program may print a million times. */
  private textOf(value: number): string {
    const address = this.c('GetString', this.context, value);
    const text = this.library.UTF8ToString(address);
    this.c('FreeCString', this.context, address);
    return text;
  }

  private evalArguments(code: string, file: string): number[] {
    return [this.context, ...this.cString(code), this.cString(file)[0], 0];
  }

  private thrownBy(result: number): Thrown | undefined {
    if (!result) throw new RangeError('out of memory');
    const error = this.c('ResolveException', this.context, result);
    return error ? this.described(error) : undefined;
  }

  /** Anything may be thrown, and what is no Error has only a message. */
  private described(error: number): Thrown {
    const dump = this.library.UTF8ToString(this.c('Dump', this.context, error));
    const thrown = dump.startsWith('{') && JSON.parse(dump);
    return typeof thrown.stack === 'string' ? thrown : { message: dump };
  }

  private connect({ host, moduleSource }: Outside): void {
    const { context } = this;
    this.library.callbacks = {
      callFunction: (_: unknown, _context: number, _this: number, count: number, values: number) => {
        const argument = (index: number) => this.textOf(this.c('ArgvGetJSValueConstPointer', values, index));
        const reply = host(...Array.from({ length: count }, (_, index) => argument(index)));
        return reply === undefined ? 0 : this.newString(reply);
      },
      loadModuleSource: (_: unknown, _runtime: number, _context: number, name: string) =>
        this.cString(this.refusesImports ? '(' : moduleSource(name))[0],
      freeHostRef: () => {},
    };
    const hostFunction = this.c('NewFunction', context, this.cString('host')[0], 0, 0, 1);
    this.c('SetProp', context, this.c('GetGlobalObject', context), this.newString('__host'), hostFunction);
    this.c('RuntimeEnableModuleLoader', this.runtime, 0);
  }

  /**
   * An error in an async function ends a program in Node. The package leaves out JS_SetHostPromiseRejectionTracker, so
   * the field is set here: it stands two words after the one that enabling interrupts changes.
   */
  private trackRejections(): void {
    const fields = new Int32Array(this.memory.buffer, this.runtime, RUNTIME_WORDS);
    const before = fields.slice();
    this.c('RuntimeEnableInterruptHandler', this.runtime);
    const handler = fields.findIndex((word, index) => word !== before[index]);
    this.c('RuntimeDisableInterruptHandler', this.runtime);
    const held = (value: bigint): number => {
      const address = this.allocate(8);
      new DataView(this.memory.buffer).setBigInt64(address, value, true);
      return this.c('DupValuePointer', this.context, address);
    };
    const track = (_: number, promise: bigint, reason: bigint, isHandled: number): void => {
      if (isHandled) return void this.rejections.delete(promise);
      // So that no later promise has its address.
      held(promise);
      this.rejections.set(promise, held(reason));
    };
    fields[handler + 2] = this.wasm.table.grow(1);
    this.wasm.table.set(fields[handler + 2] as number, asWasmFunction(TRACKER, track));
  }
}
