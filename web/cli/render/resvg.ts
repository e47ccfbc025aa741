// Has resvg turn SVG into pixels. It starts as it is imported, so only a PNG or a GIF imports it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Box } from '../../scene/shapes.ts';

type Drawing = InstanceType<typeof Resvg>;
type Rendered = ReturnType<Drawing['render']>;

/** Pixels as colours.ts has them, and their place in the picture. */
export interface Sprite {
  pixels: Int32Array;
  box: Box;
}

/** In pixels. resvg's box around shapes leaves out the round ends of lines. */
const LINE_ROOM = 8;

await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));

/** The drawing and its image live in resvg's memory, and are freed once `read` has copied from them. */
function finish<T>(drawing: Drawing, read: (image: Rendered) => T): T {
  const image = drawing.render();
  const result = read(image);
  image.free();
  drawing.free();
  return result;
}

function zoomed(svg: string, ratio: number): Drawing {
  return new Resvg(svg, { fitTo: { mode: 'zoom', value: ratio } });
}

function spriteAt(x: number, y: number, { width, height, pixels }: Rendered): Sprite {
  return { pixels: new Int32Array(pixels.buffer), box: { x, y, width, height } };
}

export function drawPng(svg: string, ratio: number): Uint8Array {
  return finish(zoomed(svg, ratio), (image) => image.asPng());
}

export function drawWhole(svg: string, ratio: number): Sprite {
  return finish(zoomed(svg, ratio), (image) => spriteAt(0, 0, image));
}

/** Only the part that has shapes on it. */
export function drawCropped(svg: string): Sprite {
  const drawing = new Resvg(svg);
  const box = drawing.getBBox();
  const [x, y] = [box?.x ?? 0, box?.y ?? 0].map((edge) => Math.floor(edge) - LINE_ROOM) as [number, number];
  if (box) {
    const [width, height] = [box.width, box.height].map((side) => Math.ceil(side) + 2 * LINE_ROOM);
    drawing.cropByBBox(Object.assign(box, { x, y, width, height }));
    box.free();
  }
  return finish(drawing, (image) => spriteAt(x, y, image));
}
