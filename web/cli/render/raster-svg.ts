// Writes a scene as the SVG that resvg draws fastest. Nobody else reads it, so it can give up text and clipping.
import { encode } from 'fast-png';
import type { CellsShape, Scene, Shape } from '../../scene/shapes.ts';
import { shapeMarkup, tag } from '../../scene/svg.ts';
import { CLEAR, rgba } from './colours.ts';
import { outlines } from './lettering.ts';

/** Past this, the paths of a block of cells can take megabytes. */
const MOST_CELLS_AS_PATHS = 200 * 200;

/** One pixel for each cell. It is not compressed, since it is read at once. */
function cellsImage({ cells, cols, box, colours, alpha = 1 }: CellsShape): string {
  const palette = [CLEAR, ...colours].map((colour) => rgba(colour, alpha));
  const image = { data: cells, width: cols, height: cells.length / cols, channels: 1, palette };
  const png = Buffer.from(encode(image, { zlib: { level: 0 } })).toString('base64');
  const place = tag('image', { ...box, preserveAspectRatio: 'none', 'image-rendering': 'optimizeSpeed' });
  return place.replace('/>', ` href="data:image/png;base64,${png}"/>`);
}

export function isLargeBlock(shape: Shape): shape is CellsShape {
  return 'cells' in shape && shape.cells.length > MOST_CELLS_AS_PATHS;
}

export function markup(shape: Shape): string {
  if ('texts' in shape) return outlines(shape).map(shapeMarkup).join('');
  if (isLargeBlock(shape)) return cellsImage(shape);
  if (!('clip' in shape)) return shapeMarkup(shape);
  // A picture shows its whole board, so there is nothing to cut off, and clipping would take most of resvg's time.
  const transform = `translate(${shape.right ?? 0} ${shape.down ?? 0})`;
  return tag('g', { transform }, shape.shapes.map(markup).join(''));
}

export function svgAround({ width, height }: Pick<Scene, 'width' | 'height'>, inner: string): string {
  const lines = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, ...lines }, inner);
}

export function rasterSvg(scene: Scene): string {
  return svgAround(scene, scene.shapes.map(markup).join(''));
}
