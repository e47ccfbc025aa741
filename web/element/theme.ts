// The language and colours that an element's surroundings ask for.
import { type Language, languageOf } from '../engine/messages.ts';
import { PALETTES, type Palette, type Theme } from '../scene/palette.ts';

export const DARK = '(prefers-color-scheme: dark)';
const OWN_COLOURS = ['board', 'square', 'line', 'label', 'number', 'obstacle', 'goal'] as const;

export function languageFor(element: Element): Language {
  return languageOf(element.closest('[lang]')?.getAttribute('lang') || navigator.language);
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
  palette.routes = palette.routes.map((colour, i) => pick(`route-${i + 1}`, colour));
  return palette;
}
