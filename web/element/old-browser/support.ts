/**
 * Asks for one thing that came with each version in scripts/browsers.json: Chromium 86, Safari 15 and
 * Firefox 102, in that order. The name that a browser gives itself says little about its engine.
 */
export function isSupported(): boolean {
  return 'replaceChildren' in document && 'BigInt64Array' in window && 'TransformStream' in window;
}
