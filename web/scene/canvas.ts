// Paints a scene on a canvas.
import {
  BASELINE,
  type CellsShape,
  disc,
  FONT,
  type PathShape,
  roundedBox,
  type Scene,
  type Shape,
  type TextShape,
  type XY,
} from './shapes.ts';
import type { Stage } from './stage.ts';

type Context = CanvasRenderingContext2D;

/** For work in passing, on which nothing is kept. */
let scratch: Context | undefined;

function newContext(): Context {
  return document.createElement('canvas').getContext('2d', { willReadFrequently: true }) as Context;
}

function emptyScratch(width: number, height: number): Context {
  scratch ??= newContext();
  Object.assign(scratch.canvas, { width, height });
  return scratch;
}

/** The layers share their box. */
function paintCells(context: Context, layers: CellsShape[]): void {
  const { box, cols, cells } = layers[0] as CellsShape;
  const { canvas } = context;
  let bitmaps = layers.map((layer) => bitmapOf(layer, canvas));
  // Crisp squares when they are large; blended when several share a pixel, so that none vanishes.
  context.imageSmoothingEnabled = (box.width / cols) * context.getTransform().a < 2;
  // The time goes by the pixels drawn on, so small layers are joined before they are enlarged.
  if (4 * cells.length < canvas.width * canvas.height) {
    const joined = emptyScratch(cols, cells.length / cols);
    for (const bitmap of bitmaps) joined.drawImage(bitmap, 0, 0);
    bitmaps = [joined.canvas];
  }
  for (const bitmap of bitmaps) context.drawImage(bitmap, box.x, box.y, box.width, box.height);
}

/** A long path takes time to read, and that of a grid comes back in the next frame. */
const outlines = new WeakMap<PathShape, Path2D>();
const LONG_PATH = 2000;

function paintPath(context: Context, shape: PathShape): void {
  const { path, fill, stroke, width = 1, dash = [], alpha = 1, at } = shape;
  context.globalAlpha = alpha;
  if (at) context.transform(at[2], 0, 0, at[2], at[0], at[1]);
  const outline = outlines.get(shape) ?? new Path2D(path);
  if (path.length > LONG_PATH) outlines.set(shape, outline);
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

function paintShape(context: Context, shape: Exclude<Shape, CellsShape>): void {
  context.save();
  if ('path' in shape) paintPath(context, shape);
  else if ('texts' in shape) paintTexts(context, shape);
  else {
    const { x, y, width, height } = shape.clip;
    context.translate(shape.right ?? 0, shape.down ?? 0);
    context.beginPath();
    context.rect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
    context.clip();
    paintShapes(context, shape.shapes);
  }
  context.restore();
}

/** The context must come from `paintScene`. */
export function paintShapes(context: Context, shapes: Shape[]): void {
  const placing = (shape?: Shape): unknown =>
    shape && 'cells' in shape && `${[shape.cols, Object.values(shape.box)]}`;
  const layers: CellsShape[] = [];
  for (const [i, shape] of shapes.entries()) {
    if ('cells' in shape) {
      layers.push(shape);
      if (placing(shape) !== placing(shapes[i + 1])) paintCells(context, layers.splice(0));
    } else paintShape(context, shape);
  }
}

/** Sizes the canvas to `ratio` device pixels for each of the scene's. */
export function paintScene(canvas: HTMLCanvasElement, scene: Scene, ratio: number): Context {
  const [width, height] = [Math.round(scene.width * ratio), Math.round(scene.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as Context;
  for (const bitmap of pools.get(canvas) ?? []) bitmap.age += 1;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(ratio, ratio);
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center' });
  paintShapes(context, scene.shapes);
  return context;
}

interface Bitmap {
  cells?: Uint8Array;
  colours?: string;
  image?: ImageData;
  /** How many scenes ago it was last used. */
  age: number;
  context: CanvasRenderingContext2D;
}

/** For each canvas that is painted on. */
const pools = new WeakMap<object, Bitmap[]>();
const pixelValues = new Map<string, number>();

/** A page may give a colour in any CSS form, so the browser is asked what it is. */
function pixelValue(fillStyle: string, globalAlpha: number): number {
  const key = `${fillStyle} ${globalAlpha}`;
  if (!pixelValues.has(key)) {
    const context = Object.assign(emptyScratch(1, 1), { fillStyle, globalAlpha });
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

/** Gives back the memory of a canvas that is out of sight. The next `paintScene` takes it again. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
  pools.delete(canvas);
}

/** One that the last scene did without can be drawn anew. */
function bitmapOf(shape: CellsShape, owner: object): HTMLCanvasElement {
  const pool = pools.get(owner) ?? [];
  const colours = `${shape.colours} ${shape.alpha}`;
  const kept = pool.find((one) => one.cells === shape.cells && one.colours === colours);
  const bitmap = kept ?? pool.find(({ age }) => age > 1) ?? { context: newContext(), age: 0 };
  if (!kept) draw(Object.assign(bitmap, { cells: shape.cells, colours }), shape);
  bitmap.age = 0;
  if (!pool.includes(bitmap)) pools.set(owner, [...pool, bitmap]);
  return bitmap.context.canvas;
}

const RADIUS = 38;
const LIFT = 78;

/** Shows, beside the finger, what is under it: the canvas there enlarged, and the point's name. */
export function drawLoupe(context: CanvasRenderingContext2D, stage: Stage, under: XY, label: string): void {
  const { camera, palette, ratio } = stage;
  const [x, y] = under;
  const hasRoomAbove = y - LIFT - RADIUS >= 0;
  const aside = hasRoomAbove ? x : x + (x > camera.width / 2 ? -LIFT : LIFT);
  const at: XY = [
    Math.max(RADIUS + 2, Math.min(camera.width - RADIUS - 2, aside)),
    Math.max(RADIUS + 2, y - LIFT),
  ];
  const reach = Math.max(RADIUS / 2, Math.min(RADIUS, camera.cell * 1.3));
  const outline = disc(at, RADIUS);

  paintShapes(context, [{ path: outline, fill: palette.board }]);
  context.save();
  context.clip(new Path2D(outline));
  const source = [x - reach, y - reach, 2 * reach, 2 * reach].map((value) => value * ratio) as [...XY, ...XY];
  context.drawImage(context.canvas, ...source, at[0] - RADIUS, at[1] - RADIUS, 2 * RADIUS, 2 * RADIUS);
  context.restore();

  const width = label.length * 7 + 12;
  paintShapes(context, [
    { path: outline, stroke: palette.focus, width: 2.5 },
    {
      path: roundedBox({ x: at[0] - width / 2, y: at[1] + RADIUS - 12, width, height: 18 }, 9),
      fill: palette.focus,
    },
    { texts: [[label, at[0], at[1] + RADIUS - 3]], size: 12, fill: palette.onRoute, bold: true },
  ]);
}
