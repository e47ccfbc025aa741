// What the build adds to the site's pages: for chat apps, home screens, old browsers and wrong addresses.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, StepError } from '../toolchain/shell.mjs';
import { readMessages } from './messages.mjs';

export const PAGES = join(root, 'web/site/pages');
export const PREVIEW = { width: 1200, height: 630 };
/** With no address given, 404.html looks for the site's root this many folders up. */
const DEEPEST = 8;

/** The 360 browser may otherwise choose Internet Explorer's engine. */
export const RENDERER = '<meta name="renderer" content="webkit">';

/** Where the site will be published, if the build was told. @param {string | undefined} text */
export function siteAddress(text = process.env.TIAOMA_SITE_URL) {
  if (!text) return undefined;
  if (!/^https?:\/\/[^?#"]+$/.test(text) || !URL.canParse(text))
    throw new StepError(
      `TIAOMA_SITE_URL must be an address such as https://example.org/tiaoma/, not ${text}`,
    );
  return new URL(text.replace(/\/?$/, '/'));
}

/** @param {string} key @returns {[language: string, sentence: string][]} */
function inEveryLanguage(key) {
  return Object.entries(readMessages(join(PAGES, 'messages'))).map(([language, all]) => [
    language,
    all[key] ?? '',
  ]);
}

/** Repeats the page's own title and description. It names no og:url, which would take the place of a puzzle's link.
 * @param {string} page @param {string} base */
function openGraph(page, base) {
  const tags = {
    title: /<title>(.*?)<\/title>/.exec(page)?.[1]?.replaceAll('"', '&quot;'),
    description: /<meta name="description" content="(.*?)">/.exec(page)?.[1],
    image: `${base}preview.png`,
  };
  const given = Object.entries(tags).filter(([, content]) => content);
  return [
    ...given.map(([name, content]) => `<meta property="og:${name}" content="${content}">`),
    '<meta name="twitter:card" content="summary_large_image">',
  ];
}

/**
 * Adds what every page of the hosted site has in its head.
 * @param {string} page @param {string} up the way from the page to the site's root @param {URL} [address]
 */
export function withSiteHead(page, up, address = siteAddress()) {
  const head = [
    RENDERER,
    ...openGraph(page, address?.href ?? up),
    `<link rel="manifest" href="${up}manifest.json">`,
    `<link rel="apple-touch-icon" href="${up}apple-touch-icon.png">`,
    `<link rel="license" href="${up}licenses.txt">`,
    `<script src="${up}old-browser.js" async></script>`,
  ];
  return page.replace('</head>', () => `${head.join('\n')}\n</head>`);
}

/** A strict policy forbids an inline script, and the page cannot know its own depth. @param {URL} [address] */
export function notFoundPage(address) {
  const roots = address
    ? [address.pathname]
    : Array.from({ length: DEEPEST + 1 }, (_, up) => '../'.repeat(up));
  const say = (/** @type {string} */ key) =>
    inEveryLanguage(key).map(([language, text]) => `<span lang="${language}">${text}</span>`);
  return readFileSync(join(PAGES, '404.html'), 'utf8')
    .replace('<!-- scripts -->', () =>
      roots.map((up) => `<script src="${up}tiaoma-404.js" defer></script>`).join('\n'),
    )
    .replace('href="/"', () => `href="${address?.pathname ?? '/'}"`)
    .replace(/\{(\w+)\}/g, (_, key) => say(key).join(' '));
}

function manifest() {
  const icon = (/** @type {string} */ src, /** @type {number} */ side, purpose = 'any') => ({
    src,
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  });
  const paper = /--paper: (#\w+)/.exec(readFileSync(join(root, 'web/element/tokens.css'), 'utf8'))?.[1];
  return {
    name: 'Tiaoma 跳马',
    description: inEveryLanguage('about')
      .map(([, text]) => text)
      .join(' '),
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: paper,
    theme_color: paper,
    icons: [icon('icon-192.png', 192), icon('icon-512.png', 512), icon('icon-maskable.png', 512, 'maskable')],
  };
}

/** Writes the files that need no bundling. @param {string} site */
export function writeStaticFiles(site) {
  const app = manifest();
  for (const name of ['icon.svg', 'apple-touch-icon.png', 'preview.png', ...app.icons.map(({ src }) => src)])
    copyFileSync(join(PAGES, name), join(site, name));
  // Every host knows the type of .json, and not all that of .webmanifest.
  writeFileSync(join(site, 'manifest.json'), JSON.stringify(app));
  writeFileSync(join(site, '404.html'), notFoundPage(siteAddress()));
  writeFileSync(join(site, 'embed.html'), withSiteHead(readFileSync(join(PAGES, 'embed.html'), 'utf8'), ''));
}
