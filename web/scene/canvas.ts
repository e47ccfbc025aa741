// Paints a scene on a canvas.
import { bitmapOf } from './bitmaps.ts';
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

function paintCells(context: Context, shape: CellsShape): void {
  const { box, cols } = shape;
  // Crisp squares when they are large; blended when several share a pixel, so that none vanishes.
  context.imageSmoothingEnabled = (box.width / cols) * context.getTransform().a < 2;
  context.drawImage(bitmapOf(shape, context.canvas), box.x, box.y, box.width, box.height);
}

function paintPath(context: Context, shape: PathShape): void {
  const { path, fill, stroke, width = 1, dash = [], alpha = 1, at } = shape;
  context.globalAlpha = alpha;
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
  if (texts.length === 0) return;
  context.font = `${bold ? 700 : 400} ${size.toFixed(1)}px ${FONT}`;
  context.fillStyle = fill;
  for (const [text, x, y] of texts) context.fillText(text, x, y + size * BASELINE);
}

function paintShape(context: Context, shape: Shape): void {
  context.save();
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
