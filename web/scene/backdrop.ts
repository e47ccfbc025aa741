// Spares a drag the lower shapes of its scenes, which stay the same from frame to frame, by keeping their pixels.
import { paintScene, paintShapes } from './canvas.ts';
import { FONT, type Scene, type Shape } from './shapes.ts';

/** A drag may cross a few points that change the whole board, as those with no route do. The pixels outlast that. */
const MOST_MISSES = 4;

/** By value, except that cells, which never change, are the same only if they are one array. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || ArrayBuffer.isView(a)) return false;
  const keys = Object.keys(a) as (keyof object)[];
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** Cuts the shapes where they first differ from `others`, which may be inside a group. */
function cut(shapes: Shape[], others: Shape[]): [shared: Shape[], rest: Shape[]] {
  let count = 0;
  while (count < shapes.length && same(shapes[count], others[count])) count++;
  const [shared, rest, other] = [shapes.slice(0, count), shapes.slice(count), others[count]];
  const [group] = rest;
  if (
    group &&
    other &&
    'clip' in group &&
    'clip' in other &&
    same({ ...group, shapes: other.shapes }, other)
  ) {
    const [lower, upper] = cut(group.shapes, other.shapes);
    shared.push({ ...group, shapes: lower });
    rest[0] = { ...group, shapes: upper };
  }
  return [shared, rest];
}

/** Changes when one of the fonts arrives, which a page may be loading from the web. */
function letterWidth(context: CanvasRenderingContext2D): number {
  context.font = `99px ${FONT}`;
  return context.measureText('0a').width;
}

/** It holds as much memory as its canvas, so it is meant to last for one gesture. */
export class Backdrop {
  private readonly pixels = document.createElement('canvas');
  /** What the pixels show, and the setting that they were painted in. */
  private kept?: { shapes: Shape[]; setting: string };
  private previous?: Shape[];
  private misses = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Gives what `paintScene` would. The language picks the forms of Chinese characters. */
  paint(scene: Scene, ratio: number, language: string): CanvasRenderingContext2D {
    const { canvas, pixels, kept, previous } = this;
    const context = paintScene(canvas, { ...scene, shapes: [] }, ratio);
    const setting = `${[canvas.width, canvas.height, ratio, language, letterWidth(context)]}`;
    let [shared, rest] = cut(scene.shapes, kept?.shapes ?? []);
    if (setting === kept?.setting && same(shared, kept.shapes)) {
      context.resetTransform();
      context.drawImage(pixels, 0, 0);
      context.scale(ratio, ratio);
      this.misses = 0;
    } else {
      [shared, rest] = cut(scene.shapes, previous ?? []);
      paintShapes(context, shared);
      if (previous && (!kept || ++this.misses > MOST_MISSES)) this.keep(shared, setting);
    }
    paintShapes(context, rest);
    this.previous = scene.shapes;
    return context;
  }

  /** Safari frees a canvas's pixels late, unless it is made empty. */
  release(): void {
    this.pixels.width = 0;
  }

  private keep(shapes: Shape[], setting: string): void {
    const { width, height } = this.canvas;
    Object.assign(this.pixels, { width, height }).getContext('2d')?.drawImage(this.canvas, 0, 0);
    this.kept = { shapes, setting };
    this.misses = 0;
  }
}
