// Finds or installs CMake, Emscripten and a native compiler.
import { delimiter, dirname, join } from 'node:path';
import { cached } from './cache.mjs';
import { conda, condaFolder } from './conda.mjs';
import { isAtLeast, outputOf, run, StepError, which } from './shell.mjs';
import { versions } from './versions.mjs';

/** @returns {{ program: string, generator: string[] }} */
export function cmake() {
  const own = which('cmake');
  if (own && isAtLeast(own, '3.21.0') && (which('ninja') || which('make'))) {
    return { program: own, generator: which('ninja') ? ['-GNinja'] : [] };
  }
  if (!conda) throw new StepError('Install CMake 3.21 or later with Ninja or Make, or install micromamba.');
  const bin = join(condaFolder({ cmake: versions.cmake, ninja: versions.ninja }), 'bin');
  return { program: join(bin, 'cmake'), generator: ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${bin}/ninja`] };
}

/** @returns {{ emcmake: string, env: NodeJS.ProcessEnv }} */
export function emscripten() {
  const own = which('emcmake');
  if (own && isAtLeast(which('emcc'), versions.emscripten)) return { emcmake: own, env: {} };
  return conda ? emscriptenFromConda() : emscriptenFromSdk();
}

/** The target and include flags that let another Clang tool read code written for Emscripten. */
export function emscriptenFlags() {
  const { emcmake, env } = emscripten();
  return outputOf(join(dirname(emcmake), 'em++'), ['--cflags'], env)
    .trim()
    .split(/\s+/);
}

function emscriptenFromConda() {
  const bin = join(condaFolder({ emscripten: versions.emscripten }), 'bin');
  const env = {
    PATH: bin + delimiter + process.env.PATH,
    EM_BINARYEN_ROOT: condaFolder({ binaryen: versions.binaryen }),
  };
  return { emcmake: join(bin, 'emcmake'), env };
}

function emscriptenFromSdk() {
  const folder = cached(`emsdk-${versions.emscripten}`, (target) => {
    const source = 'https://github.com/emscripten-core/emsdk.git';
    run('git', ['clone', '--depth=1', `--branch=${versions.emscripten}`, source, target]);
    run(join(target, 'emsdk'), ['install', versions.emscripten]);
    run(join(target, 'emsdk'), ['activate', versions.emscripten]);
  });
  const env = { EM_CONFIG: join(folder, '.emscripten') };
  return { emcmake: join(folder, 'upstream', 'emscripten', 'emcmake'), env };
}

/** CMake arguments that choose the native compiler: the machine's own where it has one. */
export function nativeCompiler() {
  if (process.env.CXX || which('c++')) return [];
  if (!conda) throw new StepError('Install a C++23 compiler (GCC 12 or Clang 17), or install micromamba.');
  return [`-DCMAKE_CXX_COMPILER=${join(checkingTools(), 'bin', 'clang++')}`];
}

/** CMake arguments for the C++ tests. conda-forge's Catch2 links only with conda-forge's C++ library. */
export function testCompiler() {
  if (!conda) return [`-DTIAOMA_CATCH2_VERSION=${versions.catch2}`];
  const folder = checkingTools();
  return [`-DCMAKE_CXX_COMPILER=${join(folder, 'bin', 'clang++')}`, `-DCMAKE_PREFIX_PATH=${folder}`];
}

/** @param {'clang-format' | 'clang-tidy'} name */
export function clangTool(name) {
  if (conda) return join(checkingTools(), 'bin', name);
  const major = versions.clang.split('.')[0];
  const own = [which(`${name}-${major}`), which(name)].find((path) => isAtLeast(path, `${major}.0.0`));
  if (!own) throw new StepError(`The lint needs ${name} ${major} on PATH, or micromamba.`);
  return own;
}

function checkingTools() {
  return condaFolder({ clangxx: versions.clang, 'clang-tools': versions.clang, catch2: versions.catch2 });
}
