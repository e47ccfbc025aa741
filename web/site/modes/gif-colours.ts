// Fits a frame into the 256 colours that a GIF allows.
import { applyPalette, type Colours, quantize } from 'gifenc';

export const CLEAR = 255;
/** Flat areas keep their colour exactly, or whatever was erased from them would leave a ghost. */
const EXACT_COLOURS = 64;

function commonest(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, EXACT_COLOURS)
    .map(([pixel]) => pixel);
}

function rgbOf(pixel: number): number[] {
  return [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
}

/** Only the pixels that changed get a colour. The rest stay clear, which packs into almost nothing. */
export function difference(
  { data }: ImageData,
  before?: ImageData,
): { indexes: Uint8Array; palette: Colours } {
  const [now, old] = [new Uint32Array(data.buffer), before && new Uint32Array(before.data.buffer)];
  const changed = now.filter((pixel, i) => pixel !== old?.[i]);
  const exact = new Map(commonest(changed).map((pixel, index) => [pixel, index]));
  const others = new Uint8ClampedArray(changed.filter((pixel) => !exact.has(pixel)).buffer);
  const near = others.length > 0 ? quantize(others, CLEAR - exact.size) : [];
  const colours = [...[...exact.keys()].map(rgbOf), ...near];
  const chosen = applyPalette(others, colours);
  const indexes = new Uint8Array(now.length).fill(CLEAR);
  let next = 0;
  now.forEach((pixel, i) => {
    if (pixel !== old?.[i]) indexes[i] = exact.get(pixel) ?? (chosen[next++] as number);
  });
  return { indexes, palette: Array.from({ length: CLEAR + 1 }, (_, i) => colours[i] ?? [0, 0, 0]) };
}
