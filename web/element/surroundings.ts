// The language and colours that the page around an element asks for, and noticing when they change.
import { type Language, languageOf } from '../i18n/catalog.ts';
import { PALETTES, type Palette, type Theme } from '../scene/palette.ts';

export const DARK = '(prefers-color-scheme: dark)';
const OWN_COLOURS = ['board', 'square', 'line', 'label', 'number', 'obstacle', 'goal'] as const;

/** `closest` stops at a shadow root, though the language is inherited through it. */
function langAbove(element: Element | undefined): string | null | undefined {
  // The root of a detached tree may be a link, whose `host` is text.
  if (!element?.closest) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? langAbove((element.getRootNode() as ShadowRoot).host)
  );
}

export function languageFor(element: Element): Language {
  return languageOf(langAbove(element) || navigator.language);
}

export function themeFor(element: Element): Theme {
  if (matchMedia('print').matches) return 'light';
  const named = element.getAttribute('theme');
  if (named === 'light' || named === 'dark') return named;
  return matchMedia(DARK).matches ? 'dark' : 'light';
}

/** The theme's colours, under the page's `--tiaoma-…` properties. */
export function paletteFor(element: Element, theme: Theme): Palette {
  const style = getComputedStyle(element);
  const pick = (name: string, usual: string): string =>
    style.getPropertyValue(`--tiaoma-${name}`).trim() || usual;
  const palette = { ...PALETTES[theme] };
  for (const name of OWN_COLOURS) palette[name] = pick(name, palette[name]);
  for (const list of ['routes', 'stones'] as const)
    palette[list] = palette[list].map((colour, i) => pick(`route-${i + 1}`, colour));
  return palette;
}

/**
 * Calls `changed` for whatever, besides its own attributes, bears on an element: its children, the end of
 * parsing, the page's language and theme, the pixel ratio. Returns the function that stops it all.
 */
export function watchSurroundings(element: Element, changed: () => void, printing: () => void): () => void {
  const stopper = new AbortController();
  const options = { signal: stopper.signal };
  const observer = new MutationObserver(changed);
  observer.observe(element, {
    childList: true,
    subtree: true,
    characterData: true,
    attributeFilter: ['style', 'class'],
  });
  // Sites switch language and colours by an attribute on one of these two.
  for (const node of [document.documentElement, document.body])
    if (node) observer.observe(node, { attributes: true });
  document.addEventListener('readystatechange', changed, options);
  matchMedia(DARK).addEventListener('change', changed, options);
  addEventListener('beforeprint', printing, options);
  addEventListener('afterprint', changed, options);

  const watchRatio = (): void => {
    const again = (): void => {
      changed();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, {
      ...options,
      once: true,
    });
  };
  watchRatio();

  // On a slow page, a board that the parser has left need not wait for the rest.
  const parser = new MutationObserver(() => {
    if (!element.nextSibling) return;
    parser.disconnect();
    changed();
  });
  if (document.readyState === 'loading' && element.parentNode)
    parser.observe(element.parentNode, { childList: true });

  return () => {
    stopper.abort();
    observer.disconnect();
    parser.disconnect();
  };
}
