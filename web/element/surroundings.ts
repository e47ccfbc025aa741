// The language and colours that the page around an element asks for, and noticing when they change.
import { type Language, languageOf } from '../i18n/catalog.ts';
import { type Palette, paletteOf, type Theme } from '../scene/palette.ts';
import type { Look } from '../state/look.ts';

export const DARK = '(prefers-color-scheme: dark)';
const OWN_COLOURS = ['board', 'square', 'line', 'label', 'number', 'obstacle', 'goal'] as const;

/** Sites name their theme in one of these. */
const THEME_ATTRIBUTES = ['data-theme', 'data-md-color-scheme', 'data-bs-theme', 'data-color-mode'];
const THEME_NAMES: Record<string, Theme> = { dark: 'dark', slate: 'dark', light: 'light', default: 'light' };

const queries: Record<string, MediaQueryList> = {};

/** A query is kept, since its answer stays current and each frame asks several times. */
export function matches(query: string): boolean {
  queries[query] ??= matchMedia(query);
  return queries[query].matches;
}

/** The element and all above it, also past shadow roots. */
function lineage(element: Element): Element[] {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return parent ? [element, ...lineage(parent)] : [element];
}

export function languageFor(element: Element): Language {
  const named = element.closest('[lang]');
  const root = element.getRootNode();
  if (!named && root instanceof ShadowRoot) return languageFor(root.host);
  return languageOf(named?.getAttribute('lang') || navigator.language);
}

/** A scheme that allows both, or neither, leaves it to the browser. */
function themeOfScheme(scheme = ''): Theme | undefined {
  const [isLight, isDark] = [scheme.includes('light'), scheme.includes('dark')];
  return isLight === isDark ? undefined : isDark ? 'dark' : 'light';
}

/** Returns the function that stops it, since the oldest browsers ignore a listener's `signal`. */
function listen(target: EventTarget, type: string, listener: () => void): () => void {
  target.addEventListener(type, listener);
  return () => target.removeEventListener(type, listener);
}

/** A query can only ask about one ratio, so each change needs a new one. */
function watchPixelRatio(changed: () => void): () => void {
  // Safari 15 knows no `resolution`, and the other browsers know this name too.
  const watch = (): (() => void) =>
    listen(matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`), 'change', () => {
      stop();
      stop = watch();
      changed();
    });
  let stop = watch();
  return () => stop();
}

/** Besides its own attributes, an element depends on its children, and on the language and theme above it. */
function watchAttributes(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  observer.observe(element, {
    childList: true,
    subtree: true,
    characterData: true,
    attributeFilter: ['style', 'class'],
  });
  // A site's style sheet may switch colours by any attribute of <html> or <body>.
  const watched = { attributeFilter: ['class', 'style', 'lang', ...THEME_ATTRIBUTES] };
  for (const node of lineage(element).slice(1))
    observer.observe(node, node.matches('html, body') ? { attributes: true } : watched);
  return () => observer.disconnect();
}

/** On a slow page, a board whose end tag has been parsed need not wait for the rest. */
function watchParser(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(() => {
    if (!element.nextSibling) return;
    observer.disconnect();
    changed();
  });
  if (document.readyState === 'loading' && element.parentNode)
    observer.observe(element.parentNode, { childList: true });
  return () => observer.disconnect();
}

/** What all the boards of a page know about it. */
export class Surroundings {
  /** The canvases of the boards that are in the page. */
  readonly canvases = new Set<HTMLCanvasElement>();
  /** Elements that have had the class `dark`. On these, its absence means light. */
  private readonly switchesByClass = new WeakSet<Element>();
  private isBetweenPrintEvents = false;

  get isPrinting(): boolean {
    return this.isBetweenPrintEvents || matches('print');
  }

  themeFor(element: Element): Theme {
    if (this.isPrinting) return 'light';
    const named = element.getAttribute('theme');
    if (named === 'light' || named === 'dark') return named;
    return this.themeAbove(element) ?? (matches(DARK) ? 'dark' : 'light');
  }

  /** The theme's colours, under the page's `--tiaoma-…` properties. */
  paletteFor(element: Element, look: Look): Palette {
    const style = getComputedStyle(element);
    const pick = (name: string, usual: string): string =>
      style.getPropertyValue(`--tiaoma-${name}`).trim() || usual;
    const palette = paletteOf(this.isPrinting ? 'paper' : this.themeFor(element), look);
    for (const name of OWN_COLOURS) palette[name] = pick(name, palette[name]);
    for (const list of ['routes', 'stones'] as const)
      palette[list] = palette[list].map((colour, i) => pick(`route-${i + 1}`, colour));
    return palette;
  }

  /**
   * Calls `changed` whenever something outside the element may change how it looks. `paint` is called just
   * before and after printing, and must paint at once. Returns the function that stops it all.
   */
  watch(element: Element, changed: () => void, paint: () => void): () => void {
    const print = (isBetweenEvents: boolean): void => {
      this.isBetweenPrintEvents = isBetweenEvents;
      paint();
      changed();
    };
    const stops = [
      watchAttributes(element, changed),
      watchParser(element, changed),
      watchPixelRatio(changed),
      listen(document, 'readystatechange', changed),
      listen(matchMedia(DARK), 'change', changed),
      listen(window, 'beforeprint', () => print(true)),
      listen(window, 'afterprint', () => print(false)),
      listen(matchMedia('print'), 'change', () => print(this.isBetweenPrintEvents)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** What the nearest declaration on the element or above it says. */
  private themeAbove(element: Element): Theme | undefined {
    const nodes = lineage(element);
    const schemes = nodes.map((node) => getComputedStyle(node).getPropertyValue('color-scheme'));
    const declared = nodes.map(
      (node, i) =>
        this.themeNamedBy(node) ?? (schemes[i] === schemes[i + 1] ? undefined : themeOfScheme(schemes[i])),
    );
    const meta = document.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
    return declared.find(Boolean) ?? themeOfScheme(meta?.content);
  }

  private themeNamedBy(node: Element): Theme | undefined {
    const named = THEME_ATTRIBUTES.map((name) => THEME_NAMES[node.getAttribute(name) ?? '']).find(Boolean);
    if (named) return named;
    if (node.classList.contains('dark')) {
      this.switchesByClass.add(node);
      return 'dark';
    }
    return this.switchesByClass.has(node) || node.matches('html.light, body.light') ? 'light' : undefined;
  }
}
