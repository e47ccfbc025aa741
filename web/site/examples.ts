import type { View } from '../engine/types.ts';

interface Example {
  diagram: string;
  view?: View;
}

function emptyGrid(rows: number, cols: number): string {
  return `${'.'.repeat(cols)}\n`.repeat(rows);
}

export const EXAMPLES = {
  race: { diagram: `piece: horse-elephant\nfrom: 12,16 18,10\nto: 1,1\n${emptyGrid(19, 19)}` },
  open: { diagram: `from: 1,1\nto: 2,3\n${emptyGrid(9, 10)}` },
  walled: {
    diagram: `
      S###......
      .#G#......
      .###......
      ${emptyGrid(6, 10)}`,
  },
  oneWay: {
    diagram: `
      G#.
      ..S`,
  },
  detour: {
    diagram: `
      .........
      ....G#...
      .#.#...#.
      .....##..
      ....#....
      ....#.#.#
      ..#.###..
      #....##..
      .........
      .S#.#....`,
    view: { numbers: 'off', heat: 'off' },
  },
  chess: {
    diagram: `piece: knight\nfrom: 8,1\nto: 1,8\n${emptyGrid(8, 8)}`,
    view: { coords: 'chess', heat: 'off' },
  },
} satisfies Record<string, Example>;
