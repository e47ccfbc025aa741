// Finds or installs CMake, Emscripten and a native compiler.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { cached, isCached } from './cache.mjs';
import { conda, condaFolder } from './conda.mjs';
import { announce, isAtLeast, outputOf, run, StepError, which } from './shell.mjs';
import { versions } from './versions.mjs';

const emsdk = `emsdk-${versions.emscripten}`;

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
  if (!conda || isCached(emsdk)) return emscriptenFromSdk();
  try {
    return emscriptenFromConda();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    // conda-forge has none for some platforms, such as Linux on ARM.
    announce('conda could not install Emscripten, so the emsdk takes its place');
    return emscriptenFromSdk();
  }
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
  const folder = cached(emsdk, (target) => {
    const source = 'https://github.com/emscripten-core/emsdk.git';
    run('git', ['clone', '--depth=1', `--branch=${versions.emscripten}`, source, target]);
    run(join(target, 'emsdk'), ['install', versions.emscripten]);
    run(join(target, 'emsdk'), ['activate', versions.emscripten]);
  });
  const env = { EM_CONFIG: join(folder, '.emscripten') };
  return { emcmake: join(folder, 'upstream', 'emscripten', 'emcmake'), env };
}

/** No version number tells: Clang before 19 lacks it with GCC's library, and has it with its own. */
function hasExpected() {
  const input = '#include <expected>\nstd::expected<int, int> probe;\n';
  return spawnSync('c++', ['-std=c++2b', '-fsyntax-only', '-x', 'c++', '-'], { input }).status === 0;
}

/** CMake arguments that choose the native compiler: the machine's own where it will do. */
export function nativeCompiler() {
  if (process.env.CXX || hasExpected()) return [];
  if (!conda) {
    throw new StepError(
      'No c++ on PATH has std::expected. Install GCC 12 or Clang 19 or later and name it in CXX, or install micromamba.',
    );
  }
  return condaCompiler();
}

/** CMake arguments for the C++ tests. conda-forge's Catch2 links only with conda-forge's C++ library. */
export function testCompiler() {
  return conda ? condaCompiler() : [...nativeCompiler(), `-DTIAOMA_CATCH2_VERSION=${versions.catch2}`];
}

/** It reads conda's headers, so CMake must find conda's libraries too, such as iconv. */
function condaCompiler() {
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
