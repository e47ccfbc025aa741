import type { PuzzleData } from '../engine/raw.ts';

/** The founding problem on the Go board, which a board shows when it is given nothing else. */
export const RACE: PuzzleData = {
  board: { rows: 19, cols: 19, piece: 'horse-elephant', obstacles: new Uint8Array(19 * 19) },
  starts: [
    [12, 16],
    [18, 10],
  ],
  goal: [1, 1],
};
