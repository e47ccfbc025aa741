// Lays the layers of a frame over each other, only in the tiles where they differ from those of the frame before.
import type { Box } from '../../scene/shapes.ts';
import { blend } from './colours.ts';

/** A grid of colours, stretched over a part of the frame. */
export interface Layer {
  /** Row by row: pixels, or indexes into `colours`. */
  values: Int32Array | Uint8Array;
  colours?: Int32Array;
  cols: number;
  /** In pixels. It may hang over the frame's edge. */
  box: Box;
}

const TILE = 16;
/** This many cells are compared at once. */
const WORD = 8;

/** For each pixel along a side of the frame, the cell under its middle, or -1. */
function samples(pixels: number, start: number, length: number, cells: number): Int32Array {
  const under = new Int32Array(pixels).fill(-1);
  for (let i = Math.max(0, Math.ceil(start - 0.5)); i < pixels && i + 0.5 < start + length; i++)
    under[i] = ((i + 0.5 - start) * cells) / length;
  return under;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function wordsOf({ buffer, byteOffset, length }: Layer['values']): BigInt64Array {
  return new BigInt64Array(buffer, byteOffset, Math.floor(length / WORD));
}

/** The indexes of the cells that differ. */
function differences(now: Layer['values'], before: Layer['values']): number[] {
  const [a, b] = [wordsOf(now), wordsOf(before)];
  const found: number[] = [];
  // The cells that fill no last word get a turn too.
  for (let word = 0; word <= a.length; word++) {
    if (word < a.length && a[word] === b[word]) continue;
    const end = Math.min(now.length, (word + 1) * WORD);
    for (let i = word * WORD; i < end; i++) if (now[i] !== before[i]) found.push(i);
  }
  return found;
}

/** Whether both are blocks of cells that can differ in their values alone. */
function isSameBlock(a: Layer, b: Layer): boolean {
  const form = ({ values, colours, cols, box }: Layer): string =>
    `${[values.length, colours, cols, Object.values(box)]}`;
  return !!a.colours && form(a) === form(b);
}

export class LayerStack {
  readonly pixels: Int32Array;
  private layers: Layer[] = [];
  private readonly tilesAcross: number;
  private readonly changedTiles = new Set<number>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
    this.tilesAcross = Math.ceil(width / TILE);
  }

  /**
   * From the bottom up. The first must be opaque and cover the frame, and none may change afterwards. Returns the
   * tiles that it painted.
   */
  show(layers: Layer[]): Box[] {
    this.changedTiles.clear();
    for (let i = 0; i < Math.max(layers.length, this.layers.length); i++)
      this.markChanges(layers[i], this.layers[i]);
    const tiles = [...this.changedTiles].map((tile) => this.boxOf(tile));
    for (const layer of layers) {
      const { values, cols, box } = layer;
      const columns = samples(this.width, box.x, box.width, cols);
      const rows = samples(this.height, box.y, box.height, values.length / cols);
      for (const tile of tiles) if (overlap(tile, box)) this.blendTile(layer, columns, rows, tile);
    }
    this.layers = layers;
    return tiles;
  }

  private boxOf(tile: number): Box {
    const [x, y] = [(tile % this.tilesAcross) * TILE, Math.floor(tile / this.tilesAcross) * TILE];
    return { x, y, width: Math.min(TILE, this.width - x), height: Math.min(TILE, this.height - y) };
  }

  private markChanges(now?: Layer, before?: Layer): void {
    if (now === before) return;
    if (now && before && isSameBlock(now, before)) this.markCells(now, before.values);
    else for (const layer of [now, before]) if (layer) this.mark(layer.box);
  }

  private markCells({ values, cols, box }: Layer, before: Layer['values']): void {
    const [width, height] = [box.width / cols, (box.height * cols) / values.length];
    for (const index of values === before ? [] : differences(values, before)) {
      this.mark({
        x: box.x + (index % cols) * width,
        y: box.y + Math.floor(index / cols) * height,
        width,
        height,
      });
    }
  }

  private mark({ x, y, width, height }: Box): void {
    const right = Math.min(x + width, this.width);
    const bottom = Math.min(y + height, this.height);
    for (let down = Math.max(0, Math.floor(y / TILE)); down * TILE < bottom; down++)
      for (let across = Math.max(0, Math.floor(x / TILE)); across * TILE < right; across++)
        this.changedTiles.add(down * this.tilesAcross + across);
  }

  private blendTile(
    { values, colours, cols }: Layer,
    columns: Int32Array,
    rows: Int32Array,
    tile: Box,
  ): void {
    const { pixels, width } = this;
    for (let y = tile.y; y < tile.y + tile.height; y++) {
      const row = rows[y] as number;
      for (let x = tile.x; row >= 0 && x < tile.x + tile.width; x++) {
        const col = columns[x] as number;
        const value = col < 0 ? 0 : (values[row * cols + col] as number);
        if (value === 0) continue;
        const at = y * width + x;
        pixels[at] = blend(colours ? (colours[value] as number) : value, pixels[at] as number);
      }
    }
  }
}
