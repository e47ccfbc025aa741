// `npm start`
import { join } from 'node:path';
import { buildAll } from './build/all.mjs';
import { serve } from './serve.mjs';
import { main, root } from './toolchain/shell.mjs';

await main(async () => {
  await buildAll(['native', 'wasm']);
  const address = await serve(join(root, 'dist/site'), Number(process.env.PORT ?? 4173));
  console.log(`\nTiaoma is at ${address}  (Ctrl+C stops it)`);
});
