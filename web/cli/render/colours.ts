// Colours as pixels: red in the lowest byte and alpha in the highest, with the colours multiplied by the alpha.
export const CLEAR = '#0000';
/** fast-png drops the alpha of an opaque colour, which would shift those of the colours after it. */
const NEARLY_OPAQUE = 254;

/** The colour is `CLEAR`, or `#rrggbb` as in the palettes. */
export function rgba(colour: string, alpha: number): number[] {
  if (colour === CLEAR) return [0, 0, 0, 0];
  return [...Buffer.from(colour.slice(1), 'hex'), Math.round(alpha * NEARLY_OPAQUE)];
}

/** Multiplies each byte by `share` / 255, two bytes at a time. */
function faded(pixel: number, share: number): number {
  const even = (Math.imul(pixel & 0xff00ff, share) + 0x800080) | 0;
  const odd = (Math.imul((pixel >>> 8) & 0xff00ff, share) + 0x800080) | 0;
  return (
    (((even + ((even >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) | ((odd + ((odd >>> 8) & 0xff00ff)) & 0xff00ff00)
  );
}

export function pixelOf(colour: string, alpha: number): number {
  const [red = 0, green = 0, blue = 0, opacity = 0] = rgba(colour, alpha);
  return faded(red | (green << 8) | (blue << 16) | (255 << 24), opacity);
}

export function blend(top: number, bottom: number): number {
  return (top + faded(bottom, ~top >>> 24)) | 0;
}
