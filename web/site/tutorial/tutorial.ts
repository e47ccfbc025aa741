// Keeps the tutorial and the gallery in the language and the theme of the site. The boards follow the page.
import { DEFAULT_LANGUAGE, languageOf } from '../../i18n/catalog.ts';
import { currentLanguage, currentTheme, remember } from '../settings.ts';

/** The folder's own address follows the reader. `?lang` holds it to English, even if nothing can be stored. */
function followLanguage(): void {
  const isIndex = /\/(index\.html)?$/.test(location.pathname);
  const language = languageOf(new URLSearchParams(location.search).get('lang') ?? currentLanguage());
  if (isIndex && language !== DEFAULT_LANGUAGE) location.replace(`${language}.html${location.hash}`);
}

function chooseLanguage(event: MouseEvent): void {
  const link = event.currentTarget as HTMLAnchorElement;
  remember({ language: languageOf(link.lang) });
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Otherwise Back would lead to the folder's address, and from there straight here again.
  event.preventDefault();
  location.replace(link.href + location.hash);
}

document.documentElement.className = currentTheme();
followLanguage();
addEventListener('DOMContentLoaded', () => {
  for (const link of document.querySelectorAll<HTMLElement>('header a[lang]'))
    link.addEventListener('click', chooseLanguage);
});
