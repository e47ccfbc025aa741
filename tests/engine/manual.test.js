// Runs the examples in the manual. The html ones are in tests/browser/manual.spec.js.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot, scratchFolder } from './judge-support.js';
import { blocksIn, pagesWith } from './manual.js';

const folder = scratchFolder();
mkdirSync(join(folder, 'node_modules'));
symlinkSync(fromRoot(''), join(folder, 'node_modules/tiaoma'));
symlinkSync(fromRoot('dist/package/cli.js'), join(folder, 'tiaoma'));
symlinkSync(fromRoot('build/native/bin/tiaoma-judge'), join(folder, 'tiaoma-judge'));
const env = { ...process.env, LC_ALL: 'C', PATH: folder + delimiter + process.env.PATH };
const run = (program, args) => execFileSync(program, args, { cwd: folder, env, encoding: 'utf8' });

test.each(pagesWith('js'))('each value after an arrow in %s is right', (page) => {
  const code = blocksIn(page, 'js').join('\n');
  const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'assert.deepStrictEqual($1, $2); checks++;');
  const start = code.includes('load()') ? '' : "const t = await (await import('tiaoma')).load();";
  writeFileSync(
    join(folder, 'page.mjs'),
    `import assert from 'node:assert'; let checks = 0; ${start}\n${checked}\nconsole.log(checks);`,
  );
  expect(Number(run(process.execPath, ['page.mjs']))).toBe(code.match(/→/g).length);
});

test.each(pagesWith('console'))('each command in %s prints what it shows', (page) => {
  for (const entry of blocksIn(page, 'console').join('').split(/^\$ /m).slice(1)) {
    const [, command, output] = /(.*?)\n(.*)/s.exec(entry);
    expect([command, run('sh', ['-c', command])]).toEqual([command, output]);
  }
});

test('the C++ example builds against the library', () => {
  const [code] = blocksIn('docs/programming.md', 'cpp');
  const [, compiler] = /^CMAKE_CXX_COMPILER:\w+=(.*)/m.exec(
    readFileSync(fromRoot('build/native/CMakeCache.txt'), 'utf8'),
  );
  writeFileSync(join(folder, 'example.cpp'), code);
  run(compiler, [
    '-std=c++2b',
    `-I${fromRoot('core')}`,
    'example.cpp',
    fromRoot('build/native/core/libtiaoma.a'),
    '-o',
    'example',
  ]);
  expect(run('./example', [])).toBe(/→ (.*\n)/.exec(code)[1]);
});
