// Runs a user's program once: no shell, a time limit and an output limit.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import type { Run } from '../jobs/stress-test.ts';
import { say, UsageError } from './command.ts';

export interface Program {
  /** The file to run, then its arguments. */
  argv: readonly string[];
  mebibytes: number;
}

export interface ProcessRun extends Run {
  /** For a crash, one of these two. */
  status?: number;
  signal?: string;
  output: Buffer;
  /** The start of its standard error. */
  errors: Buffer;
}

/** After it has exited, only something that it started can keep its output open. This long is for the pipe to empty. */
const DRAIN_MS = 200;
const ERROR_BYTES = 4096;
// A process group lets a wrapper script be stopped together with what it started. Windows has none.
const GROUPS = process.platform !== 'win32';

let running: ChildProcess | undefined;

/** With all that it started. In its own group the program does not hear Ctrl-C, so call this then too. */
export function stopProgram(): void {
  const pid = running?.pid;
  if (!pid) return;
  try {
    if (GROUPS) process.kill(-pid, 'SIGKILL');
    else if (running?.exitCode === null)
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } catch {
    // It had ended already.
  }
}

function whyNotRun(file: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'EACCES') return say('stress.not-executable');
  if (code !== 'ENOENT') return message;
  if (file.includes(' ')) return say('stress.missing.quoted');
  return say(/[\\/]/.test(file) ? 'stress.missing' : 'stress.missing.here', file);
}

function watch(child: ChildProcess, seconds: number, mebibytes: number): Promise<ProcessRun> {
  const started = performance.now();
  const chunks: Buffer[] = [];
  let size = 0;
  let errors = Buffer.alloc(0);
  let limit: 'hang' | 'flood' | undefined;
  const cutOff = (passed?: typeof limit): void => {
    limit ??= passed;
    stopProgram();
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  let timer = setTimeout(cutOff, seconds * 1000, 'hang');
  child.stdout?.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mebibytes * 2 ** 20) cutOff('flood');
  });
  child.stderr?.on('data', (chunk: Buffer) => {
    if (errors.length < ERROR_BYTES) errors = Buffer.concat([errors, chunk]).subarray(0, ERROR_BYTES);
  });
  child.on('exit', () => {
    clearTimeout(timer);
    // What is in the pipe is read in the same turn of the event loop as the timer, and before an immediate.
    timer = setTimeout(() => setImmediate(() => running === child && cutOff()), DRAIN_MS);
  });
  return new Promise<ProcessRun>((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (status, signal) =>
      resolve({
        ending: limit ?? (status || signal ? 'crash' : 'done'),
        status: status ?? undefined,
        signal: signal ?? undefined,
        output: Buffer.concat(chunks),
        errors,
        seconds: (performance.now() - started) / 1000,
      }),
    );
  }).finally(() => clearTimeout(timer));
}

export async function runProgram(program: Program, input: string, seconds: number): Promise<ProcessRun> {
  const [file = '', ...args] = program.argv;
  try {
    const child = spawn(file, args, { detached: GROUPS, windowsHide: true });
    running = child;
    // A program may end without reading all of its input; its output will tell whether that was a fault.
    child.stdin.on('error', () => {});
    child.stdin.end(input);
    return await watch(child, seconds, program.mebibytes);
  } catch (error) {
    throw new UsageError(say('stress.cannot-run', file, whyNotRun(file, error as NodeJS.ErrnoException)));
  } finally {
    stopProgram();
    running = undefined;
  }
}

/** Whether the executable or the script has this word in it. An interpreter is too large to count. */
export function mentions({ argv }: Program, word: string): boolean {
  const LARGEST = 4 * 2 ** 20;
  return argv.some((path) => {
    try {
      return /[./\\]/.test(path) && statSync(path).size < LARGEST && readFileSync(path).includes(word);
    } catch {
      return false;
    }
  });
}
