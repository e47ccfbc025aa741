// Writes a GIF from frames of pixels, and fits each into the 256 colours that the format allows.
import { applyPalette, type Colours, GIFEncoder, quantize } from 'gifenc';
import type { Box } from '../scene/shapes.ts';

const KEEP_PREVIOUS = 1;
/** The index that lets the frame before show through. */
const CLEAR = 255;
/** Flat areas keep their colour exactly, or whatever was erased from them would leave a ghost. */
const EXACT_COLOURS = 64;
const INEXACT = -1;

/** The colours that cover the most pixels. They come in runs, so each run is counted at once. */
function commonest(pixels: Int32Array): number[] {
  const counts = new Map<number, number>();
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    const pixel = pixels[start] as number;
    while (end < pixels.length && pixels[end] === pixel) end++;
    counts.set(pixel, (counts.get(pixel) ?? 0) + end - start);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, EXACT_COLOURS)
    .map(([pixel]) => pixel);
}

function rgbOf(pixel: number): number[] {
  return [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
}

/** The picture that the frames so far add up to. Its arrays are used again, since fresh megabytes cost more than the work on them. */
class Screen {
  private readonly shown: Int32Array;
  private readonly places: Int32Array;
  private count = 0;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.shown = new Int32Array(width * height);
    this.places = new Int32Array(width * height);
  }

  /** Takes over the pixels in these boxes, and returns the places that this has changed. */
  update(pixels: Int32Array, boxes: Box[]): Int32Array {
    this.count = 0;
    for (const { x, y, width, height } of boxes)
      for (let row = y; row < y + height; row++) this.updateRun(pixels, row * this.width + x, width);
    return this.places.subarray(0, this.count);
  }

  private updateRun(pixels: Int32Array, start: number, length: number): void {
    const { shown, places } = this;
    for (let i = start; i < start + length; i++) {
      if (pixels[i] === shown[i]) continue;
      shown[i] = pixels[i] as number;
      places[this.count++] = i;
    }
  }
}

/** A palette for these pixels, and the index of each in it. */
function indexed(pixels: Int32Array): { indexes: Int32Array; palette: Colours } {
  const exact = new Map(commonest(pixels).map((pixel, index) => [pixel, index]));
  const indexes = pixels.map((pixel) => exact.get(pixel) ?? INEXACT);
  const others = new Uint8ClampedArray(pixels.filter((_, i) => indexes[i] === INEXACT).buffer);
  const near = others.length > 0 ? quantize(others, CLEAR - exact.size) : [];
  const colours = [...[...exact.keys()].map(rgbOf), ...near];
  const chosen = applyPalette(others, colours);
  for (let i = 0, next = 0; i < indexes.length; i++)
    if (indexes[i] === INEXACT) indexes[i] = chosen[next++] as number;
  return { indexes, palette: Array.from({ length: CLEAR + 1 }, (_, i) => colours[i] ?? [0, 0, 0]) };
}

/** An opaque picture, with four bytes for each pixel, as a canvas gives it. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
  /** Where it may differ from the frame before, if that is known. */
  changedIn?: Box[];
}

export class GifWriter {
  private readonly encoder = GIFEncoder();
  private screen?: Screen;

  /**
   * Every frame must have the size of the first. Only the pixels that changed get a colour. The rest stay clear,
   * which packs into almost nothing.
   */
  add({ width, height, data, changedIn = [{ x: 0, y: 0, width, height }] }: Pixels, delay: number): void {
    const now = new Int32Array(data.buffer, data.byteOffset, width * height);
    const clearing = { transparent: !!this.screen, transparentIndex: CLEAR, dispose: KEEP_PREVIOUS };
    this.screen ??= new Screen(width, height);
    const places = this.screen.update(now, changedIn);
    const { indexes, palette } = indexed(places.map((place) => now[place] as number));
    const image = new Uint8Array(now.length).fill(CLEAR);
    for (let i = 0; i < places.length; i++) image[places[i] as number] = indexes[i] as number;
    this.encoder.writeFrame(image, width, height, { palette, delay, ...clearing });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
