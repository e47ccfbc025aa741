// `npm start`
import { buildAll } from './build/all.mjs';
import { serveSite } from './serve.mjs';
import { main } from './toolchain/shell.mjs';

await main(async () => {
  await buildAll(['native', 'wasm']);
  await serveSite();
});
