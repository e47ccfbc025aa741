// The npm package's entry points and types.
import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runPackage } from '../toolchain/shell.mjs';
import { bundle } from './bundle.mjs';

/** The element must be built already. */
export async function buildPackage() {
  await bundle('inside', {
    entryPoints: { index: 'web/api/index.ts', cli: 'web/cli/main.ts' },
    outdir: 'dist/package',
    splitting: true,
    conditions: ['simd'],
    external: ['node:*'],
    chunkNames: 'shared-[hash]',
  });
  copyFileSync(join(root, 'dist/tiaoma-board.js'), join(root, 'dist/package/element.js'));
  chmodSync(join(root, 'dist/package/cli.js'), 0o755);
  runPackage('tsc', ['--project', 'tsconfig.types.json']);
}
