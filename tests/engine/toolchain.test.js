// Set-up's choice of tools, with nothing on PATH but fake programs.
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fromRoot, runCommand, scratchFolder } from './judge-support.js';

const scratch = scratchFolder();
const COMPILERS = pathToFileURL(fromRoot('scripts/toolchain/compilers.mjs')).href;

const NEW_COMPILER = 'exit 0';
const OLD_COMPILER = 'while read -r line; do case $line in *"<expected>"*) exit 1;; esac; done';
const CONDA = '/bin/mkdir -p "$4"';
const CONDA_ON_ARM = `case "$*" in *emscripten=*) exit 1;; esac; ${CONDA}`;
const GIT = '/bin/mkdir -p "$5"; echo "#!/bin/sh" > "$5/emsdk"; /bin/chmod +x "$5/emsdk"';

/** Each program is a shell script. `ask` calls a function of compilers.mjs in a new process. */
function machineWith(programs) {
  const folder = mkdtempSync(join(scratch, 'machine'));
  const log = join(folder, 'log');
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho ${name} >> "$LOG"\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: folder, TIAOMA_CACHE: join(folder, 'cache'), CXX: '', LOG: log };
  return {
    ask(name) {
      const code = `import(${JSON.stringify(COMPILERS)}).then((tools) => tools.${name}())
        .catch((error) => error.message).then((result) => console.log(JSON.stringify(result)))`;
      return JSON.parse(runCommand(process.execPath, ['-e', code], { env }).stdout);
    },
    calls: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []),
  };
}

test("a c++ that has <expected> is used, and conda's is not installed", () => {
  const machine = machineWith({ 'c++': NEW_COMPILER, micromamba: CONDA });
  expect(machine.ask('nativeCompiler')).toEqual([]);
  expect(machine.calls()).toEqual(['c++']);
});

test.each([{ 'c++': OLD_COMPILER }, {}])("an old or missing c++ gives way to conda's", (programs) => {
  expect(machineWith({ ...programs, micromamba: CONDA }).ask('nativeCompiler')).toEqual([
    expect.stringMatching(/^-DCMAKE_CXX_COMPILER=.*cache\/clangxx.*\/bin\/clang\+\+$/),
    expect.stringMatching(/^-DCMAKE_PREFIX_PATH=.*cache\/clangxx/),
  ]);
});

test.each(['nativeCompiler', 'testCompiler'])('with an old c++ and no conda, %s says what to do', (name) => {
  expect(machineWith({ 'c++': OLD_COMPILER }).ask(name)).toMatch(/std::expected\. Install/);
});

test('Emscripten comes from conda where it has one', () => {
  const machine = machineWith({ micromamba: CONDA, git: GIT });
  expect(machine.ask('emscripten').emcmake).toMatch(/cache\/emscripten-[\d.]+\/bin\/emcmake$/);
  expect(machine.calls()).not.toContain('git');
});

test('where conda has none it comes from the emsdk, and conda is not asked again', () => {
  const machine = machineWith({ micromamba: CONDA_ON_ARM, git: GIT });
  const first = machine.ask('emscripten');
  expect(first.emcmake).toMatch(/cache\/emsdk-[\d.]+\/upstream\/emscripten\/emcmake$/);
  expect(machine.ask('emscripten')).toEqual(first);
  expect(machine.calls()).toEqual(['micromamba', 'git']);
});
