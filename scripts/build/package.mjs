// The npm package's entry points and types.
import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runPackage } from '../toolchain/shell.mjs';
import { bundle } from './bundle.mjs';
import { fullNotices } from './licenses.mjs';

/** The element must be built already. */
export async function buildPackage() {
  const { metafile } = await bundle('inside', {
    entryPoints: { index: 'web/api/index.ts', cli: 'web/cli/main.ts' },
    outdir: 'dist/package',
    splitting: true,
    external: ['node:*'],
    // For the command, which only Node runs.
    supported: { 'top-level-await': true },
    chunkNames: 'shared-[hash]',
    footer: { js: '/*! licenses.txt */' },
  });
  // element.js carries its own.
  writeFileSync(join(root, 'dist/package/licenses.txt'), fullNotices([metafile]));
  copyFileSync(join(root, 'dist/tiaoma-board.js'), join(root, 'dist/package/element.js'));
  chmodSync(join(root, 'dist/package/cli.js'), 0o755);
  runPackage('tsc', ['--project', 'tsconfig.types.json']);
}
