// How points are written for the reader. Inside, every point is 1-based from the top left.
import type { Core } from '../wasm/core.ts';
import type { Point } from '../wasm/types.ts';
import type { FullView } from './defaults.ts';

export interface Labels {
  row(row: number): string;
  col(col: number): string;
  point(point: Point): string;
  /** Takes what `point` gives, written loosely. A bad pair throws the core's error; a bad square is undefined. */
  read(core: Core, text: string): Point | undefined;
}

/** a to z, then aa, ab and so on, as in a spreadsheet. */
function fileName(col: number): string {
  return col < 1 ? '' : fileName(Math.floor((col - 1) / 26)) + String.fromCharCode(97 + ((col - 1) % 26));
}

function numberLabels(shift: number): Labels {
  return {
    row: (row) => `${row - shift}`,
    col: (col) => `${col - shift}`,
    point: ([row, col]) => `${row - shift},${col - shift}`,
    read: (core, text) => core.readPoint(text).map((value) => value + shift) as Point,
  };
}

function chessLabels(rows: number): Labels {
  return {
    row: (row) => `${rows + 1 - row}`,
    col: fileName,
    point: ([row, col]) => fileName(col) + (rows + 1 - row),
    read(_, text) {
      const [, file, rank] = /^\s*([a-z]{1,3})\s*(\d+)\s*$/.exec(text.normalize('NFKC').toLowerCase()) ?? [];
      if (!file) return undefined;
      return [
        rows + 1 - Number(rank),
        [...file].reduce((col, letter) => col * 26 + letter.charCodeAt(0) - 96, 0),
      ];
    },
  };
}

export function labelsFor(coords: FullView['coords'], rows: number): Labels {
  return coords === 'chess' ? chessLabels(rows) : numberLabels(coords === '0' ? 1 : 0);
}
