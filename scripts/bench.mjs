// `npm run bench [-- PART…]` prints Markdown tables on stdout. The benchmark itself is in tests/bench/.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildAll } from './build/all.mjs';
import { configure } from './build/cpp.mjs';
import { cmake } from './toolchain/compilers.mjs';
import { announce, main, root, run, StepError, which } from './toolchain/shell.mjs';

function buildBaselines() {
  announce('Compiling the baselines');
  run(cmake().program, ['--build', 'build/wasm', '--target', 'textbook'], configure('wasm'));
  const compiler = process.env.CC ?? which('cc');
  if (!compiler) throw new StepError("The judge's baseline is in C. Install a C compiler, or set CC.");
  mkdirSync(join(root, 'build/bench'), { recursive: true });
  run(compiler, ['-O3', 'tests/bench/textbook_judge.c', '-o', 'build/bench/textbook-judge']);
}

await main(async () => {
  await buildAll(['native', 'wasm']);
  buildBaselines();
  announce('Measuring, for about ten minutes');
  const args = ['tests/bench/main.js', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status ?? 1;
});
