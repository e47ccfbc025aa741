// Turns cells into bitmaps, and keeps the last few, since panning and dragging a piece change none of them.
import type { CellsShape } from './shapes.ts';

interface Bitmap {
  cells?: Uint8Array;
  colours?: string;
  image?: ImageData;
  context: CanvasRenderingContext2D;
}

/** As many as one scene uses. */
const KEPT = 4;
/** For each canvas that is painted on, the one used last first. */
const pools = new WeakMap<object, Bitmap[]>();
const pixelValues = new Map<string, number>();

function newContext(): CanvasRenderingContext2D {
  return document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A page may give a colour in any CSS form, so the browser is asked what it is. */
function pixelValue(fillStyle: string, globalAlpha: number): number {
  const key = `${fillStyle} ${globalAlpha}`;
  if (!pixelValues.has(key)) {
    const context = Object.assign(newContext(), { fillStyle, globalAlpha });
    context.fillRect(0, 0, 1, 1);
    pixelValues.set(key, new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] as number);
  }
  return pixelValues.get(key) as number;
}

/** The alpha goes into the pixels: applying it while scaling takes three times as long. */
function draw(bitmap: Bitmap, { cells, cols: width, colours, alpha = 1 }: CellsShape): void {
  const height = cells.length / width;
  // Fresh memory costs more than filling it.
  if (bitmap.image?.width !== width || bitmap.image.height !== height) {
    bitmap.image = new ImageData(width, height);
    Object.assign(bitmap.context.canvas, { width, height });
  }
  const values = Int32Array.from([0, ...colours.map((colour) => pixelValue(colour, alpha))]);
  const pixels = new Int32Array(bitmap.image.data.buffer);
  for (let i = 0; i < cells.length; i++) pixels[i] = values[cells[i] as number] as number;
  bitmap.context.putImageData(bitmap.image, 0, 0);
}

export function bitmapOf(shape: CellsShape, owner: object): HTMLCanvasElement {
  const pool = pools.get(owner) ?? [];
  const colours = `${shape.colours} ${shape.alpha}`;
  const kept = pool.find((one) => one.cells === shape.cells && one.colours === colours);
  const bitmap = kept ?? pool[KEPT - 1] ?? { context: newContext() };
  if (!kept) draw(Object.assign(bitmap, { cells: shape.cells, colours }), shape);
  pools.set(owner, [bitmap, ...pool.filter((one) => one !== bitmap)]);
  return bitmap.context.canvas;
}
