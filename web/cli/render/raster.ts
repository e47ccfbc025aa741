// The files that are made of pixels.
import type { Film } from '../../picture/film.ts';
import { GifWriter } from '../../picture/gif.ts';
import type { Scene } from '../../scene/shapes.ts';
import { FramePainter } from './frame-painter.ts';
import { clearAfter } from './garbage.ts';
import { rasterSvg } from './raster-svg.ts';
import { drawPng } from './resvg.ts';

export function toPng(scene: Scene, ratio: number): Uint8Array {
  return drawPng(rasterSvg(scene), ratio);
}

export function toGif({ ratio, frames }: Film): Uint8Array {
  const writer = new GifWriter();
  let painter: FramePainter | undefined;
  for (const [i, frame] of frames.entries()) {
    const scene = frame.scene();
    painter ??= new FramePainter(scene, ratio);
    writer.add(painter.paint(scene), frame.ms);
    clearAfter(i);
  }
  return writer.finish();
}
