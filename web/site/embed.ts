// The script of embed.html, which uses the element as any other page would.
import files from 'messages:./messages#openInTiaoma';
import type { TiaomaBoardElement } from '../element/public.ts';
import { aboutLanguage, catalog, languageOf } from '../i18n/catalog.ts';
import type en from './messages/en.json';

const board = document.querySelector('tiaoma-board') as TiaomaBoardElement;
const opener = document.querySelector('a') as HTMLAnchorElement;
const options = new URLSearchParams(location.search);

for (const name of ['theme', 'controls', 'readonly', 'layers', 'coords', 'look']) {
  const value = options.get(name);
  if (value !== null) board.setAttribute(name, value);
}
const language = languageOf(options.get('lang') ?? navigator.language);
const isDark = options.has('theme')
  ? options.get('theme') === 'dark'
  : matchMedia('(prefers-color-scheme: dark)').matches;
document.documentElement.lang = aboutLanguage(language)('tag');
document.documentElement.className = isDark ? 'dark' : 'light';
board.setAttribute('theme', document.documentElement.className);
opener.textContent = catalog<Pick<typeof en, 'openInTiaoma'>>(files)(language)('openInTiaoma');

function follow(): void {
  board.setAttribute('link', location.hash.slice(1));
  opener.href = `./${location.hash}`;
}

/** The board gets whatever height the frame has left after the text and buttons, and at least half. */
function fit(): void {
  const canvas = board.shadowRoot?.querySelector('canvas');
  if (!canvas) return;
  const room = innerHeight - (document.body.offsetHeight - canvas.offsetHeight);
  board.style.setProperty('--tiaoma-max-height', `${Math.max(innerHeight / 2, room)}px`);
}

// A sandbox may forbid new tabs. The address is then shown, to be copied.
opener.addEventListener('click', (event) => {
  event.preventDefault();
  if (open(opener.href, '_blank')) return;
  const field = Object.assign(document.createElement('input'), { value: opener.href, readOnly: true });
  field.setAttribute('aria-label', opener.textContent ?? '');
  opener.replaceWith(field);
  field.select();
});
addEventListener('hashchange', follow);
addEventListener('resize', fit);
new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.body);
follow();
