// Paints a scene on a canvas.
import {
  BASELINE,
  type CellsShape,
  FONT,
  type PathShape,
  type Scene,
  type Shape,
  type TextShape,
} from './shapes.ts';

type Context = CanvasRenderingContext2D;

let scratch: Context | undefined;
const pixelValues = new Map<string, number>();

function scratchOf(width: number, height: number): Context {
  scratch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as Context;
  if (scratch.canvas.width !== width || scratch.canvas.height !== height)
    Object.assign(scratch.canvas, { width, height });
  return scratch;
}

/** A page may give a colour in any CSS form, so the browser is asked what it is. */
function pixelValue(colour: string): number {
  if (!pixelValues.has(colour)) {
    const context = scratchOf(1, 1);
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    pixelValues.set(colour, new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] as number);
  }
  return pixelValues.get(colour) as number;
}

function paintCells(context: Context, { cells, cols, box, colours }: CellsShape): void {
  const values = Uint32Array.from([0, ...colours.map(pixelValue)]);
  const image = new ImageData(cols, cells.length / cols);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < cells.length; i++) pixels[i] = values[cells[i] as number] as number;
  const source = scratchOf(image.width, image.height);
  source.putImageData(image, 0, 0);
  // Crisp squares when they are large; blended when several share a pixel, so that none vanishes.
  context.imageSmoothingEnabled = (box.width / cols) * context.getTransform().a < 2;
  context.drawImage(source.canvas, box.x, box.y, box.width, box.height);
}

function paintPath(context: Context, { path, fill, stroke, width = 1, dash = [], at }: PathShape): void {
  if (at) context.transform(at[2], 0, 0, at[2], at[0], at[1]);
  const outline = new Path2D(path);
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (stroke) {
    Object.assign(context, { strokeStyle: stroke, lineWidth: width }).setLineDash(dash);
    context.stroke(outline);
  }
}

function paintTexts(context: Context, { texts, size, fill, bold }: TextShape): void {
  context.font = `${bold ? 700 : 400} ${size.toFixed(1)}px ${FONT}`;
  context.fillStyle = fill;
  for (const [text, x, y] of texts) context.fillText(text, x, y + size * BASELINE);
}

function paintShape(context: Context, shape: Shape): void {
  context.save();
  if ('alpha' in shape) context.globalAlpha = shape.alpha ?? 1;
  if ('path' in shape) paintPath(context, shape);
  else if ('texts' in shape) paintTexts(context, shape);
  else if ('cells' in shape) paintCells(context, shape);
  else {
    const { x, y, width, height } = shape.clip;
    context.beginPath();
    context.rect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
    context.clip();
    paintShapes(context, shape.shapes);
  }
  context.restore();
}

/** The context must come from `paintScene`. */
export function paintShapes(context: Context, shapes: Shape[]): void {
  for (const shape of shapes) paintShape(context, shape);
}

/** Sizes the canvas to `ratio` device pixels for each of the scene's. */
export function paintScene(canvas: HTMLCanvasElement, scene: Scene, ratio: number): Context {
  const [width, height] = [Math.round(scene.width * ratio), Math.round(scene.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as Context;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(ratio, ratio);
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center' });
  paintShapes(context, scene.shapes);
  return context;
}
