import type { Core, Text } from './core.ts';
import type { Normalised } from './raw.ts';
import type { View } from './types.ts';

/** Only tells a link from a diagram or a file name. Whether it is a good link is for the core to say. */
export function looksLikeLink(text: string): boolean {
  return /^\W*(https?:|file:|v\d+\.\d)|(#|%23)v\d/.test(text.slice(0, 500));
}

/** A puzzle from a text that holds either a link or a diagram. Only a link has a view. */
export function readDocument(core: Core, text: Text): Normalised & { view?: View } {
  const head = typeof text === 'string' ? text : new TextDecoder().decode(text.subarray(0, 500));
  return looksLikeLink(head) ? { ...core.fromLink(text), warnings: [] } : core.fromDiagram(text);
}
