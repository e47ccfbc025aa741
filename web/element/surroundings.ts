import { DARK } from './theme.ts';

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
