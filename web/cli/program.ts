// Runs a user's program once: no shell, a time limit and an output limit.
import { type ChildProcess, spawn } from 'node:child_process';
import { say, UsageError } from './command.ts';

export interface Program {
  /** The file to run, then its arguments. */
  argv: readonly string[];
  seconds: number;
  mebibytes: number;
}

export interface Run {
  /** `done` is exit status 0 within both limits. The others are named as their sentences are. */
  ending: 'done' | 'status' | 'signal' | 'hang' | 'flood';
  /** The status, the signal, or the limit that was passed. */
  detail: string | number;
  output: Buffer;
  /** The start of its standard error. */
  errors: Buffer;
  seconds: number;
}

const ERROR_BYTES = 4096;
// A process group lets a wrapper script be stopped together with what it started. Windows has none.
const GROUPS = process.platform !== 'win32';

function stop(child: ChildProcess): void {
  try {
    if (GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // It had ended already.
  }
}

/** In its own group the program no longer hears Ctrl-C, so it is stopped here. Returns the way to undo this. */
function stopWithUs(child: ChildProcess): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const undo = (): void => {
    for (const signal of signals) process.off(signal, pass);
  };
  const pass = (signal: NodeJS.Signals): void => {
    stop(child);
    undo();
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.on(signal, pass);
  return undo;
}

function whyNotRun(file: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'EACCES') return say('stress.not-executable');
  if (code !== 'ENOENT') return message;
  if (file.includes(' ')) return say('stress.missing.quoted');
  return say(/[\\/]/.test(file) ? 'stress.missing' : 'stress.missing.here', file);
}

function watch(child: ChildProcess, { seconds, mebibytes }: Program): Promise<Run> {
  const started = performance.now();
  const chunks: Buffer[] = [];
  let size = 0;
  let errors = Buffer.alloc(0);
  let verdict: Pick<Run, 'ending' | 'detail'> | undefined;
  const cutOff = (ending: Run['ending'], detail: number): void => {
    verdict ??= { ending, detail };
    stop(child);
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  const timer = setTimeout(() => cutOff('hang', seconds), seconds * 1000);
  child.stdout?.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mebibytes * 2 ** 20) cutOff('flood', mebibytes);
  });
  child.stderr?.on('data', (chunk: Buffer) => {
    if (errors.length < ERROR_BYTES) errors = Buffer.concat([errors, chunk]).subarray(0, ERROR_BYTES);
  });
  return new Promise<Run>((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (status, signal) => {
      verdict ??= signal
        ? { ending: 'signal', detail: signal }
        : { ending: status ? 'status' : 'done', detail: status ?? 0 };
      resolve({
        ...verdict,
        output: Buffer.concat(chunks),
        errors,
        seconds: (performance.now() - started) / 1000,
      });
    });
  }).finally(() => clearTimeout(timer));
}

export async function runProgram(program: Program, input: string): Promise<Run> {
  const [file = '', ...args] = program.argv;
  let undo: (() => void) | undefined;
  try {
    const child = spawn(file, args, { detached: GROUPS, windowsHide: true });
    undo = stopWithUs(child);
    // A program may end without reading all of its input; its output will tell whether that was a fault.
    child.stdin.on('error', () => {});
    child.stdin.end(input);
    return await watch(child, program);
  } catch (error) {
    throw new UsageError(say('stress.cannot-run', file, whyNotRun(file, error as NodeJS.ErrnoException)));
  } finally {
    undo?.();
  }
}
