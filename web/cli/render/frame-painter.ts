// Paints the frames of a GIF. resvg takes a tenth of a second to place an image of a million cells, so large blocks
// of cells go round it. It draws the other shapes as sprites, which are kept for as long as they stay the same.
import type { Pixels } from '../../picture/gif.ts';
import type { CellsShape, Scene, Shape, TextShape } from '../../scene/shapes.ts';
import { pixelOf } from './colours.ts';
import { type Layer, LayerStack } from './layers.ts';
import { isLargeBlock, markup, rasterSvg, svgAround } from './raster-svg.ts';
import { drawCropped, drawWhole, type Sprite } from './resvg.ts';

/** A large block, or the markup of other shapes. */
type Part = CellsShape | string;

const lines = new Map<string, string>();

function moved(shape: Shape, right: number, down: number): string {
  return `<g transform="translate(${right} ${down})">${markup(shape)}</g>`;
}

/** A line's outlines take long to write, and most lines are in every frame. */
function lineOf(shape: TextShape, right: number, down: number): string {
  const key = JSON.stringify([shape, right, down]);
  if (!lines.has(key)) lines.set(key, moved(shape, right, down));
  return lines.get(key) as string;
}

/** Each shape and each line of text by itself, moved as the groups around it were. */
function partsOf(shapes: Shape[], right = 0, down = 0): Part[] {
  return shapes.flatMap((shape): Part[] => {
    if ('clip' in shape) return partsOf(shape.shapes, right + (shape.right ?? 0), down + (shape.down ?? 0));
    if ('texts' in shape) return shape.texts.map((text) => lineOf({ ...shape, texts: [text] }, right, down));
    if (isLargeBlock(shape))
      return [{ ...shape, box: { ...shape.box, x: shape.box.x + right, y: shape.box.y + down } }];
    return 'path' in shape && !shape.path ? [] : [moved(shape, right, down)];
  });
}

/** Joins neighbours if both are among the `known`, or neither is. So what moves has a small sprite of its own. */
function joined(parts: Part[], known: Set<Part>): Part[] {
  const groups: Part[] = [];
  for (const [i, part] of parts.entries()) {
    const before = parts[i - 1];
    const isAlike = typeof before === 'string' && known.has(before) === known.has(part);
    groups.push(typeof part === 'string' && isAlike ? groups.pop() + part : part);
  }
  return groups;
}

function hasLargeBlock(shapes: Shape[]): boolean {
  return shapes.some((shape) => ('clip' in shape ? hasLargeBlock(shape.shapes) : isLargeBlock(shape)));
}

function spriteLayer({ pixels, box }: Sprite): Layer {
  return { values: pixels, cols: box.width, box };
}

/** All its scenes have one size, and begin with something opaque. */
export class FramePainter {
  private readonly stack: LayerStack;
  /** Pixels to a unit of the scene, across and down: resvg rounds a picture's size, and stretches it to fit. */
  private readonly scale: [number, number];
  /** These two are of the latest frame. */
  private parts = new Set<Part>();
  private sprites = new Map<Part, Layer>();

  constructor(
    first: Scene,
    private readonly ratio: number,
  ) {
    const { width, height } = drawWhole(rasterSvg({ ...first, shapes: [] }), ratio).box;
    this.stack = new LayerStack(width, height);
    this.scale = [width / first.width, height / first.height];
  }

  /** The pixels last until the next call. */
  paint(scene: Scene): Pixels {
    const { stack, ratio } = this;
    const { width, height } = stack;
    const layers = hasLargeBlock(scene.shapes)
      ? this.layersOf(scene)
      : [spriteLayer(drawWhole(rasterSvg(scene), ratio))];
    return { width, height, data: new Uint8Array(stack.pixels.buffer), changedIn: stack.show(layers) };
  }

  private layersOf({ shapes }: Scene): Layer[] {
    const parts = partsOf(shapes);
    const groups = joined(parts, this.parts);
    const layers = groups.map((group) => this.layerOf(group));
    this.parts = new Set(parts);
    this.sprites = new Map(groups.map((group, i) => [group, layers[i] as Layer]));
    return layers;
  }

  private layerOf(group: Part): Layer {
    if (typeof group !== 'string') return this.blockLayer(group);
    const svg = (): string => svgAround(this.stack, `<g transform="scale(${this.scale})">${group}</g>`);
    return this.sprites.get(group) ?? spriteLayer(drawCropped(svg()));
  }

  private blockLayer({ cells, cols, box, colours, alpha = 1 }: CellsShape): Layer {
    const [across, down] = this.scale;
    return {
      values: cells,
      cols,
      colours: Int32Array.from([0, ...colours.map((colour) => pixelOf(colour, alpha))]),
      box: { x: box.x * across, y: box.y * down, width: box.width * across, height: box.height * down },
    };
  }
}
