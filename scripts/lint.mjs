// `npm run lint [-- FILE…]` checks everything, or runs clang-tidy on those files only.
// `npm run format` rewrites the layout.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { configure } from './build/cpp.mjs';
import { clangTool, emscriptenFlags } from './toolchain/compilers.mjs';
import { installPackages } from './toolchain/packages.mjs';
import { announce, main, outputOf, root, run, runPackage, StepError } from './toolchain/shell.mjs';

function cppFiles() {
  const listed = outputOf('git', [
    'ls-files',
    '--cached',
    '--others',
    '--exclude-standard',
    '*.cpp',
    '*.hpp',
  ]);
  const files = listed.split('\n').filter((file) => file && existsSync(join(root, file)));
  if (files.length === 0) throw new StepError('git lists no C++ files. The lint needs a git checkout.');
  return files;
}

/** @param {string[]} args @returns {Promise<boolean>} whether the file is clean */
function tidyFile(args) {
  return new Promise((resolve) => {
    execFile(clangTool('clang-tidy'), ['--quiet', ...args], { cwd: root }, (error, stdout, stderr) => {
      if (error) console.error(stdout || stderr);
      resolve(!error);
    });
  });
}

/** @param {string[]} files */
async function tidy(files) {
  configure('tests');
  const forWasm = ['--', '-std=c++23', '-Icore', '-Iwasm', ...emscriptenFlags()];
  const queue = files.map((file) =>
    file.startsWith('wasm/') ? [file, ...forWasm] : [file, '-p', 'build/tests'],
  );
  let failed = 0;
  const work = async () => {
    for (let args = queue.pop(); args; args = queue.pop()) {
      if (!(await tidyFile(args))) failed += 1;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed > 0) throw new StepError(`clang-tidy found faults in ${failed} of ${files.length} files.`);
}

await main(async () => {
  const args = process.argv.slice(2);
  installPackages();
  if (args[0] === '--fix') {
    run(clangTool('clang-format'), ['-i', ...cppFiles()]);
    return runPackage('biome', ['check', '--write']);
  }
  announce('clang-format, Biome and tsc');
  run(clangTool('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  runPackage('biome', ['check', '--error-on-warnings']);
  runPackage('tsc', ['--project', 'tsconfig.json']);
  announce('clang-tidy');
  await tidy((args.length > 0 ? args : cppFiles()).filter((file) => file.endsWith('.cpp')));
});
