// A static host on loopback, for `npm start` and the browser tests.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { root } from './toolchain/shell.mjs';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.json': 'application/json',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
};

/** Without its leading slash a path could climb out of the folder. @param {string} url */
function pathOf(url) {
  const path = url.replace(/\?.*/, '');
  return normalize(`/${path.endsWith('/') ? `${path}index.html` : path}`);
}

/**
 * Like GitHub Pages, it answers an unknown path with 404.html. It holds back the service worker unless asked,
 * since that would outlive the server and answer for whatever next uses the port.
 * @param {string} folder @param {string} url
 */
export async function lookUp(folder, url, { serviceWorker = false } = {}) {
  const path = pathOf(url);
  const isHeldBack = path === '/service-worker.js' && !serviceWorker;
  const body = !isHeldBack && (await readFile(join(folder, path)).catch(() => undefined));
  if (body) return { status: 200, type: TYPES[extname(path)] ?? 'application/octet-stream', body };
  return { status: 404, type: 'text/html', body: await readFile(join(folder, '404.html')).catch(() => '') };
}

/** Takes any free port if that one is in use. @param {string} folder @param {number} port @returns {Promise<string>} */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const { status, type, body } = await lookUp(folder, request.url ?? '/');
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
  });
  return new Promise((resolve) => {
    server.once('error', () => server.listen(0, '127.0.0.1'));
    server.listen(port, '127.0.0.1', () => {
      resolve(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`);
    });
  });
}

export async function serveSite() {
  const address = await serve(join(root, 'dist/site'), Number(process.env.PORT ?? 4173));
  console.log(`\nTiaoma is at ${address}  (Ctrl+C stops it)`);
}
