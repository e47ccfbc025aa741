// dist/site/, dist/tiaoma-board.js and dist/tiaoma.html.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { bundle } from './bundle.mjs';
import { standalone } from './scripts.mjs';
import { minifiedCss } from './styles.mjs';

const pages = join(root, 'web/site/pages');
const styles = 'web/site/styles/site.css';

/** @param {string} path @param {string} text */
function write(path, text) {
  writeFileSync(join(root, 'dist', path), text);
}

/** @param {string} head @param {string} script */
function indexPage(head, script) {
  return readFileSync(join(pages, 'index.html'), 'utf8')
    .replace('<!-- head -->', () => head)
    .replace('<!-- script -->', () => script);
}

/**
 * Bundles into the site's assets under hashed names. Returns the entry's file, then those it needs to start.
 * @param {string} entry @param {Record<string, string>} [define]
 */
async function asset(entry, define = {}) {
  const { metafile } = await bundle('beside', {
    minify: true,
    entryPoints: [entry],
    outdir: 'dist/site/assets',
    entryNames: '[name]-[hash]',
    splitting: true,
    metafile: true,
    charset: 'utf8',
    define,
  });
  const outputs = metafile?.outputs ?? {};
  const needed = new Set(Object.keys(outputs).filter((path) => outputs[path]?.entryPoint === entry));
  for (const path of needed) {
    for (const { kind, path: other } of outputs[path]?.imports ?? [])
      if (kind !== 'dynamic-import') needed.add(other);
  }
  return [...needed].map((path) => `assets/${basename(path)}`);
}

/** Returns the files of a first visit. */
async function hostedSite() {
  const [worker = ''] = await asset('web/site/worker.ts');
  const [main = '', ...rest] = await asset('web/site/main.ts', {
    WORKER_FILE: JSON.stringify(basename(worker)),
  });
  const [css = ''] = await asset(styles);
  const head = [
    '<link rel="icon" href="icon.svg">',
    `<link rel="stylesheet" href="${css}">`,
    ...rest.filter((file) => file.endsWith('.js')).map((file) => `<link rel="modulepreload" href="${file}">`),
  ];
  write('site/index.html', indexPage(head.join('\n'), `<script type="module" src="${main}"></script>`));
  for (const name of ['embed.html', '404.html', 'icon.svg'])
    copyFileSync(join(pages, name), join(root, 'dist/site', name));
  await bundle('beside', {
    entryPoints: ['web/site/redirect.ts', 'web/site/styles/embed.css'],
    entryNames: '[name]',
    outdir: 'dist/site',
    format: 'iife',
    minify: true,
  });
  return ['index.html', 'icon.svg', css, main, ...rest];
}

async function singleFile() {
  const icon = readFileSync(join(pages, 'icon.svg')).toString('base64');
  const head = `<link rel="icon" href="data:image/svg+xml;base64,${icon}">\n<style>${await minifiedCss(join(root, styles))}</style>`;
  // The HTML parser would act on these even inside a script's strings.
  const script = (await standalone('web/site/single.ts')).replace(/<(?=!--|\/?script)/gi, '\\x3c');
  write('tiaoma.html', indexPage(head, `<script>${script}</script>`));
}

/** Returns the site's files that a first visit loads. */
export async function buildSite() {
  const firstLoad = await hostedSite();
  const element = await standalone('web/element/script.ts');
  for (const path of ['tiaoma-board.js', 'site/tiaoma-board.js']) write(path, element);
  write('site/tiaoma-embed.js', await standalone('web/site/embed.ts'));
  await singleFile();
  return firstLoad;
}
