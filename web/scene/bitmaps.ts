// Turns cells into bitmaps, and keeps the last few, since panning and dragging a piece change none of them.
import type { CellsShape } from './shapes.ts';

interface Bitmap {
  cells?: Uint8Array;
  colours?: string;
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
function pixelValue(colour: string): number {
  if (!pixelValues.has(colour)) {
    const context = newContext();
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    pixelValues.set(colour, new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] as number);
  }
  return pixelValues.get(colour) as number;
}

function draw(context: CanvasRenderingContext2D, { cells, cols, colours }: CellsShape): void {
  const values = Int32Array.from([0, ...colours.map(pixelValue)]);
  const image = new ImageData(cols, cells.length / cols);
  const pixels = new Int32Array(image.data.buffer);
  for (let i = 0; i < cells.length; i++) pixels[i] = values[cells[i] as number] as number;
  const { width, height } = image;
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.putImageData(image, 0, 0);
}

export function bitmapOf(shape: CellsShape, owner: object): HTMLCanvasElement {
  const pool = pools.get(owner) ?? [];
  const colours = shape.colours.join();
  const kept = pool.find((one) => one.cells === shape.cells && one.colours === colours);
  const bitmap = kept ?? pool[KEPT - 1] ?? { context: newContext() };
  if (!kept) draw(Object.assign(bitmap, { cells: shape.cells, colours }).context, shape);
  pools.set(owner, [bitmap, ...pool.filter((one) => one !== bitmap)]);
  return bitmap.context.canvas;
}
