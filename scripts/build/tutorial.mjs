// dist/site/tutorial/: a page for each language, around the same figures and programs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../toolchain/shell.mjs';
import { bundleForSite } from './bundle.mjs';
import { readMessages } from './messages.mjs';
import { withSiteHead } from './pages.mjs';

const SOURCE = 'web/site/tutorial';
const OUTPUT = 'dist/site/tutorial';
const HEAD = `<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="tutorial.css">
<script src="tutorial.js"></script>
<script src="../tiaoma-board.js" defer></script>`;

/** @param {string} path */
function read(path) {
  return readFileSync(join(root, path), 'utf8').trimEnd();
}

/** It can take the focus, so that keys can scroll a long line into view. @param {string} text */
function listing(text) {
  return `<pre tabindex="0"><code>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</code></pre>`;
}

/** A figure and its markup come from one file, so they cannot differ. @param {string} name @param {string} label */
function figure(name, label) {
  const markup = read(`${SOURCE}/figures/${name}.html`);
  return `<figure id="figure-${name}"><div class="boards">${markup}</div>
<details><summary>${label}</summary>${listing(markup)}</details></figure>`;
}

/** Returns what was bundled. */
export async function buildTutorial() {
  const metafile = await bundleForSite('tutorial', {
    entryPoints: [`${SOURCE}/tutorial.ts`, `${SOURCE}/tutorial.css`],
  });
  for (const [language, { markup = '' }] of Object.entries(readMessages(join(root, 'web/site/messages')))) {
    const output = language === 'en' ? 'index.html' : `${language}.html`;
    const translated = `${SOURCE}/${language}.html`;
    const page = read(existsSync(join(root, translated)) ? translated : `${SOURCE}/en.html`)
      .replace('<!-- head -->', HEAD)
      .replace(/<!-- figure (\S+) -->/g, (_, name) => figure(name, markup))
      .replace(/<!-- program (\S+) -->/g, (_, name) => listing(read(`docs/examples/${name}`)));
    writeFileSync(join(root, OUTPUT, output), `${withSiteHead(page, '../')}\n`);
  }
  return metafile;
}
