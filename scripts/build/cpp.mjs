// Builds the CMake presets.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { cmake, emscripten, nativeCompiler, testCompiler } from '../toolchain/compilers.mjs';
import { announce, root, run } from '../toolchain/shell.mjs';

/** @typedef {'native' | 'tests' | 'wasm'} Preset */

/** @param {Preset | 'lint'} preset @returns {{ command: string[], env: NodeJS.ProcessEnv }} */
function configuration(preset) {
  const { program, generator } = cmake();
  const command = [program, '--preset', preset, ...generator];
  if (preset === 'native') return { command: [...command, ...nativeCompiler()], env: {} };
  if (preset !== 'wasm') return { command: [...command, ...testCompiler()], env: {} };
  const { emcmake, env } = emscripten();
  return { command: [emcmake, ...command], env };
}

/**
 * Starts afresh when the tools have changed, since CMake cannot switch compiler.
 * @param {Preset | 'lint'} preset
 */
export function configure(preset) {
  const { command, env } = configuration(preset);
  const folder = join(root, 'build', preset);
  const stamp = join(folder, 'configured-with.txt');
  const [program = '', ...args] = command;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') !== command.join('\n')) {
    rmSync(folder, { recursive: true });
  }
  mkdirSync(folder, { recursive: true });
  run(program, [...args, '--log-level=WARNING'], env);
  writeFileSync(stamp, command.join('\n'));
  return env;
}

const titles = {
  native: 'Compiling tiaoma-judge',
  tests: 'Compiling the C++ tests with ASan and UBSan',
  wasm: "Compiling the WebAssembly (the first link also builds Emscripten's libraries, for some minutes)",
};

/** @param {Preset} preset */
export function buildCpp(preset, target = 'all') {
  announce(titles[preset]);
  const env = configure(preset);
  const jobs = String(availableParallelism());
  run(cmake().program, ['--build', join('build', preset), '--target', target, '-j', jobs], env);
}
