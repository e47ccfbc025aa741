// `npm run lint [-- FILE…]` checks everything, or runs clang-tidy on those files only.
// `npm run format` rewrites the layout.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { configure } from './build/cpp.mjs';
import { layerFaults } from './layers.mjs';
import { clangTool, emscriptenFlags } from './toolchain/compilers.mjs';
import { installPackages } from './toolchain/packages.mjs';
import {
  announce,
  inParallel,
  main,
  outputOf,
  root,
  run,
  runPackage,
  StepError,
} from './toolchain/shell.mjs';

/** @param {string[]} patterns */
function filesLike(...patterns) {
  const listed = outputOf('git', ['ls-files', '--cached', '--others', '--exclude-standard', ...patterns]);
  const files = listed.split('\n').filter((file) => file && existsSync(join(root, file)));
  if (files.length === 0) throw new StepError('git lists no source files. The lint needs a git checkout.');
  return files;
}

function cppFiles() {
  return filesLike('*.cpp', '*.hpp', '*.c');
}

function checkLayers() {
  const files = filesLike('core/*pp', 'web/*.ts', 'web/*.css');
  const faults = files.flatMap((file) => layerFaults(file, readFileSync(join(root, file), 'utf8')));
  if (faults.length > 0) throw new StepError(faults.join('\n  '));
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
  const failed = await inParallel(queue, tidyFile);
  if (failed > 0) throw new StepError(`clang-tidy found faults in ${failed} of ${files.length} files.`);
}

await main(async () => {
  const args = process.argv.slice(2);
  installPackages();
  if (args[0] === '--fix') {
    run(clangTool('clang-format'), ['-i', ...cppFiles()]);
    return runPackage('biome', ['check', '--write']);
  }
  announce('Dependencies, clang-format, Biome and tsc');
  checkLayers();
  run(clangTool('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  runPackage('biome', ['check', '--error-on-warnings']);
  runPackage('tsc', ['--project', 'tsconfig.json']);
  announce('clang-tidy');
  await tidy((args.length > 0 ? args : cppFiles()).filter((file) => file.endsWith('.cpp')));
});
